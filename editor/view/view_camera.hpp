#pragma once

#include "core/geometry/box.hpp"

#include <QPointF>
#include <QRectF>

namespace leapwright {

/// What a view looks at.
struct ViewCamera {
    static constexpr double leastZoom = 1.0 / 16384;
    static constexpr double mostZoom = 32;

    Vec2 centre;
    /// Widget pixels for one pixel of the level.
    double zoom = 1;

    bool operator==(const ViewCamera&) const = default;
};

constexpr QPointF toPoint(Vec2 point) {
    return {point.x, point.y};
}

constexpr Vec2 toVec(QPointF point) {
    return {point.x(), point.y()};
}

constexpr QRectF toRect(const Box& box) {
    return {box.x, box.y, box.width, box.height};
}

constexpr Box toBox(const QRectF& rect) {
    return {rect.x(), rect.y(), rect.width(), rect.height()};
}

} // namespace leapwright
