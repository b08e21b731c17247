#include "editor/view/pictures.hpp"

#include "core/formats/limits.hpp"
#include "editor/view/render/backdrop.hpp"
#include "editor/view/render/layer_painter.hpp"
#include "editor/view/render/tile_painter.hpp"
#include "editor/view/view_camera.hpp"

#include <QFileInfo>
#include <QImageReader>

namespace leapwright {
namespace {

constexpr int pieceSide = 256;

render::Projection projectionToFit(const Box& area, QSize size) {
    const double scale =
        std::min(size.width() / std::max(area.width, 1e-3), size.height() / std::max(area.height, 1e-3));
    const Vec2 origin = area.centre() * scale - render::boxOf(size).centre();
    return {scale, {render::nearestPixel(origin.x), render::nearestPixel(origin.y)}};
}

} // namespace

LevelPainter::LevelPainter() : scene_(std::make_unique<render::Scene>()) {}

LevelPainter::~LevelPainter() = default;

void LevelPainter::setLevel(Level level) {
    scene_->setLevel(std::move(level));
}

QImage LevelPainter::render(const Box& area, QSize size, const PictureOptions& options) {
    QImage image = render::transparentImage(size);
    if (image.isNull()) {
        return image;
    }
    scene_->catchUp();
    scene_->reloadImages();
    const render::Projection projection = projectionToFit(area, size);
    if (options.backdrop) {
        image.fill(render::skyColourOf(scene_->level()));
        render::ImageTarget target(image);
        render::paintBackdrop(target, *scene_, projection, target.area(), 0);
    }
    const render::Conditions conditions{.moment = options.moment, .editing = false, .withStart = options.start};
    QPainter painter(&image);
    for (int y = 0; y < size.height(); y += pieceSide) {
        for (int x = 0; x < size.width(); x += pieceSide) {
            QImage piece = render::transparentImage((size - QSize(x, y)).boundedTo({pieceSide, pieceSide}));
            render::ImageTarget target(piece);
            render::paintLayers(target, *scene_, scene_->level().layers,
                                {projection.scale, projection.origin + toVec(QPoint(x, y))}, conditions);
            painter.drawImage(x, y, piece);
        }
    }
    return image;
}

QImage LevelPainter::renderTile(Tile tile, QSize size) {
    scene_->catchUp();
    QImage image = render::transparentImage(size);
    render::ImageTarget target(image);
    if (const QImage own = scene_->images.tile(scene_->level(), tile); !own.isNull()) {
        const Box box = render::boxOf(own.size());
        render::Easel(target, scene_->art, projectionToFit(box, size)).picture(own, box);
    } else {
        const Layer layer;
        render::Easel easel(target, scene_->art, projectionToFit(layer.boxOf({}).grown(3), size));
        render::paintTile(easel, *scene_, layer, {}, tile);
    }
    return image;
}

QImage renderLevel(const Level& level, const Box& area, QSize size, const PictureOptions& options) {
    LevelPainter painter;
    painter.setLevel(level);
    return painter.render(area, size, options);
}

QImage renderThumbnail(const Level& level, QSize size) {
    std::optional<Vec2> start;
    level.objects.forEach([&start](const Object& object) {
        if (!start && object.kind == "start") {
            start = object.box.corner();
        }
    });
    const Box& bounds = level.bounds;
    const double aspect = static_cast<double>(size.width()) / std::max(size.height(), 1);
    const double height = std::min({level.tuning.viewHeight, bounds.height, bounds.width / aspect});
    const Vec2 half = Vec2{height * aspect, height} / 2;
    const Vec2 wanted = start.value_or(bounds.centre());
    const Vec2 centre{std::max(bounds.x + half.x, std::min(wanted.x, bounds.right() - half.x)),
                      std::max(bounds.y + half.y, std::min(wanted.y, bounds.bottom() - half.y))};
    return renderLevel(level, Box::around(centre, half), size);
}

QImage loadImage(const ImageFile& file, QSize size) {
    const QFileInfo info(file.path);
    // Reading a pipe or a device would never end.
    if (!info.isFile()) {
        return {};
    }
    QImageReader reader(info.filePath());
    reader.setDecideFormatFromContent(true);
    if (const QSize own = reader.size(); std::max(own.width(), own.height()) > limits::imageSide ||
                                         std::cmp_greater(qint64{own.width()} * own.height(), limits::imagePixels)) {
        return {};
    }
    // In megabytes, for pictures of 16 bits a channel.
    QImageReader::setAllocationLimit(static_cast<int>(limits::imagePixels * 8 >> 20));
    reader.setScaledSize(size);
    QImage image = reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(1);
    if (!file.colourKey.empty()) {
        auto* pixels = reinterpret_cast<QRgb*>(image.bits());
        std::replace(pixels, pixels + image.sizeInBytes() / sizeof(QRgb), render::colourFrom(file.colourKey, 0),
                     QRgb{0});
    }
    return image;
}

} // namespace leapwright
