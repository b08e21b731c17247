#pragma once

#include "core/formats/import/role_sheet.hpp"
#include "core/level/level.hpp"

namespace leapwright {

/// Whether it is more than scenery, or leaves its role to something else.
bool playsAPart(const Subject& subject);

/// The keys of the subjects that have an object within `reach` of the place, or a tile on it. Those that play a part
/// come first, and objects before tiles before layers.
std::vector<std::string> subjectsAt(const Level& level, std::span<const Subject> subjects, Vec2 place, double reach);

} // namespace leapwright
