#pragma once

#include "editor/view/render/scene.hpp"

namespace leapwright::render {

QRgb skyColourOf(const Level& level);

/// Draws over the sky's colour, in the target's whole area: hills and clouds, or the level's own background.
/// `view` is all that is looked through, in the target's pixels; far things keep to it more than to the level.
void paintBackdrop(Target& target, Scene& scene, const Projection& projection, const Box& view, double seconds);

} // namespace leapwright::render
