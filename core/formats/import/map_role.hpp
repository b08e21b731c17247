#pragma once

#include "core/level/role.hpp"

#include <optional>
#include <span>

namespace leapwright {

/// What a layer, tile or object of an imported map is taken for. It begins with the values of Role.
enum class MapRole : std::uint8_t {
    Decoration,
    Solid,
    OneWay,
    Hazard,
    Ladder,
    Slope,
    Water,
    Pickup,
    Goal,
    Start,
    Checkpoint,
    Spring,
    /// Of a layer: only tiles with a role of their own count. Of tiles: they have no role of their own.
    Inherit,
};

struct MapRoleInfo {
    MapRole role;
    /// As files and the command line spell it.
    std::string_view name;
    std::string_view title;
    /// The kind that an object in this role becomes.
    std::string_view kind;
};

std::span<const MapRoleInfo> mapRoles();
const MapRoleInfo& infoOf(MapRole role);
/// Case is ignored, and "one-way" will do for "one_way".
std::optional<MapRole> findMapRole(std::string_view name);

/// Nothing for a role that tiles cannot have, and for Inherit.
std::optional<Role> tileRoleOf(MapRole role);
MapRole mapRoleOf(std::optional<Role> role);

} // namespace leapwright
