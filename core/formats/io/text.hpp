#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace leapwright {

/// The shortest decimal that reads back as the same number, in any locale. The number must be finite.
void appendNumber(std::string& out, double number);

inline constexpr std::size_t longestNumber = 32;
/// The same into `longestNumber` bytes; it returns the end.
char* writeNumber(char* first, double number);

/// Reads up to 15 digits, as many as a double always holds, from text that ends in a zero byte, and returns their end.
/// Most numbers in a level are short, and for those it is quicker than std::from_chars.
inline const char* readDigits(const char* first, std::uint64_t& number) {
    const char* at = first;
    for (number = 0; *at >= '0' && *at <= '9' && at - first < 15; ++at) {
        number = number * 10 + (*at - '0');
    }
    return at;
}

/// For keys, which are so short that calling memcmp costs more than comparing.
inline bool sameKey(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, [](char x, char y) { return x == y; });
}

/// "a, b, c and 4 more"
std::string firstFewOf(std::span<const std::string> names);

/// How many bytes at the beginning of the text are UTF-8.
std::size_t validUtf8Length(std::string_view text);
/// The text with U+FFFD in place of whatever is not UTF-8.
std::string validUtf8(std::string_view text);

/// The bytes of a file in any Unicode encoding, as UTF-8 with no byte order mark.
std::string decodedText(std::string bytes);

} // namespace leapwright
