#pragma once

#include "core/geometry/box.hpp"

#include <QImage>

#include <span>

namespace leapwright::render {

inline constexpr QRgb noTint = 0xffffffff;

/// A parallelogram: where an image's top left goes, and its top and left sides.
struct Quad {
    Vec2 corner;
    Vec2 across;
    Vec2 down;

    static constexpr Quad of(const Box& box) { return {box.corner(), {box.width, 0}, {0, box.height}}; }
    constexpr Box bounds() const {
        return Box::between(corner, corner + across + down).united(Box::between(corner + across, corner + down));
    }
};

/// What can be drawn on: a batch for the graphics card or an image in memory. Everything is in its own pixels.
class Target {
public:
    Target() = default;
    Target(const Target&) = delete;
    Target& operator=(const Target&) = delete;
    virtual ~Target() = default;

    virtual Box area() const = 0;
    /// The box lies on whole pixels.
    virtual void fill(const Box& box, QRgb colour) = 0;
    virtual void fill(std::span<const Vec2> outline, QRgb colour) = 0;
    virtual void stroke(std::span<const Vec2> points, bool closed, double width, QRgb colour) = 0;
    /// Fills from a line that runs from left to right down to `bottom`.
    virtual void fillBelow(std::span<const Vec2> crest, double bottom, QRgb colour) = 0;
    /// An image in memory heeds only the tint's opacity.
    virtual void image(const QImage& image, const Box& source, const Quad& quad, QRgb tint, bool smooth) = 0;
};

constexpr Box boxOf(QSize size) {
    return {0, 0, static_cast<double>(size.width()), static_cast<double>(size.height())};
}

/// The part that two boxes share; of no size if there is none.
constexpr Box sharedPart(const Box& a, const Box& b) {
    const double left = std::max(a.x, b.x);
    const double top = std::max(a.y, b.y);
    return Box::fromEdges(left, top, std::max(left, std::min(a.right(), b.right())),
                          std::max(top, std::min(a.bottom(), b.bottom())));
}

constexpr bool hasArea(const Box& box) {
    return box.width > 0 && box.height > 0;
}

/// Halves go up on both sides of zero, so that a picture is the same wherever it lies.
inline double nearestPixel(double coordinate) {
    return std::floor(coordinate + 0.5);
}

inline Box onPixels(const Box& box) {
    return Box::fromEdges(nearestPixel(box.x), nearestPixel(box.y), nearestPixel(box.right()),
                          nearestPixel(box.bottom()));
}

} // namespace leapwright::render
