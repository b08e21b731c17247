#include "editor/view/render/easel.hpp"

namespace leapwright::render {
namespace {

QSize wholeSizeOf(const Box& box) {
    const auto whole = [](double side) { return static_cast<int>(std::clamp(side, 1.0, 1e6)); };
    return {whole(box.width), whole(box.height)};
}

Box atLeastOnePixel(const Box& box) {
    return {box.x, box.y, std::max(box.width, 1.0), std::max(box.height, 1.0)};
}

Quad posed(const Box& box, const Pose& pose) {
    const Vec2 right = pose.angle == 0 ? Vec2{1, 0} : directionOf(std::fmod(pose.angle, 360));
    const Vec2 across = right * (box.width * pose.scale.x);
    const Vec2 down = Vec2{-right.y, right.x} * (box.height * pose.scale.y);
    const Vec2 pivot = box.corner() + Vec2{box.width * pose.pivot.x, box.height * pose.pivot.y};
    return {pivot - across * pose.pivot.x - down * pose.pivot.y, across, down};
}

} // namespace

Easel::Easel(Target& target, Art& art, const Projection& projection, QRgb tint)
    : target_(target), art_(art), projection_(projection), tint_(tint), area_(target.area()),
      visible_(projection.inverse(area_)) {}

Box Easel::steadied(const Box& box) const {
    return {nearestPixel(box.x * scale()) / scale(), nearestPixel(box.y * scale()) / scale(), box.width, box.height};
}

std::vector<Vec2> Easel::project(std::span<const Vec2> points) const {
    std::vector<Vec2> projected(points.size());
    std::ranges::transform(points, projected.begin(), projection_);
    return projected;
}

void Easel::fill(const Box& box, QRgb colour) {
    if (box.width >= 0 && box.height >= 0) {
        target_.fill(atLeastOnePixel(onPixels(projection_(box))), inked(colour));
    }
}

void Easel::rounded(const Box& box, double radius, QRgb colour) {
    radius = std::min({radius, box.width / 2, box.height / 2});
    rounded(box, {radius, radius, radius, radius}, colour);
}

void Easel::rounded(const Box& box, const Radii& radii, QRgb colour) {
    const double largest = std::ranges::max(radii) * scale();
    if (largest < 2 || !hasArea(box)) {
        fill(box, colour);
        return;
    }
    const Box part = sharedPart(onPixels(projection_(box)), area_.grown(std::ceil(2 * largest) + 2));
    if (part.overlaps(area_)) {
        Radii inPixels{};
        std::ranges::transform(radii, inPixels.begin(), [&](double radius) {
            return std::min({radius * scale(), part.width / 2, part.height});
        });
        target_.fill(roundedOutline(part, inPixels), inked(colour));
    }
}

void Easel::polygon(std::span<const Vec2> outline, QRgb colour) {
    target_.fill(project(outline), inked(colour));
}

void Easel::circle(Vec2 centre, double radius, QRgb colour) {
    target_.fill(circleOutline(projection_(centre), radius * scale()), inked(colour));
}

void Easel::line(std::span<const Vec2> points, double width, QRgb colour, bool closed) {
    target_.stroke(project(points), closed, std::max(width * scale(), 1.0), inked(colour));
}

void Easel::dashes(std::span<const Vec2> points, double width, double dash, QRgb colour, bool closed) {
    const double thickness = std::max(width * scale(), 1.0);
    forEachDash(project(points), closed, std::max(dash * scale(), 3.0), area_.grown(thickness),
                [&](Vec2 from, Vec2 to) { target_.stroke(std::array{from, to}, false, thickness, inked(colour)); });
}

void Easel::sprite(const Sprite& sprite, const Box& box, const Pose& pose) {
    // The size is rounded by itself, so that it is the same wherever the sprite goes.
    const Vec2 size{std::max(nearestPixel(box.width * scale()), 1.0),
                    std::max(nearestPixel(box.height * scale()), 1.0)};
    const Vec2 foot = projection_(Vec2{box.centre().x, box.bottom()});
    const Box place{nearestPixel(foot.x - size.x / 2), nearestPixel(foot.y) - size.y, size.x, size.y};
    const Quad quad = posed(place, pose);
    if (quad.bounds().overlaps(area_)) {
        const QImage image = art_.sprite(sprite, wholeSizeOf(place));
        target_.image(image, boxOf(image.size()), quad, faded(tint_, pose.opacity), true);
    }
}

void Easel::repeat(const Sprite& sprite, const Box& first, const Box& box, double slant) {
    const Box all = onPixels(projection_(box));
    const Box seen = sharedPart(box, slant == 0 ? visible_ : Box{visible_.x, box.y, visible_.width, box.height});
    if (!hasArea(seen) || first.width * scale() < 2 || first.height * scale() < 1) {
        return;
    }
    const Vec2 begin{std::floor((seen.x - first.x) / first.width), std::floor((seen.y - first.y) / first.height)};
    const auto edge = [&](int column, int row) {
        return first.corner() + Vec2{(begin.x + column) * first.width, (begin.y + row) * first.height};
    };
    for (int row = 0; edge(0, row).y < seen.bottom(); ++row) {
        for (int column = 0; edge(column, 0).x < seen.right(); ++column) {
            const Box copy = onPixels(projection_(Box::between(edge(column, row), edge(column + 1, row + 1))));
            const Box part = sharedPart(copy, all);
            const Quad quad{
                {part.x, part.y + (part.x - all.x) * slant}, {part.width, part.width * slant}, {0, part.height}};
            if (!hasArea(part) || !quad.bounds().overlaps(area_)) {
                continue;
            }
            const QImage image = art_.sprite(sprite, wholeSizeOf(copy));
            const Vec2 density{image.width() / copy.width, image.height() / copy.height};
            target_.image(image,
                          {(part.x - copy.x) * density.x, (part.y - copy.y) * density.y, part.width * density.x,
                           part.height * density.y},
                          quad, tint_, true);
        }
    }
}

void Easel::picture(const QImage& image, const Box& box, const Pose& pose) {
    const Box place = atLeastOnePixel(onPixels(projection_(box)));
    const Quad quad = posed(place, pose);
    if (quad.bounds().overlaps(area_)) {
        const QImage fitting = art_.reduced(image, wholeSizeOf(place));
        target_.image(fitting, boxOf(fitting.size()), quad, faded(tint_, pose.opacity),
                      place.width < image.width() || std::fmod(pose.angle, 90) != 0);
    }
}

void Easel::text(const QString& text, const Box& box, double size, QRgb colour) {
    const double pixels = std::min(size * scale(), 96.0);
    if (pixels < 6) {
        return;
    }
    const QImage image = art_.text(text, {.pixelSize = static_cast<int>(pixels), .bold = true, .colour = colour});
    const Box whole = boxOf(image.size());
    const Box place = onPixels(Box::around(projection_(box.centre()), whole.size() / 2));
    const Box part = sharedPart(place, onPixels(projection_(box)));
    if (part.overlaps(area_) && hasArea(part)) {
        target_.image(image, part.moved(-place.corner()), Quad::of(part), tint_, true);
    }
}

} // namespace leapwright::render
