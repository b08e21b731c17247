#pragma once

#include <string>
#include <string_view>

namespace leapwright {

/// The shortest decimal that reads back as the same number, in any locale. The number must be finite.
void appendNumber(std::string& out, double number);

/// How many bytes at the beginning of the text are UTF-8.
std::size_t validUtf8Length(std::string_view text);
/// The text with U+FFFD in place of whatever is not UTF-8.
std::string validUtf8(std::string_view text);

/// The bytes of a file in any Unicode encoding, as UTF-8 with no byte order mark.
std::string decodedText(std::string bytes);

} // namespace leapwright
