#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace leapwright {

/// What a tile is in play.
enum class Role : std::uint8_t { Decoration, Solid, OneWay, Hazard, Ladder, Slope, Water, Pickup, Goal };

struct RoleInfo {
    Role role;
    /// As files and the command line spell it.
    std::string_view name;
    std::string_view title;
    /// The kind of object whose rule such tiles follow.
    std::string_view kind;
};

inline constexpr std::array roles{
    RoleInfo{Role::Decoration, "decoration", "Decoration", "decoration"},
    RoleInfo{Role::Solid, "solid", "Solid", "platform"},
    RoleInfo{Role::OneWay, "one_way", "One-way", "one_way"},
    RoleInfo{Role::Hazard, "hazard", "Hazard", "spikes"},
    RoleInfo{Role::Ladder, "ladder", "Ladder", "ladder"},
    // A slope tile rises to the right, or to the left when flipped.
    RoleInfo{Role::Slope, "slope", "Slope", "slope"},
    RoleInfo{Role::Water, "water", "Water", "water"},
    RoleInfo{Role::Pickup, "pickup", "Pickup", "coin"},
    RoleInfo{Role::Goal, "goal", "Goal", "goal"},
};

constexpr const RoleInfo& infoOf(Role role) {
    return roles[static_cast<std::size_t>(role)];
}

} // namespace leapwright
