#pragma once

#include "core/formats/import/map_role.hpp"

#include <map>
#include <string>
#include <vector>

namespace leapwright {

/// A tile layer, or tiles or objects that are marked alike: one thing to which an import gives a role.
struct Subject {
    enum class Type : std::uint8_t { Layer, Tiles, Objects };
    enum class Basis : std::uint8_t { Guessed, Remembered, Chosen };

    Type type = Type::Layer;
    /// The layer's name; empty for tiles, which have their role on every layer.
    std::string layer;
    /// The class, name or property that the tiles or objects share; empty if they have none.
    std::string mark;
    MapRole role = MapRole::Decoration;
    Basis basis = Basis::Guessed;
    /// Of cells or objects.
    std::size_t count = 0;
    /// The id of the layer, the numbers of the tiles or the ids of the objects.
    std::vector<std::int64_t> members;

    /// Such as "Ground" or "Items/coin".
    std::string name() const;
    /// Such as "layer:Ground", "tiles:collides" or "objects:Items/coin". No two subjects of a map share one.
    std::string key() const;
    bool canBe(MapRole wanted) const;
    /// Such as `layer "Ground" (120 cells): solid`.
    std::string describe() const;
};

/// The names of roles, by a subject's key or any shorter name for it.
using RoleChoices = std::map<std::string, std::string>;

/// Gives subjects the roles that are remembered under their exact keys; the rest is out of date.
void rememberRoles(std::span<Subject> subjects, const RoleChoices& remembered);
/// Gives subjects the roles that a user chose, or says why one of the choices makes no sense.
std::optional<std::string> chooseRoles(std::span<Subject> subjects, const RoleChoices& chosen);

} // namespace leapwright
