#pragma once

namespace leapwright::render {

class Renderer;

/// What guards and cameras see, as light.
void drawSight(Renderer& renderer);
/// The grid, the bounds, paths and links.
void drawEditingGuides(Renderer& renderer);

} // namespace leapwright::render
