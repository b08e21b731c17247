#pragma once

#include "editor/view/render/scene.hpp"

namespace leapwright::render {

/// What an object's own fields make of its kind's look.
enum class Guise : std::uint8_t {
    Usual,
    /// A tile stands in for it.
    Tile,
    /// It is hidden in play, or lies over art that shows it already.
    Outline,
};

Guise guiseOf(const Object& object);
QRgb colourOf(const Level& level, const Object& object);
/// The box itself, or for a point, the box of its art around it.
Box artBoxOf(const Level& level, const Object& object, const Box& box);

void paintObject(Easel& easel, Scene& scene, const Object& object, const Conditions& conditions,
                 std::span<const Ground> grounds = {});

} // namespace leapwright::render
