#pragma once

#include "core/edit/handles.hpp"

namespace leapwright {

class OverlayPainter;

/// The squares by which a box is resized.
void drawResizeGrips(OverlayPainter& painter, const Box& box);
/// The object's handles, each with its line and its value.
void drawHandles(OverlayPainter& painter, const Level& level, const Object& object, Vec2 shift);

} // namespace leapwright
