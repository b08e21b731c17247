#pragma once

#include "core/level/level.hpp"

namespace leapwright::test {

/// Would end a string, a table or a node in one format or another, if it were not escaped.
inline constexpr const char* awkwardText = "\"]] --[[ \\\" }) \n[node name=\"X\"]\r\t\x01 é 日本語 🦊 %s {0}";

/// Trail with something in every member that a level has. Its pictures are named within `folder`.
Level fullLevel(const std::filesystem::path& folder);

/// The text of a level file with these objects and further keys, which end in a comma.
std::string levelText(std::string_view objects, std::string_view keys = "");

} // namespace leapwright::test
