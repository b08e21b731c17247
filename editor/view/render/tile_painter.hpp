#pragma once

#include "editor/view/render/image_target.hpp"
#include "editor/view/render/scene.hpp"

namespace leapwright::render {

/// The role whose art stands in for a tile with no picture: one of the built-in terrain, or one whose file is missing.
Role drawnRoleOf(const Layer& layer, const TileSource& source);

/// The soil that the layer's tiles make in an area, row by row.
void addGroundsOfTiles(Scene& scene, const Layer& layer, const Box& area, std::vector<Ground>& grounds);

/// `grounds` is asked for only if a tile needs it.
Dependence paintTiles(Easel& easel, Scene& scene, const Layer& layer, const Conditions& conditions,
                      const std::function<std::span<const Ground>()>& grounds);
/// One tile by itself.
void paintTile(Easel& easel, Scene& scene, const Layer& layer, Cell cell, Tile tile,
               std::span<const Ground> grounds = {});

/// Whether the layer's cells are so small that sampleTiles must do.
bool hasTinyCells(const Scene& scene, const Layer& layer, double scale);
/// Draws the layer pixel by pixel, at a cost that does not depend on how many tiles there are.
void sampleTiles(ImageTarget& target, Scene& scene, const Layer& layer, const Projection& projection);

} // namespace leapwright::render
