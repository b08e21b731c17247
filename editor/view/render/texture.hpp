#pragma once

#include <QImage>
#include <QOpenGLFunctions>

namespace leapwright::render {

/// Premultiplied pixels on the graphics card. Its context must be current whenever it is made, used or destroyed.
class Texture {
public:
    Texture(QOpenGLFunctions& gl, QSize size);
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;
    ~Texture();

    QSize size() const { return size_; }
    void put(const QImage& image, QPoint corner = {});
    void bind(bool smooth) const;

private:
    QOpenGLFunctions& gl_;
    QSize size_;
    GLuint id_ = 0;
};

} // namespace leapwright::render
