#include "editor/view/render/texture.hpp"

namespace leapwright::render {

Texture::Texture(QOpenGLExtraFunctions& gl, QSize size) : gl_(gl), size_(size) {
    gl_.glGenTextures(1, &id_);
    bind(false);
    gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    gl_.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size.width(), size.height(), 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    gl_.glGenFramebuffers(1, &framebuffer_);
}

Texture::~Texture() {
    gl_.glDeleteFramebuffers(1, &framebuffer_);
    gl_.glDeleteTextures(1, &id_);
}

void Texture::put(const QImage& image, QPoint corner) {
    const QImage pixels = image.convertToFormat(QImage::Format_RGBA8888_Premultiplied).mirrored();
    gl_.glBindTexture(GL_TEXTURE_2D, id_);
    gl_.glTexSubImage2D(GL_TEXTURE_2D, 0, corner.x(), size_.height() - corner.y() - pixels.height(), pixels.width(),
                        pixels.height(), GL_RGBA, GL_UNSIGNED_BYTE, pixels.constBits());
}

void Texture::bind(bool smooth) const {
    gl_.glBindTexture(GL_TEXTURE_2D, id_);
    gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, smooth ? GL_LINEAR : GL_NEAREST);
    gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, smooth ? GL_LINEAR : GL_NEAREST);
}

void Texture::copyToFrame(const QRect& part, QPoint corner, int frameHeight) const {
    const int from = size_.height() - part.y();
    const int to = frameHeight - corner.y();
    gl_.glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
    gl_.glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, id_, 0);
    gl_.glBlitFramebuffer(part.x(), from - part.height(), part.x() + part.width(), from, corner.x(), to - part.height(),
                          corner.x() + part.width(), to, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

} // namespace leapwright::render
