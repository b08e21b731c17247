#include "editor/import/role_picture.hpp"

#include "core/level/tile_shapes.hpp"
#include "editor/view/pictures.hpp"

#include <QPainter>

#include <algorithm>

namespace leapwright {
namespace {

QPolygonF shapeInPicture(const Object& object, double pointRadius) {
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
        return QPolygonF({{0, -pointRadius}, {pointRadius, 0}, {0, pointRadius}, {-pointRadius, 0}}).translated(centre);
    }
    const QRectF rect(-box.width / 2, -box.height / 2, box.width, box.height);
    const QPointF peak = object.fields["rises"].text() == "left" ? rect.topLeft() : rect.topRight();
    const QPolygonF shape = object.kind == "slope" ? QPolygonF({rect.bottomLeft(), peak, rect.bottomRight()}) : QPolygonF(rect);
    return QTransform::fromTranslate(centre.x(), centre.y()).rotate(object.fields["rotation"].number()).map(shape);
}

class RolePainter {
public:
    RolePainter(QImage& image, const Level& level, const Box& area)
        : painter_(&image), level_(level), area_(area), pixel_(area.width / image.width()) {
        painter_.scale(1 / pixel_, 1 / pixel_);
        painter_.translate(-area.x, -area.y);
    }

    void paintRoles() {
        forEachChunkInView([&](const Layer& layer, const TileGrid::Chunk& chunk) {
            for (const Object& shape : shapesOfChunk(level_, layer, chunk.place)) {
                paintInRole(shape, false);
            }
        });
        level_.objects.forEach([&](const Object& object) { paintInRole(object, true); });
    }

    void lightUp(const Subject& subject) {
        const QColor light(255, 255, 255);
        if (subject.type == Subject::Type::Objects) {
            for (const ObjectId id : subject.members) {
                if (const Object* object = level_.objects.find(id)) {
                    paintShape(*object, light, true);
                }
            }
            return;
        }
        const std::set<std::int64_t> members(subject.members.begin(), subject.members.end());
        forEachChunkInView([&](const Layer& layer, const TileGrid::Chunk& chunk) {
            constexpr int side = TileGrid::chunkSide;
            for (int i = 0; i < side * side; ++i) {
                const Tile tile = (*chunk.tiles)[i];
                if (!tile.empty() && members.contains(subject.type == Subject::Type::Layer ? layer.id : std::int64_t{tile.number()})) {
                    const Box box = tileBoxOf(layer, {chunk.place.x * side + i % side, chunk.place.y * side + i / side}, tile, level_.sourceOf(tile));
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

    void paintInRole(const Object& object, bool outlined) {
        const auto info = std::ranges::find(mapRoles(), object.kind == "polygon" ? "platform" : object.kind, &MapRoleInfo::kind);
        if (info != mapRoles().end() && colourOfRole(info->role).alpha() > 0) {
            paintShape(object, colourOfRole(info->role), outlined || object.box.size() == Vec2());
        }
    }

    void paintShape(const Object& object, QColor colour, bool outlined) {
        constexpr double pointRadius = 6;
        const QPolygonF shape = shapeInPicture(object, pointRadius * pixel_);
        painter_.setRenderHint(QPainter::Antialiasing, outlined);
        painter_.setPen(outlined ? QPen(colour, 1.5 * pixel_) : QPen(Qt::NoPen));
        if (!object.fields["closed"].flag(true)) {
            painter_.drawPolyline(shape);
            return;
        }
        colour.setAlpha(object.box.size() == Vec2() && object.kind != "polygon" ? 220 : 130);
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
    case MapRole::Spring:
        return {0xff, 0x8f, 0x2b};
    case MapRole::Water:
        return {0x8f, 0xd0, 0xff};
    case MapRole::Pickup:
        return {0xff, 0xdd, 0x33};
    case MapRole::Goal:
    case MapRole::Checkpoint:
        return {0xe8, 0x5c, 0xff};
    case MapRole::Start:
        return {0x4c, 0xf0, 0x5a};
    case MapRole::Decoration:
    case MapRole::Inherit:
        break;
    }
    return Qt::transparent;
}

QImage pictureOfRoles(const Level& level, const Box& area, QSize size, const std::optional<Subject>& picked) {
    QImage image = renderLevel(level, area, size);
    if (!image.isNull()) {
        // Dimmed, so that the roles stand out on any art.
        QPainter(&image).fillRect(image.rect(), QColor(10, 14, 22, 70));
        RolePainter painter(image, level, area);
        painter.paintRoles();
        if (picked) {
            painter.lightUp(*picked);
        }
    }
    return image;
}

} // namespace leapwright
