#include "core/edit/objects.hpp"

#include "core/edit/links.hpp"
#include "core/elements/kind.hpp"

#include <algorithm>
#include <bitset>

namespace leapwright {
namespace {

constexpr Vec2 sizeOfUnknownPoint{16, 16};

Vec2 artSizeOf(const Level& level, const Object& point) {
    if (const Kind* kind = findKind(point.kind)) {
        return kind->size;
    }
    const UserKind* own = level.findUserKind(point.kind);
    return own != nullptr ? own->size : sizeOfUnknownPoint;
}

} // namespace

bool isPoint(const Object& object) {
    return object.box.size() == Vec2{};
}

Box footprintOf(const Level& level, const Object& object) {
    if (!isPoint(object)) {
        return uprightBoxOf(object);
    }
    const std::vector<Vec2> corners = cornersOf(object);
    if (corners.empty()) {
        return Box::around(object.box.corner(), artSizeOf(level, object) / 2);
    }
    return Box::holding(corners).moved(object.box.corner());
}

Box snappingBoxOf(const Level& level, const Object& object) {
    if (object.kind == "start") {
        return Box::around(object.box.corner(), Vec2{level.tuning.playerWidth, level.tuning.playerHeight} / 2);
    }
    return isPoint(object) && cornersOf(object).empty() ? object.box : footprintOf(level, object);
}

std::vector<Vec2> cornersOf(const Object& object) {
    const Kind* kind = findKind(object.kind);
    const bool hasCorners = kind != nullptr && kind->findProperty(cornersProperty) != nullptr;
    return pointsOf(hasCorners ? valueOf(object, cornersProperty) : object.fields[cornersProperty]);
}

std::optional<Box> boundsOf(const Level& level, IdSpan ids) {
    std::optional<Box> bounds;
    forEachOf(level, ids, [&](const Object& object) {
        const Box footprint = footprintOf(level, object);
        bounds = bounds ? bounds->united(footprint) : footprint;
    });
    return bounds;
}

bool isEditable(const Layer* layer) {
    return layer != nullptr && layer->visible && !layer->locked;
}

std::vector<ObjectId> editableObjects(const Level& level) {
    std::bitset<highestLayerId + 1> editable;
    for (const Layer& layer : level.layers) {
        editable[layer.id] = isEditable(&layer);
    }
    std::vector<ObjectId> ids;
    level.objects.forEach([&](const Object& object) {
        if (editable[object.layer]) {
            ids.push_back(object.id);
        }
    });
    return ids;
}

Box withinLimits(const Box& box) {
    const double width = std::min(box.width, coordinateLimit);
    const double height = std::min(box.height, coordinateLimit);
    return {std::clamp(box.x, -coordinateLimit, coordinateLimit - width),
            std::clamp(box.y, -coordinateLimit, coordinateLimit - height), width, height};
}

void changeObjects(Level& level, IdSpan ids, const std::function<void(Object&)>& change) {
    std::vector<Object> changed;
    changed.reserve(ids.size());
    forEachOf(level, ids, [&](const Object& object) { change(changed.emplace_back(object)); });
    level.objects.put(std::move(changed));
}

void moveObjects(Level& level, IdSpan ids, Vec2 by) {
    if (by != Vec2{}) {
        changeObjects(level, ids, [by](Object& object) { object.box = withinLimits(object.box.moved(by)); });
    }
}

void removeObjects(Level& level, IdSpan ids) {
    level.objects.erase(ids);
    std::vector<Object> unlinked;
    level.objects.forEach([&](const Object& object) {
        const auto leadsToRemoved = [&](const Link& link) {
            return link.target && std::ranges::binary_search(ids, *link.target);
        };
        if (object.fields.empty()) {
            return;
        }
        if (const std::vector<Link> links = linksOf(level, object); std::ranges::any_of(links, leadsToRemoved)) {
            Object& copy = unlinked.emplace_back(object);
            for (const Link& link : links) {
                if (leadsToRemoved(link)) {
                    setLink(copy, link, std::nullopt);
                }
            }
        }
    });
    level.objects.put(std::move(unlinked));
}

} // namespace leapwright
