#include "editor/view/render/atlas.hpp"

namespace leapwright::render {
namespace {

constexpr int atlasSide = 1024;
constexpr int whiteSide = 4;

} // namespace

Atlas::Atlas(QOpenGLExtraFunctions& gl, std::function<void()> beforeOverwriting)
    : gl_(gl), beforeOverwriting_(std::move(beforeOverwriting)), shared_(gl, {atlasSide, atlasSide}) {
    QImage white(whiteSide, whiteSide, QImage::Format_ARGB32_Premultiplied);
    white.fill(Qt::white);
    shared_.put(white);
    empty();
}

void Atlas::empty() {
    small_.clear();
    next_ = {whiteSide, 0};
    shelfHeight_ = whiteSide;
}

Atlas::Place Atlas::white() const {
    return {&shared_, {2.0 / atlasSide, 2.0 / atlasSide, 0, 0}};
}

Atlas::Place Atlas::placeOf(const QImage& image) {
    if (image.width() > atlasSide / 2 || image.height() > atlasSide / 8) {
        return placeOfLarge(image);
    }
    if (const auto found = small_.find(image.cacheKey()); found != small_.end()) {
        return {&shared_, found->second};
    }
    // A clear rim keeps neighbours from bleeding in.
    const QImage rimmed =
        image.convertToFormat(QImage::Format_ARGB32_Premultiplied).copy(image.rect().adjusted(-1, -1, 1, 1));
    if (next_.x() + rimmed.width() > atlasSide) {
        next_ = {0, next_.y() + std::exchange(shelfHeight_, 0)};
    }
    if (next_.y() + rimmed.height() > atlasSide) {
        beforeOverwriting_();
        empty();
    }
    shared_.put(rimmed, next_);
    constexpr double texel = 1.0 / atlasSide;
    const Box box{(next_.x() + 1) * texel, (next_.y() + 1) * texel, image.width() * texel, image.height() * texel};
    next_.rx() += rimmed.width();
    shelfHeight_ = std::max(shelfHeight_, rimmed.height());
    small_[image.cacheKey()] = box;
    return {&shared_, box};
}

Atlas::Place Atlas::placeOfLarge(const QImage& image) {
    Large& large = large_[image.cacheKey()];
    if (!large.texture) {
        GLint limit = 0;
        gl_.glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
        const QImage fitting = image.scaled(image.size().boundedTo({limit, limit}));
        large.texture = std::make_unique<Texture>(gl_, fitting.size());
        large.texture->put(fitting);
    }
    large.idleFrames = 0;
    return {large.texture.get(), {0, 0, 1, 1}};
}

void Atlas::endFrame() {
    const int patience = large_.size() > 32 ? 1 : 120;
    for (auto& [key, large] : large_) {
        ++large.idleFrames;
    }
    boost::unordered::erase_if(large_, [patience](const auto& entry) { return entry.second.idleFrames > patience; });
}

} // namespace leapwright::render
