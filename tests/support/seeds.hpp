#pragma once

#include <cstdlib>
#include <numeric>
#include <vector>

namespace leapwright::test {

/// The seeds of a property test: `usual` of them, times LEAPWRIGHT_THOROUGH if that is set.
inline std::vector<int> seeds(int usual) {
    const char* factor = std::getenv("LEAPWRIGHT_THOROUGH");
    std::vector<int> all(usual * (factor != nullptr ? std::strtoul(factor, nullptr, 10) : 1));
    std::iota(all.begin(), all.end(), 0);
    return all;
}

} // namespace leapwright::test
