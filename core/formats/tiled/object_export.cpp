#include "core/formats/tiled/object_export.hpp"

#include "core/elements/kind.hpp"
#include "core/formats/tiled/object_kind.hpp"
#include "core/formats/tiled/object_shape.hpp"
#include "core/formats/tiled/own_properties.hpp"
#include "core/formats/tiled/syntax/typed_property.hpp"
#include "core/formats/tiled/syntax/vocabulary.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace leapwright {
namespace {

constexpr ObjectId highestTiledId = INT32_MAX - 1;

/// The entry with another value, and still of its own type if the value fits that.
Record entryChangedTo(const Record& entry, const Value& value) {
    const std::string& type = entry["type"].text();
    const Value before = plainValueOf(entry);
    if (before == value) {
        return entry;
    }
    const bool fits = type == "object" ? value.isNumber() || value.isNull()
                                       : before.data().index() == value.data().index() && type != "list" &&
                                             (type != "int" || wholeNumberIn(value, INT32_MIN, INT32_MAX));
    if (!fits) {
        return typedEntry(entry["name"].text(), value);
    }
    return overlaid(without(entry, {"properties"}), {{"value", type == "object" ? Value(value.number()) : value}});
}

/// What an instance must say for itself.
Record differencesFrom(const Record& base, Record keys) {
    const List repeats = keys["@repeats"].list();
    const bool isResized = pairOf(keys, "width", "height") != pairOf(base, "width", "height");
    for (const auto& [name, value] : base) {
        const bool isSaid =
            std::ranges::contains(repeats, Value(name)) || (isResized && (name == "width" || name == "height"));
        const Value& usual = tiledDefaultsOf("object")[name];
        if (keys[name].isNull() && !usual.isNull() && (isSaid || usual != value)) {
            keys.set(name, usual);
        } else if (name != "properties" && keys[name] == value && !isSaid) {
            keys.erase(name);
        }
    }
    return keys;
}

/// Whether the field is in the object's keys already, or follows from them.
bool isInKeys(const Field& field, const Object& object, const Record& keys) {
    const std::string& name = field.name;
    if (name == "points" || name == "closed") {
        return object.kind == "polygon";
    }
    if (name == "name" || name == "rotation") {
        return keys[name] == field.value;
    }
    if (name == "tile" || name == "tile_size") {
        return !keys["gid"].isNull();
    }
    return name == keptKey || (name == "properties" && field.value.isRecord()) ||
           (name == "hidden" && field.value.flag()) ||
           (name == "text" && keys["text"].isRecord() && object.kind == "sign");
}

} // namespace

Object pickedStartAt(Vec2 place, LayerId layer) {
    return {.kind = "start",
            .box = Box::around(place, {}),
            .layer = layer,
            .fields = {{std::string(keptKey), Record{{"@picked", true}}}}};
}

const Object* findPickedStart(const Level& level) {
    const Record fields = pickedStartAt({}, 0).fields;
    const Object* picked = nullptr;
    level.objects.forEach(
        [&](const Object& object) { picked = object.fields == fields && object.kind == "start" ? &object : picked; });
    return picked;
}

ObjectExport::ObjectExport(const Level& level, const TerrainExport& terrain, const std::filesystem::path& file,
                           std::set<std::string>& losses)
    : level_(level), terrain_(terrain), losses_(losses), shift_(level.origin, file), tiles_(level),
      madeHere_(isMadeHere(level)), outlines_(hasOwnArt(level)) {
    for (const auto& [key, name] : keptIn(level.extra)["roles"].record()) {
        roles_[key] = findMapRole(name.text()).value_or(MapRole::Inherit);
    }
    const Object* picked = findPickedStart(level);
    const auto fallback = std::ranges::find(level.layers, LayerType::Objects, &Layer::type);
    std::set<LayerId> objectLayers;
    for (const Layer& layer : level.layers) {
        if (layer.type == LayerType::Objects) {
            objectLayers.insert(layer.id);
        }
    }
    for (const Object* object : level.objects.inOrder()) {
        const bool hasLayer = objectLayers.contains(object->layer) || fallback == level.layers.end();
        if (object != picked) {
            byLayer_[hasLayer ? object->layer : fallback->id].push_back(object);
        }
        if (object->id < 1 || object->id > highestTiledId) {
            newIds_[object->id] = 0;
        } else if (object != picked) {
            nextId_ = std::max(nextId_, object->id + 1);
        }
    }
    if (level.nextId <= highestTiledId) {
        nextId_ = std::max(nextId_, level.nextId - (picked != nullptr && picked->id + 1 == level.nextId ? 1 : 0));
    }
    ObjectId free = 1;
    for (auto& [id, inMap] : newIds_) {
        while (level.objects.find(free) != nullptr) {
            ++free;
        }
        inMap = free++;
        nextId_ = std::max(nextId_, free);
        losses.insert(fmt::format(
            "Tiled's ids run from 1 to {}; objects with others got new ones, and links follow them.", highestTiledId));
    }
}

