#pragma once

#include <QImage>
#include <QOpenGLExtraFunctions>

namespace leapwright::render {

/// Premultiplied pixels on the graphics card. Its context must be current whenever it is made, used or destroyed.
/// It keeps them as a frame does, red first and bottom row first, so that a copy needs no conversion.
class Texture {
public:
    Texture(QOpenGLExtraFunctions& gl, QSize size);
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;
    ~Texture();

    QSize size() const { return size_; }
    void put(const QImage& image, QPoint corner = {});
    void bind(bool smooth) const;
    /// Replaces pixels of the frame being drawn, which is `frameHeight` high. On software OpenGL this is many times
    /// faster than drawing them.
    void copyToFrame(const QRect& part, QPoint corner, int frameHeight) const;

private:
    QOpenGLExtraFunctions& gl_;
    QSize size_;
    GLuint id_ = 0;
    GLuint framebuffer_ = 0;
};

} // namespace leapwright::render
