#include "core/formats/error.hpp"

#include "core/formats/io/paths.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace leapwright {

std::string FileError::message() const {
    return fmt::format("{}{}{}{}{}", utf8Of(file), file.empty() ? "" : ": ", place, place.empty() ? "" : ": ", cause);
}

std::string placeInText(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto beginsLetter = [](unsigned char byte) { return (byte & 0xc0) != 0x80; };
    return fmt::format("line {}, column {}", std::ranges::count(before, '\n') + 1,
                       std::ranges::count_if(line, beginsLetter) + 1);
}

} // namespace leapwright