ObjectId ObjectExport::idInMap(ObjectId id) const {
    const auto found = newIds_.find(id);
    return found == newIds_.end() ? id : found->second;
}

Value ObjectExport::linked(const Value& value, const Property* row) const {
    const bool isLink = row != nullptr && row->type == PropertyType::Link;
    const auto id = isLink ? wholeNumberIn(value, 0, highestObjectId) : std::nullopt;
    return id ? Value(idInMap(*id)) : value;
}

TiledObjects ObjectExport::objectsOf(const Layer& layer) {
    std::vector<const Object*>& objects = byLayer_[layer.id];
    if (const List& order = keptIn(layer.extra)["@order"].list(); !order.empty()) {
        boost::unordered_flat_map<double, std::size_t> places;
        for (const Value& id : order) {
            places.emplace(id.number(), places.size());
        }
        std::ranges::stable_sort(objects, {}, [&](const Object* object) {
            const auto found = places.find(static_cast<double>(object->id));
            return found == places.end() ? order.size() : found->second;
        });
    }
    return objectsFrom(objects.size(),
                       [this, &objects, &layer](std::size_t index) { return quickKeysOf(*objects[index], layer); });
}

List ObjectExport::theirEntriesOf(const Object& object, const Value& inherited) const {
    const Record& properties = object.fields["properties"].record();
    const UserKind* kind = properties.empty() ? nullptr : level_.findUserKind(object.kind);
    List entries;
    for (const auto& [name, value] : properties) {
        const Record* own = findProperty(keptIn(object.fields)["properties"], name);
        const Record* base = findProperty(inherited, name);
        const Property* row = findUserProperty(kind, name);
        if (name.starts_with(ownPrefix)) {
            losses_.insert(fmt::format("The property \"{}\" was left out, as such names are Leapwright's own.", name));
        } else if (own == nullptr && base == nullptr) {
            entries.emplace_back(typedEntry(name, linked(value, row), row));
        } else if (own != nullptr || plainValueOf(*base) != value) {
            entries.emplace_back(entryChangedTo(own != nullptr ? *own : *base, value));
        }
    }
    for (const Value& entry : inherited.list()) {
        if (const std::string& name = entry.record()["name"].text();
            properties.find(name) == nullptr && !keptIn(object.fields).empty()) {
            losses_.insert(fmt::format(
                "The property \"{}\" comes from a template or tile, so Tiled cannot remove it from one object.", name));
        }
    }
    return entries;
}

std::optional<std::string> ObjectExport::kindToState(const Object& object, const Record& keys, const Layer& layer) {
    const std::string& type = typeIn(keys);
    const UserKind* own = level_.findUserKind(object.kind);
    const bool madeUp = own != nullptr && isMadeUp(*own);
    std::string stated = madeUp ? "" : object.kind;
    if (madeHere_ && (findKind(type) != nullptr || (own != nullptr && !madeUp && type == object.kind))) {
        return type == object.kind ? std::nullopt : std::optional(stated);
    }
    const Marking marking =
        markingOfObject(clues_, keys, tiles_.of(tileIn(keys)), object.fields["properties"].record());
    const auto role = roles_.find(Subject{Subject::Type::Objects, layer.name, marking.mark}.key());
    if (role == roles_.end() || object.fields["outline"].flag() != (outlines_ && isMereShape(object))) {
        return stated;
    }
    const Vec2 size = boxOfKeys(keys, level_, {}).size();
    const std::string_view byRole = kindInRole(role->second, keys, size);
    const bool follows =
        byRole.empty() ? madeUp || plainKindOf(object, keys, type, size) == object.kind : byRole == object.kind;
    return follows ? std::nullopt : std::optional(stated);
}

