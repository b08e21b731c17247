#include "core/formats/tiled/object_kind.hpp"

#include "core/elements/kind.hpp"
#include "core/formats/tiled/kept.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace leapwright {

bool isMadeHere(const Level& level) {
    return keptIn(level.extra)["made_here"].flag(true);
}

bool hasOwnArt(const Level& level) {
    return std::ranges::any_of(level.tilesets, [](const auto& set) {
        return !set->image.empty() ||
               std::ranges::any_of(set->tiles, [](const auto& tile) { return !tile.second.image.empty(); });
    });
}

std::string plainKindOf(const Object& object, const Record& keys, std::string_view type, Vec2 size) {
    if (keys["text"].isRecord()) {
        return "sign";
    }
    if (!type.empty() && findKind(type) == nullptr) {
        return std::string(type);
    }
    if (object.fields.find("tile") != nullptr) {
        return "decoration";
    }
    return size == Vec2() ? "marker" : "area";
}

UserKind madeUpKind(const std::string& name, Vec2 size) {
    constexpr std::array colours{"#e0685c", "#e09a3e", "#8fbf4d", "#45b8a1", "#58a0e8", "#9a82e6", "#dc74b4"};
    const auto sum =
        std::accumulate(name.begin(), name.end(), 0U, [](unsigned total, unsigned char c) { return total + c; });
    const bool isPoint = size == Vec2();
    return {.name = name,
            .isPoint = isPoint,
            .size = isPoint ? UserKind().size : size,
            .colour = colours[sum % colours.size()]};
}

bool isMadeUp(const UserKind& kind) {
    return kind == madeUpKind(kind.name, kind.isPoint ? Vec2() : kind.size);
}

bool isMereShape(const Object& object) {
    constexpr std::array<std::string_view, 5> things{"start", "goal", "coin", "checkpoint", "spring"};
    return object.fields.find("tile") == nullptr && !std::ranges::contains(things, object.kind);
}

const Property* findUserProperty(const UserKind* kind, std::string_view name) {
    if (kind == nullptr) {
        return nullptr;
    }
    const auto found = std::ranges::find(kind->properties, name, &Property::name);
    return found == kind->properties.end() ? nullptr : &*found;
}

} // namespace leapwright
