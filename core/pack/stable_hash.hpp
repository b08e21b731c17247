#pragma once

#include <boost/crc.hpp>
#include <boost/endian/conversion.hpp>

#include <bit>
#include <cstdint>
#include <string_view>

namespace leapwright {

/// A checksum that may be saved: unlike std::hash, it is the same on every system and in every release.
class StableHash {
public:
    StableHash& add(std::string_view text) {
        crc_.process_bytes(text.data(), text.size());
        return *this;
    }
    StableHash& add(double number) {
        const auto bits = boost::endian::native_to_little(std::bit_cast<std::uint64_t>(number));
        crc_.process_bytes(&bits, sizeof bits);
        return *this;
    }
    std::uint64_t value() const { return crc_.checksum(); }

private:
    /// CRC-64/XZ
    boost::crc_optimal<64, 0x42f0e1eba9ea3693, ~0ULL, ~0ULL, true, true> crc_;
};

} // namespace leapwright
