#pragma once

#include "core/formats/import/role_survey.hpp"
#include "core/level/level.hpp"

namespace leapwright {

// Roles go back into a map as properties: "roles" for tiles and objects that are marked alike, "tile_roles" for single
// tiles that differ from theirs, and "role" on each tile layer. So an external tileset never has to change.

/// `stated` is the map's "tile_roles". A choice such as "tile:77" makes that one tile a subject.
void surveyTiles(RoleSurvey& survey, const Level& level, const Record& stated, const RoleChoices& chosen);
void setTileRoles(Level& level, const std::map<std::uint32_t, Role>& byNumber);

/// The map's "roles".
Record rolesToRemember(std::span<const Subject> subjects);
/// The map's "tile_roles".
Record unusualTileRoles(const Level& level);

} // namespace leapwright
