#include "editor/view/render/texture.hpp"

namespace leapwright::render {

Texture::Texture(QOpenGLFunctions& gl, QSize size) : gl_(gl), size_(size) {
    gl_.glGenTextures(1, &id_);
    bind(false);
    gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    gl_.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size.width(), size.height(), 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
}

Texture::~Texture() {
    gl_.glDeleteTextures(1, &id_);
}

// The bytes go as they are, blue first; the shader swaps them back.
void Texture::put(const QImage& image, QPoint corner) {
    const QImage pixels = image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    gl_.glBindTexture(GL_TEXTURE_2D, id_);
    gl_.glTexSubImage2D(GL_TEXTURE_2D, 0, corner.x(), corner.y(), pixels.width(), pixels.height(), GL_RGBA,
                        GL_UNSIGNED_BYTE, pixels.constBits());
}

void Texture::bind(bool smooth) const {
    gl_.glBindTexture(GL_TEXTURE_2D, id_);
    gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, smooth ? GL_LINEAR : GL_NEAREST);
    gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, smooth ? GL_LINEAR : GL_NEAREST);
}

} // namespace leapwright::render
