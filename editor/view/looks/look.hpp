#pragma once

#include "core/elements/kind.hpp"
#include "editor/view/looks/reaction.hpp"
#include "editor/view/render/easel.hpp"

namespace leapwright::render {

/// Nearby ground, by which a look tells where it is covered or held.
struct Ground {
    Box box;
    Body body = Body::Solid;
    /// False for what only covers, such as ice, water and the level's edge.
    bool grassy = true;
};

/// The height of its top, which for a slope depends on x.
double surfaceAt(const Ground& ground, double x);
bool isCovered(std::span<const Ground> grounds, Vec2 point);

double rotationOf(const Object& object);
/// The object's own points, or else the corners of `box` turned as the object is.
std::vector<Vec2> shapeOf(const Object& object, const Box& box);

/// All that a look may depend on.
struct Subject {
    const Object& object;
    /// The box of a point is that of its art.
    Appearance appearance;
    /// For animation. It stands still at 0 while editing.
    double seconds = 0;
    bool editing = false;
    /// What lies in and around the visible area; given to still looks only.
    std::span<const Ground> grounds;

    const Box& box() const { return appearance.box; }
    const Value& operator[](std::string_view property) const { return valueOf(object, property); }
};

enum class Motion : std::uint8_t {
    /// Drawn once and kept.
    Still,
    /// Animated in play, but a still picture of it will do when there are very many.
    Lively,
    /// Its place or state follows the clock.
    Clocked,
};

inline constexpr std::array motions{Motion::Still, Motion::Lively, Motion::Clocked};

/// How one kind of object is drawn and heard. It may reach `artMargin` beyond the object.
struct Look {
    std::string_view kind;
    /// What is left of it from far away.
    QRgb colour = 0;
    void (*paint)(Easel& easel, const Subject& subject) = nullptr;
    Motion motion = Motion::Still;
    Reaction reaction;
    /// For soil, which covers its neighbours: the shape that it has.
    Body (*ground)(const Object& object) = nullptr;
    /// Though it is not soil, no grass grows under it.
    bool smothers = false;
};

inline constexpr double artMargin = 32;

/// Null for a kind that has no look of its own.
const Look* findLook(std::string_view kind);

/// From 0 to 1, the same for the same numbers, for scattering things.
double noiseAt(std::int64_t x, std::int64_t y = 0);

} // namespace leapwright::render