void ObjectExport::addOurEntries(List& entries, const Object& object, const Record& keys, const Layer& layer) {
    const auto stated = kindToState(object, keys, layer);
    if (stated) {
        entries.emplace_back(ownEntry("kind", *stated));
    }
    const Kind* kind = object.fields.empty() ? nullptr : findKind(object.kind);
    for (const Field& field : object.fields) {
        if (field.name == "kind" || field.name == "json") {
            losses_.insert(fmt::format("The key \"{}\" of an object was left out.", field.name));
        } else if (!isInKeys(field, object, keys) && (field.name != "outline" || stated || madeHere_)) {
            const Property* row = kind != nullptr ? kind->findProperty(field.name) : nullptr;
            entries.emplace_back(ownEntry(field.name, linked(field.value, row), row));
        }
    }
}

Record ObjectExport::quickKeysOf(const Object& object, const Layer& layer) {
    const auto [x, y, width, height] = object.box;
    if (!object.fields.empty() || width == 0 || height == 0 || layer.offset != Vec2()) {
        return keysOf(object, layer);
    }
    const auto [needsMore, isNew] = bareBoxes_.try_emplace({layer.id, object.kind});
    if (isNew) {
        needsMore->second = !without(keysOf(object, layer), {"id", "type", "x", "y", "width", "height"}).empty();
    }
    if (needsMore->second) {
        return keysOf(object, layer);
    }
    std::vector<Field> fields;
    fields.reserve(6);
    fields.push_back({"id", idInMap(object.id)});
    fields.push_back({"type", object.kind});
    for (const auto& [name, number] : {std::pair("x", x), {"y", y}, {"width", width}, {"height", height}}) {
        fields.push_back({name, number});
    }
    return Record(std::move(fields));
}

Record ObjectExport::keysOf(const Object& object, const Layer& layer) {
    const Record& kept = keptIn(object.fields);
    const Tile tile{static_cast<std::uint32_t>(wholeNumberIn(object.fields["tile"], 0, UINT32_MAX).value_or(0))};
    const Value& type = kept["type"];

    std::vector<Field> first;
    first.reserve(8);
    first.push_back({"id", idInMap(object.id)});
    if (const Value& name = object.fields["name"]; !name.text().empty()) {
        first.push_back({"name", name});
    }
    if (type != Value("")) {
        first.push_back({"type", type.isText() ? type : Value(object.kind)});
    }
    if (!tile.empty()) {
        first.push_back({"gid", tile.bits});
    }
    Record keys = overlaid(Record(std::move(first)), without(kept, {"type", "properties", "id", "gid"}));
    setShapeKeys(keys, object, level_, layer.offset);
    if (object.fields["hidden"].flag()) {
        keys.set("visible", false);
    }
    if (keys["text"].isRecord() && object.kind == "sign") {
        keys.set("text", overlaid(keys["text"].record(), {{"text", object.fields["text"].text()}}));
    }

    // An object pasted from another level has no template here, and says everything itself.
    const Value& base = keptIn(level_.extra)["templates"].record()[kept["template"].text()];
    if (!base.isRecord()) {
        keys.erase("template");
    }
    List entries = theirEntriesOf(object, tiles_.propertiesUnder(base.record()["properties"], tile));
    addOurEntries(entries, object, keys, layer);
    setProperties(keys, std::move(entries));
    if (!tile.empty()) {
        keys.set("gid", terrain_.inMap(tile).bits);
    }
    if (base.isRecord()) {
        keys = differencesFrom(base.record(), std::move(keys));
    }
    if (kept.empty()) {
        return keys;
    }
    return shift_(std::move(keys));
}

} // namespace leapwright
