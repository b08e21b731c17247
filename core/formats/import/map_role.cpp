#include "core/formats/import/map_role.hpp"

#include <boost/algorithm/string/predicate.hpp>

#include <algorithm>
#include <vector>

namespace leapwright {

std::span<const MapRoleInfo> mapRoles() {
    static const auto table = [] {
        std::vector<MapRoleInfo> rows;
        for (const RoleInfo& info : roles) {
            rows.push_back({mapRoleOf(info.role), info.name, info.title, info.kind});
        }
        rows.insert(rows.end(), {{MapRole::Start, "start", "Start", "start"},
                                 {MapRole::Checkpoint, "checkpoint", "Checkpoint", "checkpoint"},
                                 {MapRole::Spring, "spring", "Spring", "spring"},
                                 {MapRole::Inherit, "none", "None", ""}});
        return rows;
    }();
    return table;
}

const MapRoleInfo& infoOf(MapRole role) {
    return mapRoles()[static_cast<std::size_t>(role)];
}

std::optional<MapRole> findMapRole(std::string_view name) {
    const auto found = std::ranges::find_if(mapRoles(), [&](const MapRoleInfo& info) {
        return boost::iequals(name, info.name, std::locale::classic()) ||
               boost::iequals(name, info.title, std::locale::classic());
    });
    return found == mapRoles().end() ? std::nullopt : std::optional(found->role);
}

std::optional<Role> tileRoleOf(MapRole role) {
    static_assert(static_cast<std::size_t>(MapRole::Start) == roles.size());
    return role < MapRole::Start ? std::optional(static_cast<Role>(role)) : std::nullopt;
}

MapRole mapRoleOf(std::optional<Role> role) {
    return role ? static_cast<MapRole>(*role) : MapRole::Inherit;
}

} // namespace leapwright
