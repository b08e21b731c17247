#pragma once

#include "editor/view/render/atlas.hpp"
#include "editor/view/render/target.hpp"

#include <QOpenGLBuffer>
#include <QOpenGLShaderProgram>

namespace leapwright::render {

/// Gathers triangles and sends them to OpenGL in as few calls as their order allows. On software OpenGL each pixel
/// costs, so large plain shapes skip the texture, and opaque ones the blending.
class Batch final : public Target {
public:
    Batch();

    QOpenGLExtraFunctions& gl() { return gl_; }
    void begin(QSize size);
    void end();
    /// Nothing is drawn outside it until the next call.
    void clipTo(const Box& area);
    /// Sets all of the clipped area, far more cheaply than a fill.
    void clear(QRgb colour);

    Box area() const override { return area_; }
    void fill(const Box& box, QRgb colour) override;
    void fill(std::span<const Vec2> outline, QRgb colour) override;
    void stroke(std::span<const Vec2> points, bool closed, double width, QRgb colour) override;
    void fillBelow(std::span<const Vec2> crest, double bottom, QRgb colour) override;
    void image(const QImage& image, const Box& source, const Quad& quad, QRgb tint, bool smooth) override;

    /// Light from the first point to the others, fading to `rim` at the distance `reach`.
    void fan(std::span<const Vec2> points, double reach, QRgb centre, QRgb rim);
    /// The texture must last until the next flush.
    void texture(const Texture& texture, const Box& source, const Box& box, bool opaque);
    void flush();

private:
    struct Vertex {
        float x, y, u, v;
        QRgb colour;
    };
    struct State {
        const Texture* texture = nullptr;
        bool smooth = false;
        bool blend = true;

        bool operator==(const State&) const = default;
    };

    void use(const State& state);
    void usePlain(double pixels, bool opaque);
    Vertex plain(Vec2 point, QRgb premultiplied) const;
    void addQuad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d);
    void addTextured(const Quad& quad, const Box& source, QRgb premultiplied);

    QOpenGLExtraFunctions gl_;
    QOpenGLShaderProgram plainProgram_;
    QOpenGLShaderProgram texturedProgram_;
    QOpenGLBuffer buffer_;
    Atlas atlas_;
    Atlas::Place white_;
    std::vector<Vertex> vertices_;
    State state_;
    QSize size_;
    Box area_;
};

} // namespace leapwright::render
