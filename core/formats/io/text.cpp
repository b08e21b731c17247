#include "core/formats/io/text.hpp"

#include <fmt/format.h>
#include <rapidjson/encodedstream.h>
#include <rapidjson/memorystream.h>

#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <cstring>

namespace leapwright {
namespace {

struct StringOutput {
    using Ch = char;
    void Put(char byte) { text.push_back(byte); }
    std::string text;
};

bool isAsciiWord(const char* bytes) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return (word & 0x8080808080808080) == 0;
}

} // namespace

char* writeNumber(char* first, double number) {
    char* const last = first + longestNumber;
    if (std::abs(number) > 0x1p53) {
        // With an exponent, so that it does not read back as an exact integer.
        return std::to_chars(first, last, number, std::chars_format::scientific).ptr;
    }
    const auto whole = static_cast<std::int64_t>(number);
    return static_cast<double>(whole) == number ? std::to_chars(first, last, whole).ptr
                                                : std::to_chars(first, last, number).ptr;
}

void appendNumber(std::string& out, double number) {
    std::array<char, longestNumber> digits;
    out.append(digits.data(), writeNumber(digits.data(), number) - digits.data());
}

std::string firstFewOf(std::span<const std::string> names) {
    constexpr std::size_t few = 3;
    const std::string first = fmt::format("{}", fmt::join(names.first(std::min(names.size(), few)), ", "));
    return names.size() > few ? fmt::format("{} and {} more", first, names.size() - few) : first;
}

std::size_t validUtf8Length(std::string_view text) {
    std::size_t length = 0;
    while (length < text.size()) {
        if (text.size() - length >= 8 && isAsciiWord(&text[length])) {
            length += 8;
            continue;
        }
        rapidjson::MemoryStream rest(&text[length], text.size() - length);
        if (unsigned letter = 0; !rapidjson::UTF8<>::Decode(rest, &letter)) {
            break;
        }
        length += rest.Tell();
    }
    return length;
}

std::string validUtf8(std::string_view text) {
    std::string valid;
    for (std::size_t length = 0; (length = validUtf8Length(text)) < text.size(); text.remove_prefix(length + 1)) {
        valid.append(text.substr(0, length)).append("\xef\xbf\xbd");
    }
    return valid.append(text);
}

std::string decodedText(std::string bytes) {
    rapidjson::MemoryStream memory(bytes.data(), bytes.size());
    rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream> input(memory);
    if (input.GetType() == rapidjson::kUTF8) {
        bytes.erase(0, input.HasBOM() ? 3 : 0);
        return bytes;
    }
    StringOutput output;
    while (input.Peek() != 0) {
        unsigned letter = 0;
        const bool valid = rapidjson::AutoUTF<unsigned>::Decode(input, &letter);
        rapidjson::UTF8<>::Encode(output, valid ? letter : 0xfffd);
    }
    return std::move(output.text);
}

} // namespace leapwright
