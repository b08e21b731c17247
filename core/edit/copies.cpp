#include "core/edit/copies.hpp"

#include "core/edit/links.hpp"
#include "core/edit/tilesets.hpp"
#include "core/elements/kind.hpp"

#include <boost/unordered/unordered_flat_map.hpp>

#include <algorithm>
#include <set>

namespace leapwright {
namespace {

using NewIds = boost::unordered_flat_map<ObjectId, ObjectId>;

/// Gives `to` the kind and the tileset that an object of `from` needs.
void bringAlong(Level& to, const Level& from, Object& object) {
    if (const UserKind* kind = from.findUserKind(object.kind);
        kind != nullptr && to.findUserKind(kind->name) == nullptr) {
        to.userKinds.push_back(*kind);
    }
    const Tile tile = tileOf(object);
    if (const Tileset* tileset = from.sourceOf(tile).tileset) {
        object.fields.set("tile", rebased(tile, tileset->firstTile, adoptTileset(to, *tileset)).bits);
    }
}

/// Whether a link out of the copy may stay as it is. `object` still has the id that it had when it was copied.
bool stillHolds(const Level& level, const Object& object, const Link& link) {
    const Object* target = level.objects.find(*link.target);
    if (target == nullptr || !mayLink(object, link, *target)) {
        return false;
    }
    return !isPairing(object, link) ||
           (level.objects.find(object.id) == nullptr && target->fields[link.property->name].isNull());
}

struct Reunion {
    ObjectId id;
    std::string property;
    ObjectId partner;
};

void relink(const Level& level, Object& object, const NewIds& newIds, bool atHome, std::vector<Reunion>& reunions) {
    for (const Link& link : linksOf(level, object)) {
        if (!link.target) {
            continue;
        }
        if (const auto inside = newIds.find(*link.target); inside != newIds.end()) {
            setLink(object, link, inside->second);
        } else if (!atHome || !stillHolds(level, object, link)) {
            setLink(object, link, std::nullopt);
        } else if (isPairing(object, link)) {
            reunions.push_back({newIds.at(object.id), link.property->name, *link.target});
        }
    }
}

} // namespace

Level copyOf(const Level& level, IdSpan ids) {
    Level copy;
    copy.cellSize = level.cellSize;
    copy.nextId = level.nextId;
    copy.layers.clear();
    for (const Layer& layer : level.layers) {
        if (layer.type == LayerType::Objects) {
            copy.layers.push_back({.id = layer.id, .name = layer.name});
        }
    }
    std::vector<Object> objects;
    forEachOf(level, ids, [&](const Object& object) { bringAlong(copy, level, objects.emplace_back(object)); });
    copy.objects.put(std::move(objects));
    return copy;
}

Level sampleOf(const Level& level, const std::string& kind, const Record& fields) {
    Level sample;
    Object object{.kind = kind, .fields = fields};
    const Kind* builtIn = findKind(kind);
    if (builtIn != nullptr) {
        object.box = Box::around({}, builtIn->isPoint ? Vec2{} : builtIn->size / 2);
    } else if (const UserKind* own = level.findUserKind(kind)) {
        sample.userKinds.push_back(*own);
        object.box = Box::around({}, own->isPoint ? Vec2{} : own->size / 2);
    } else {
        return sample;
    }
    const ObjectId first = sample.add(object);
    if (builtIn != nullptr && !builtIn->pairedBy.empty()) {
        object.box.x += 4 * builtIn->size.x;
        linkObjects(sample, first, builtIn->pairedBy, sample.add(object));
    }
    return sample;
}

std::vector<ObjectId> idsOf(const Level& level) {
    std::vector<ObjectId> ids;
    ids.reserve(level.objects.size());
    level.objects.forEach([&](const Object& object) { ids.push_back(object.id); });
    return ids;
}

std::vector<ObjectId> paste(Level& level, const Level& copy, const Pasting& how) {
    std::vector<const Object*> sources = copy.objects.inOrder();
    if (how.layer && copy.layers.size() > 1) {
        std::ranges::stable_sort(sources, {}, [&](const Object* object) { return copy.findLayer(object->layer); });
    }
    std::set<std::string_view> soleKinds;
    std::erase_if(sources, [&](const Object* object) {
        const Kind* kind = findKind(object->kind);
        return kind != nullptr && kind->single &&
               (!soleKinds.insert(kind->name).second || soleObjectOf(level, kind->name));
    });

    NewIds newIds;
    std::vector<ObjectId> ids;
    for (const Object* source : sources) {
        newIds[source->id] = ids.emplace_back(level.nextId++);
    }
    std::vector<Object> added;
    added.reserve(sources.size());
    std::vector<Reunion> reunions;
    double order = level.objects.nextOrder();
    for (const Object* source : sources) {
        Object& object = added.emplace_back(*source);
        bringAlong(level, copy, object);
        relink(level, object, newIds, how.atHome, reunions);
        object.id = newIds.at(source->id);
        object.box = withinLimits(object.box.moved(how.offset));
        object.layer = how.layer.value_or(object.layer);
        object.order = order++;
    }
    level.objects.put(std::move(added));
    for (const Reunion& reunion : reunions) {
        linkObjects(level, reunion.id, reunion.property, reunion.partner);
    }
    return ids;
}

std::optional<ObjectId> soleObjectOf(const Level& level, std::string_view kind) {
    std::optional<ObjectId> sole;
    if (const Kind* builtIn = findKind(kind); builtIn != nullptr && builtIn->single) {
        level.objects.forEach([&](const Object& object) {
            if (!sole && object.kind == kind) {
                sole = object.id;
            }
        });
    }
    return sole;
}

} // namespace leapwright
