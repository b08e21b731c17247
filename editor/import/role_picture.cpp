#include "editor/import/role_picture.hpp"

#include "core/level/tile_shapes.hpp"
#include "editor/view/pictures.hpp"
#include "editor/window/theme.hpp"

#include <QPainter>

#include <algorithm>

namespace leapwright {
namespace {

constexpr double pointRadius = 6;
/// Thin enough for the art to show through.
constexpr int fillAlpha = 105;

QColor colourOfKind(std::string_view kind) {
    const auto info = std::ranges::find(mapRoles(), kind == "polygon" ? "platform" : kind, &MapRoleInfo::kind);
    return colourOfRole(info != mapRoles().end() ? info->role : MapRole::Decoration);
}

/// Thins each area of one colour but for its rim, so that a mass of tiles has one outline and no seams.
QImage hollowed(const QImage& areas) {
    QImage image = areas.copy();
    const int width = areas.width();
    for (int y = 1; y + 1 < areas.height(); ++y) {
        const auto* from = reinterpret_cast<const QRgb*>(areas.constScanLine(y));
        auto* to = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 1; x + 1 < width; ++x) {
            const QRgb colour = from[x];
            if (colour != 0 && from[x - 1] == colour && from[x + 1] == colour && from[x - width] == colour &&
                from[x + width] == colour) {
                to[x] = qRgba(qRed(colour), qGreen(colour), qBlue(colour), fillAlpha);
            }
        }
    }
    return image;
}

QPolygonF shapeInPicture(const Object& object, double radius) {
    const Box& box = object.box;
    if (object.kind == "polygon") {
        QPolygonF corners;
        for (const Vec2 corner : pointsOf(object.fields["points"])) {
            corners << QPointF(box.x + corner.x, box.y + corner.y);
        }
        return corners;
    }
    const QPointF centre(box.centre().x, box.centre().y);
    if (box.size() == Vec2()) {
        return QPolygonF({{0, -radius}, {radius, 0}, {0, radius}, {-radius, 0}}).translated(centre);
    }
    const QRectF rect(-box.width / 2, -box.height / 2, box.width, box.height);
    const QPointF peak = object.fields["rises"].text() == "left" ? rect.topLeft() : rect.topRight();
    const QPolygonF shape =
        object.kind == "slope" ? QPolygonF({rect.bottomLeft(), peak, rect.bottomRight()}) : QPolygonF(rect);
    return QTransform::fromTranslate(centre.x(), centre.y()).rotate(object.fields["rotation"].number()).map(shape);
}

class RolePainter {
public:
    RolePainter(QImage& image, const Level& level, const Box& area)
        : painter_(&image), level_(level), area_(area), pixel_(area.width / image.width()) {
        painter_.scale(1 / pixel_, 1 / pixel_);
        painter_.translate(-area.x, -area.y);
    }

    /// In full colour and with hard edges, for `hollowed`.
    void paintTiles() {
        forEachChunkInView([&](const Layer& layer, const TileGrid::Chunk& chunk) {
            for (const Object& shape : shapesOfChunk(level_, layer, chunk.place)) {
                if (const QColor colour = colourOfKind(shape.kind); colour.alpha() > 0) {
                    painter_.setPen(Qt::NoPen);
                    painter_.setBrush(colour);
                    painter_.drawPolygon(shapeInPicture(shape, pointRadius * pixel_));
                }
            }
        });
    }

    void paintObjects() {
        level_.objects.forEach([&](const Object& object) {
            if (const QColor colour = colourOfKind(object.kind); colour.alpha() > 0) {
                paintObject(object, colour);
            }
        });
    }

