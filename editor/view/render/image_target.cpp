#include "editor/view/render/image_target.hpp"

#include "editor/view/render/colour.hpp"
#include "editor/view/view_camera.hpp"

#include <algorithm>

namespace leapwright::render {
namespace {

QPolygonF polygonOf(std::span<const Vec2> points) {
    QPolygonF polygon(std::ssize(points));
    std::ranges::transform(points, polygon.begin(), toPoint);
    return polygon;
}

} // namespace

QImage transparentImage(QSize size) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    return image;
}

ImageTarget::ImageTarget(QImage& image)
    : image_(image), size_(image.size()), pixels_(reinterpret_cast<QRgb*>(image.bits())) {}

QPainter& ImageTarget::painter() {
    if (!painter_.isActive()) {
        painter_.begin(&image_);
    }
    touched_ = true;
    return painter_;
}

// Not through QPainter, whose overhead is ten times the work for the specks of a far zoom.
void ImageTarget::fill(const Box& box, QRgb colour) {
    const Box part = sharedPart(box, area());
    if (!hasArea(part)) {
        return;
    }
    touched_ = true;
    const QRgb pixel = qPremultiply(colour);
    for (auto y = static_cast<std::ptrdiff_t>(part.y); y < static_cast<std::ptrdiff_t>(part.bottom()); ++y) {
        const std::span row(pixels_ + y * size_.width() + static_cast<int>(part.x),
                            static_cast<std::size_t>(part.width));
        if (qAlpha(pixel) == 255) {
            std::ranges::fill(row, pixel);
        } else {
            std::ranges::transform(row, row.begin(), [pixel](QRgb below) { return over(pixel, below); });
        }
    }
}

void ImageTarget::blend(int x, int y, std::span<const QRgb> pixels) {
    touched_ = true;
    QRgb* row = pixels_ + std::ptrdiff_t{y} * size_.width() + x;
    std::ranges::transform(pixels, std::span(row, pixels.size()), row, over);
}

void ImageTarget::fill(std::span<const Vec2> outline, QRgb colour) {
    painter().setRenderHint(QPainter::Antialiasing);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(QColor::fromRgba(colour));
    painter_.drawPolygon(polygonOf(outline));
    painter_.setRenderHint(QPainter::Antialiasing, false);
}

void ImageTarget::stroke(std::span<const Vec2> points, bool closed, double width, QRgb colour) {
    painter().setRenderHint(QPainter::Antialiasing);
    painter_.setPen(QPen(QColor::fromRgba(colour), width, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter_.setBrush(Qt::NoBrush);
    if (closed) {
        painter_.drawPolygon(polygonOf(points));
    } else {
        painter_.drawPolyline(polygonOf(points));
    }
    painter_.setRenderHint(QPainter::Antialiasing, false);
}

void ImageTarget::fillBelow(std::span<const Vec2> crest, double bottom, QRgb colour) {
    std::vector<Vec2> outline(crest.begin(), crest.end());
    outline.push_back({crest.back().x, bottom});
    outline.push_back({crest.front().x, bottom});
    fill(outline, colour);
}

void ImageTarget::image(const QImage& image, const Box& source, const Quad& quad, QRgb tint, bool smooth) {
    if (qAlpha(tint) != 255) {
        painter().setOpacity(qAlpha(tint) / 255.0);
    }
    const bool upright = quad.across.y == 0 && quad.down.x == 0;
    if (upright && quad.across.x == source.width && quad.down.y == source.height) {
        painter().drawImage(toPoint(quad.corner), image, toRect(source));
    } else {
        const Vec2 across = quad.across / source.width;
        const Vec2 down = quad.down / source.height;
        painter().setRenderHint(QPainter::SmoothPixmapTransform, smooth);
        painter_.setTransform({across.x, across.y, down.x, down.y, quad.corner.x, quad.corner.y});
        painter_.drawImage(QPointF(), image, toRect(source));
        painter_.resetTransform();
    }
    if (qAlpha(tint) != 255) {
        painter_.setOpacity(1);
    }
}

void ImageTarget::repeat(const QImage& image, const Box& first, const Box& box, bool smooth) {
    QBrush brush(image);
    brush.setTransform({first.width / image.width(), 0, 0, first.height / image.height(),
                        std::fmod(first.x, first.width), std::fmod(first.y, first.height)});
    painter().setRenderHint(QPainter::SmoothPixmapTransform, smooth);
    painter_.fillRect(toRect(sharedPart(box, area())), brush);
}

} // namespace leapwright::render
