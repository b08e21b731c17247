#include "core/formats/tiled/object_shape.hpp"

#include "core/elements/kind.hpp"
#include "core/formats/tiled/kept.hpp"
#include "core/formats/tiled/object_base.hpp"

#include <algorithm>

namespace leapwright {
namespace {

Vec2 turnedBy(Vec2 point, double degrees) {
    if (degrees == 0) {
        return point;
    }
    const Vec2 along = directionOf(std::fmod(degrees, 360));
    return {point.x * along.x - point.y * along.y, point.x * along.y + point.y * along.x};
}

Vec2 tidiedPair(Vec2 pair) {
    return {tidied(pair.x), tidied(pair.y)};
}

/// "polygon", "polyline" or empty.
std::string_view pointsKeyIn(const Record& keys) {
    if (!keys["polygon"].list().empty()) {
        return "polygon";
    }
    return keys["polyline"].list().empty() ? "" : "polyline";
}

std::vector<Vec2> cornersIn(const Record& keys) {
    std::vector<Vec2> points;
    for (const Value& point : keys[pointsKeyIn(keys)].list()) {
        points.push_back(pairOf(point.record(), "x", "y"));
    }
    return points;
}

/// From a tile object's anchor to its top left corner.
Vec2 cornerOfTileObject(const TileSource& source, Vec2 size) {
    if (source.tileset == nullptr) {
        return {0, -size.y};
    }
    const std::string& side = keptIn(source.tileset->extra)["objectalignment"].text();
    const bool isUsual = side.empty() || side == "unspecified";
    const Vec2 share{isUsual || side.ends_with("left") ? 0 : (side.ends_with("right") ? 1 : 0.5),
                     isUsual || side.starts_with("bottom") ? 1 : (side.starts_with("top") ? 0 : 0.5)};
    const Vec2 own = source.tileset->sizeOf(source.index);
    const Vec2 offset = source.tileset->drawOffset;
    return {size.x * (offset.x / std::max(own.x, 1.0) - share.x), size.y * (offset.y / std::max(own.y, 1.0) - share.y)};
}

/// The object's box about its anchor, before it is turned.
Box localBoxOf(const Record& keys, const Level& level) {
    Vec2 size = pairOf(keys, "width", "height");
    if (const Tile tile = tileIn(keys); !tile.empty()) {
        const TileSource source = level.sourceOf(tile);
        const Vec2 own = source.tileset != nullptr ? source.tileset->sizeOf(source.index) : Vec2();
        size = {size.x == 0 ? own.x : size.x, size.y == 0 ? own.y : size.y};
        const Vec2 corner = cornerOfTileObject(source, size);
        return Box::between({}, size).moved(corner);
    }
    return pointsKeyIn(keys).empty() ? Box::between({}, size) : Box::holding(cornersIn(keys));
}

/// From the anchor to the corner of the box that, turned about its centre, covers the same place.
Vec2 cornerFromAnchor(const Box& local, double rotation) {
    return rotation == 0 ? local.corner() : turnedBy(local.centre(), rotation) - local.size() / 2;
}

void fitPolygon(Object& object, Record& kept) {
    const double rotation = object.fields["rotation"].number();
    std::vector<Vec2> corners = cornersIn(kept);
    if (corners.empty()) {
        object.box = Box::around(object.box.corner(), {});
        return;
    }
    const Vec2 anchor = object.box.corner() - cornerFromAnchor(Box::holding(corners), rotation);
    object.box = Box::around(tidiedPair(anchor), {});
    std::ranges::transform(corners, corners.begin(), [&](Vec2 corner) { return turnedBy(corner, rotation); });
    object.fields.erase("rotation");
    object.fields.set("points", pathOf(corners));
    setUnless(object.fields, "closed", pointsKeyIn(kept) == "polygon", true);
    kept.erase(pointsKeyIn(kept));
    setUnless(kept, "@turn", rotation, 0);
}

void setPolygonKeys(Record& keys, const Object& object, Vec2 layerOffset) {
    const double rotation = keys["@turn"].number();
    std::vector<Vec2> corners = pointsOf(valueOf(object, "points"));
    for (Vec2& corner : corners) {
        corner = rotation == 0 ? corner : tidiedPair(turnedBy(corner, -rotation));
    }
    const Vec2 place = layerOffset == Vec2() ? object.box.corner() : tidiedPair(object.box.corner() - layerOffset);
    keys = overlaid(without(keys, {"polygon", "polyline", "point", "ellipse"}), {{"x", place.x}, {"y", place.y}});
    setUnless(keys, "rotation", rotation, 0);
    keys.set(valueOf(object, "closed").flag() ? "polygon" : "polyline", tiledPointsOf(corners));
}

/// The box that the object has in the map.
Box unfittedBoxOf(const Object& object, const Record& keys) {
    const Vec2 now = object.box.size();
    const Vec2 fitted = pairOf(keys["@fitted"]);
    const Vec2 before =
        pairOf(now == Vec2() && !keys["gid"].isNull() ? object.fields["tile_size"] : keys["@size"], now);
    const Vec2 size{now.x == fitted.x ? before.x : now.x, now.y == fitted.y ? before.y : now.y};
    const Vec2 shift = pairOf(keys["@shift"]);
    if (size == now && shift == Vec2()) {
        return object.box;
    }
    const Vec2 corner = tidiedPair(object.box.centre() - shift - size / 2);
    return {corner.x, corner.y, size.x, size.y};
}

void stretchCorners(Record& keys, Vec2 size) {
    std::vector<Vec2> corners = cornersIn(keys);
    const Box before = Box::holding(corners);
    if (before.size() != size) {
        for (Vec2& corner : corners) {
            corner = tidiedPair({before.width == 0 ? corner.x : corner.x * size.x / before.width,
                                 before.height == 0 ? corner.y : corner.y * size.y / before.height});
        }
        keys.set(pointsKeyIn(keys), tiledPointsOf(corners));
    }
}

} // namespace

bool isWithinLimits(const Box& box) {
    return std::abs(box.x) <= coordinateLimit && std::abs(box.y) <= coordinateLimit && box.width >= 0 &&
           box.height >= 0 && box.width <= coordinateLimit && box.height <= coordinateLimit;
}

bool isRectangle(std::span<const Vec2> outline) {
    const auto isUpright = [&](std::size_t i) {
        const Vec2 edge = outline[(i + 1) % 4] - outline[i];
        return edge.x == 0 || edge.y == 0;
    };
    return outline.size() == 4 && isUpright(0) && isUpright(1) && isUpright(2) && isUpright(3);
}

List tiledPointsOf(std::span<const Vec2> points) {
    List list;
    for (const Vec2 point : points) {
        list.emplace_back(Record{{"x", point.x}, {"y", point.y}});
    }
    return list;
}

std::vector<Vec2> outlineOf(const Record& keys) {
    const Vec2 size = pairOf(keys, "width", "height");
    std::vector<Vec2> outline = cornersIn(keys);
    if (outline.empty() && size != Vec2() && keys["ellipse"].flag()) {
        for (int degrees = 0; degrees < 360; degrees += 30) {
            outline.push_back({size.x * (1 + directionOf(degrees).x) / 2, size.y * (1 + directionOf(degrees).y) / 2});
        }
    } else if (outline.empty() && size != Vec2()) {
        outline = {{}, {size.x, 0}, size, {0, size.y}};
    }
    for (Vec2& point : outline) {
        point = turnedBy(point, keys["rotation"].number()) + pairOf(keys, "x", "y");
    }
    return outline;
}

Box boxOfKeys(const Record& keys, const Level& level, Vec2 layerOffset) {
    const Box local = localBoxOf(keys, level);
    const Vec2 corner = pairOf(keys, "x", "y") + layerOffset + cornerFromAnchor(local, keys["rotation"].number());
    return {corner.x, corner.y, local.width, local.height};
}

std::string_view kindInRole(MapRole role, const Record& keys, Vec2 size) {
    const bool isGround = role == MapRole::Solid || role == MapRole::Slope;
    if (role == MapRole::Decoration || ((isGround || role == MapRole::OneWay) && size == Vec2()) ||
        keys["text"].isRecord()) {
        return "";
    }
    if (isGround && !pointsKeyIn(keys).empty()) {
        const bool isBox =
            size.x == 0 || size.y == 0 || (pointsKeyIn(keys) == "polygon" && isRectangle(cornersIn(keys)));
        return isBox ? "platform" : "polygon";
    }
    return infoOf(role).kind;
}

bool isPointKind(const Level& level, const Object& object) {
    if (const Kind* kind = findKind(object.kind)) {
        return kind->isPoint;
    }
    const UserKind* own = level.findUserKind(object.kind);
    return (own == nullptr || own->isPoint) && object.box.size() == Vec2();
}

void shiftObject(Object& object, Record& kept, Vec2 by) {
    if (by != Vec2()) {
        object.box = object.box.moved(by);
        kept.set("@shift", listOf(pairOf(kept["@shift"]) + by));
    }
}

void fitToKind(Object& object, Record& kept, const Level& level) {
    const Vec2 size = object.box.size();
    const Kind* kind = findKind(object.kind);
    const bool isTile = object.fields.find("tile") != nullptr;
    setUnless(kept, "@sized", kept["point"].flag() && size != Vec2(), false);
    if (object.kind == "polygon") {
        fitPolygon(object, kept);
    } else if (isPointKind(level, object)) {
        object.box = Box::around(object.box.centre(), {});
        if (isTile) {
            object.fields.set("tile_size", listOf(size));
        } else if (size == Vec2() && kept["point"].flag()) {
            kept.erase("point");
        } else {
            kept.set("@size", listOf(size));
        }
    } else if (kind != nullptr && (size.x == 0 || size.y == 0)) {
        // A point gets a cell. A line gets a pixel of thickness, below it so that it stays the floor.
        const Vec2 fitted = size == Vec2() ? Vec2{level.cellSize, level.cellSize}
                                           : Vec2{size.x == 0 ? 1 : size.x, size.y == 0 ? 1 : size.y};
        object.box = Box::around(object.box.centre(), fitted / 2);
        kept.set("@size", listOf(size));
        kept.set("@fitted", listOf(fitted));
        shiftObject(object, kept, {0, size.x > 0 ? 0.5 : 0});
    } else if (object.kind == "slope" && kept["@size"].isNull()) {
        // The triangle was only drawn for Tiled, and is drawn afresh each time.
        kept.erase("polygon");
    }
}

void setShapeKeys(Record& keys, const Object& object, const Level& level, Vec2 layerOffset) {
    if (object.kind == "polygon") {
        setPolygonKeys(keys, object, layerOffset);
        return;
    }
    const Box box = unfittedBoxOf(object, keys);
    const bool hasOwnShape = !keys["@size"].isNull() || !keys["gid"].isNull() || !pointsKeyIn(keys).empty();
    keys.set("x", box.x);
    keys.set("y", box.y);
    if (object.kind == "slope" && !hasOwnShape) {
        const double peak = valueOf(object, "rises").text() == "left" ? 0 : box.width;
        keys.set("polygon", tiledPointsOf(std::array{Vec2{0, box.height}, Vec2{peak, 0}, box.size()}));
    } else if (!pointsKeyIn(keys).empty()) {
        stretchCorners(keys, box.size());
    } else if (box.size() != Vec2()) {
        // Tiled lets a point keep a size, but one that was given a size here is a point no more.
        setUnless(keys, "point", keys["@sized"].flag(), false);
        keys.set("width", box.width);
        keys.set("height", box.height);
    } else if (!hasOwnShape && isPointKind(level, object)) {
        keys.set("point", true);
    }
    const double rotation = object.fields["rotation"].number();
    setUnless(keys, "rotation", rotation, 0);
    if (const Vec2 toCorner = layerOffset + cornerFromAnchor(localBoxOf(keys, level), rotation); toCorner != Vec2()) {
        keys.set("x", tidied(box.x - toCorner.x));
        keys.set("y", tidied(box.y - toCorner.y));
    }
}

} // namespace leapwright