    void lightUp(const Subject& subject) {
        const QColor light(255, 255, 255);
        if (subject.type == Subject::Type::Objects) {
            for (const ObjectId id : subject.members) {
                if (const Object* object = level_.objects.find(id)) {
                    paintObject(*object, light);
                }
            }
            return;
        }
        const std::set<std::int64_t> members(subject.members.begin(), subject.members.end());
        forEachChunkInView([&](const Layer& layer, const TileGrid::Chunk& chunk) {
            constexpr int side = TileGrid::chunkSide;
            for (int i = 0; i < side * side; ++i) {
                const Tile tile = (*chunk.tiles)[i];
                if (!tile.empty() &&
                    members.contains(subject.type == Subject::Type::Layer ? layer.id : std::int64_t{tile.number()})) {
                    const Box box = tileBoxOf(layer, {chunk.place.x * side + i % side, chunk.place.y * side + i / side},
                                              tile, level_.sourceOf(tile));
                    painter_.fillRect(QRectF(box.x, box.y, box.width, box.height), QColor(255, 255, 255, 150));
                }
            }
        });
    }

private:
    template <class Visit>
    void forEachChunkInView(Visit visit) const {
        constexpr int side = TileGrid::chunkSide;
        for (const Layer& layer : level_.layers) {
            for (const TileGrid::Chunk& chunk : layer.tiles.chunks()) {
                const Box first = layer.boxOf({chunk.place.x * side, chunk.place.y * side});
                if (Box{first.x, first.y, first.width * side, first.height * side}.meets(area_)) {
                    visit(layer, chunk);
                }
            }
        }
    }

    void paintObject(const Object& object, QColor colour) {
        const QPolygonF shape = shapeInPicture(object, pointRadius * pixel_);
        painter_.setRenderHint(QPainter::Antialiasing);
        painter_.setPen(QPen(colour, 1.5 * pixel_));
        if (!object.fields["closed"].flag(true)) {
            painter_.drawPolyline(shape);
            return;
        }
        colour.setAlpha(object.box.size() == Vec2() && object.kind != "polygon" ? 220 : fillAlpha);
        painter_.setBrush(colour);
        painter_.drawPolygon(shape);
    }

    QPainter painter_;
    const Level& level_;
    Box area_;
    double pixel_;
};

} // namespace

QColor colourOfRole(MapRole role) {
    switch (role) {
    case MapRole::Solid:
    case MapRole::Slope:
        return {0x3d, 0x7b, 0xff};
    case MapRole::OneWay:
        return {0x2f, 0xe0, 0xd0};
    case MapRole::Hazard:
        return {0xff, 0x3b, 0x3b};
    case MapRole::Ladder:
        return {0xff, 0x8f, 0x2b};
    case MapRole::Spring:
        return {0xff, 0xa8, 0xc8};
    case MapRole::Water:
        return {0x8f, 0xd0, 0xff};
    case MapRole::Pickup:
        return {0xff, 0xdd, 0x33};
    case MapRole::Goal:
        return {0xe8, 0x5c, 0xff};
    case MapRole::Checkpoint:
        return {0x96, 0x6c, 0xff};
    case MapRole::Start:
        return {0x4c, 0xf0, 0x5a};
    case MapRole::Decoration:
    case MapRole::Inherit:
        break;
    }
    return Qt::transparent;
}

QIcon swatchOf(MapRole role) {
    QPixmap swatch(32, 32);
    swatch.fill(Qt::transparent);
    QPainter painter(&swatch);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor colour = colourOfRole(role);
    painter.setPen(QPen(colour.alpha() > 0 ? colour : theme().faintText, 2));
    painter.setBrush(colour);
    painter.drawRoundedRect(QRectF(6, 6, 20, 20), 5, 5);
    return swatch;
}

QImage pictureOfRoles(const Level& level, const Box& area, QSize size, const std::optional<Subject>& picked) {
    QImage image = renderLevel(level, area, size);
    if (!image.isNull()) {
        // Dimmed, so that the roles stand out on any art.
        QPainter(&image).fillRect(image.rect(), QColor(10, 14, 22, 70));
        QImage tiles(image.size(), QImage::Format_ARGB32);
        tiles.fill(0);
        RolePainter(tiles, level, area).paintTiles();
        QPainter(&image).drawImage(0, 0, hollowed(tiles));
        RolePainter painter(image, level, area);
        painter.paintObjects();
        if (picked) {
            painter.lightUp(*picked);
        }
    }
    return image;
}

} // namespace leapwright
