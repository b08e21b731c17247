#pragma once

#include "editor/view/render/target.hpp"

#include <QPainter>

namespace leapwright::render {

/// Draws on an image of the format ARGB32_Premultiplied.
class ImageTarget final : public Target {
public:
    explicit ImageTarget(QImage& image);

    Box area() const override { return boxOf(size_); }
    void fill(const Box& box, QRgb colour) override;
    void fill(std::span<const Vec2> outline, QRgb colour) override;
    void stroke(std::span<const Vec2> points, bool closed, double width, QRgb colour) override;
    void fillBelow(std::span<const Vec2> crest, double bottom, QRgb colour) override;
    void image(const QImage& image, const Box& source, const Quad& quad, QRgb tint, bool smooth) override;

    /// Fills `box` with copies of the image, one of which lies on `first`.
    void repeat(const QImage& image, const Box& first, const Box& box, bool smooth);
    /// Lays premultiplied pixels over a part of one row.
    void blend(int x, int y, std::span<const QRgb> pixels);
    QSize size() const { return size_; }
    bool touched() const { return touched_; }

private:
    QPainter& painter();

    QImage& image_;
    QSize size_;
    QRgb* pixels_;
    QPainter painter_;
    bool touched_ = false;
};

QImage transparentImage(QSize size);

} // namespace leapwright::render
