#pragma once

#include "editor/view/render/image_target.hpp"
#include "editor/view/render/scene.hpp"

namespace leapwright::render {

/// The layer's tint with its opacity.
QRgb tintOf(const Layer& layer);

/// Draws what is kept of the layers, bottom first. Its cost grows faster than the target's area, so keep that small.
Dependence paintLayers(ImageTarget& target, Scene& scene, std::span<const Layer> layers, const Projection& projection,
                       const Conditions& conditions);

} // namespace leapwright::render
