#pragma once

#include "editor/view/render/art.hpp"
#include "editor/view/render/colour.hpp"
#include "editor/view/render/outlines.hpp"
#include "editor/view/render/target.hpp"

namespace leapwright::render {

/// From the level's pixels to a target's.
struct Projection {
    double scale = 1;
    /// Whole pixels, so that a picture made in parts has no seams.
    Vec2 origin;

    Vec2 operator()(Vec2 place) const { return place * scale - origin; }
    Box operator()(const Box& box) const {
        return Box::between((*this)(box.corner()), (*this)(box.corner() + box.size()));
    }
    Box inverse(const Box& box) const {
        return {(box.x + origin.x) / scale, (box.y + origin.y) / scale, box.width / scale, box.height / scale};
    }
    /// Draws everything further on by a distance in the level.
    Projection shifted(Vec2 by) const {
        return {scale, origin - Vec2{nearestPixel(by.x * scale), nearestPixel(by.y * scale)}};
    }
};

/// How a picture is bent, about its pivot.
struct Pose {
    double opacity = 1;
    /// A negative one mirrors.
    Vec2 scale{1, 1};
    /// Degrees clockwise.
    double angle = 0;
    /// As shares of the picture's size.
    Vec2 pivot{0.5, 0.5};
};

/// Where looks draw, in the level's pixels. It puts edges on whole pixels of the target, so that all stays crisp.
class Easel {
public:
    Easel(Target& target, Art& art, const Projection& projection, QRgb tint = noTint);

    double scale() const { return projection_.scale; }
    const Box& visible() const { return visible_; }
    Easel tinted(QRgb tint) const { return {target_, art_, projection_, multiplied(tint_, tint)}; }
    /// The box moved to the nearest whole pixel, so that the parts of a moving thing do not shimmer.
    Box steadied(const Box& box) const;

    /// Never thinner than one pixel.
    void fill(const Box& box, QRgb colour);
    void rounded(const Box& box, double radius, QRgb colour);
    void rounded(const Box& box, const Radii& radii, QRgb colour);
    void polygon(std::span<const Vec2> outline, QRgb colour);
    void circle(Vec2 centre, double radius, QRgb colour);
    /// Never thinner than one pixel.
    void line(std::span<const Vec2> points, double width, QRgb colour, bool closed = false);
    void dashes(std::span<const Vec2> points, double width, double dash, QRgb colour, bool closed = false);

    void sprite(const Sprite& sprite, const Box& box, const Pose& pose = {});
    /// Fills the box with copies of a sprite, one of which lies on `first`. The right side of the box and all in it
    /// lie lower than the left by `slant` times its width.
    void repeat(const Sprite& sprite, const Box& first, const Box& box, double slant = 0);
    /// A designer's own picture: smooth when reduced, and with square pixels when enlarged.
    void picture(const QImage& image, const Box& box, const Pose& pose = {});
    /// In the middle of the box, and left out if it is too small to read.
    void text(const QString& text, const Box& box, double size, QRgb colour);

private:
    std::vector<Vec2> project(std::span<const Vec2> points) const;
    QRgb inked(QRgb colour) const { return tint_ == noTint ? colour : multiplied(colour, tint_); }

    Target& target_;
    Art& art_;
    Projection projection_;
    QRgb tint_;
    Box area_;
    Box visible_;
};

} // namespace leapwright::render
