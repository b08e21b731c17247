#include "core/formats/ldtk/ldtk_entities.hpp"

#include "core/formats/tiled/kept.hpp"
#include "core/formats/tiled/own_properties.hpp"
#include "core/formats/tiled/syntax/typed_property.hpp"

#include <boost/range/adaptor/reversed.hpp>

namespace leapwright {

LdtkEntities::LdtkEntities(const Record& level, LdtkTilesets& tilesets) : tilesets_(tilesets) {
    int id = 1;
    const List& layers = level["layerInstances"].list();
    for (const Value& layer : boost::adaptors::reverse(layers)) {
        for (const Value& entity : layer.record()["entityInstances"].list()) {
            idsByIid_[entity.record()["iid"].text()] = id++;
        }
    }
}

Record LdtkEntities::entryOf(const Record& field) const {
    const std::string& name = field["__identifier"].text();
    const std::string& type = field["__type"].text();
    const Value& value = field["__value"];
    const auto as = [&](const char* tiledType, const Value& held) {
        return Record{{"name", name}, {"type", tiledType}, {"value", held}};
    };
    if (type == "Float" && value.isNumber()) {
        return as("float", value);
    }
    if ((type == "Color" || type == "FilePath") && value.isText()) {
        return as(type == "Color" ? "color" : "file", value);
    }
    // A reference into another level stays as LDtk wrote it.
    const auto target = idsByIid_.find(value.record()["entityIid"].text());
    return type == "EntityRef" && value.isRecord() && target != idsByIid_.end() ? as("object", target->second)
                                                                                : typedEntry(name, value);
}

List LdtkEntities::propertiesOf(const Record& owner) const {
    List entries;
    for (const Value& field : owner["fieldInstances"].list()) {
        if (entries.size() < mostTiledKeys) {
            entries.emplace_back(entryOf(field.record()));
        }
    }
    // Games find entities and levels by it.
    if (owner["iid"].isText() && findProperty(entries, "iid") == nullptr) {
        entries.emplace_back(typedEntry("iid", owner["iid"]));
    }
    return entries;
}

List LdtkEntities::objectsOf(const Record& layer) {
    List objects;
    for (const Value& listed : layer["entityInstances"].list()) {
        const Record& entity = listed.record();
        const double cell = layer["__gridSize"].number();
        const Vec2 size = pairOf(entity, "width", "height", {cell, cell});
        const Vec2 pivot = pairOf(entity["__pivot"]);
        const Vec2 corner = pairOf(entity["px"]) - Vec2{pivot.x * size.x, pivot.y * size.y};
        const Tile tile = tilesets_.ofRectangle(entity["__tile"].record());
        Record keys{{"id", nextId_++},
                    {"type", entity["__identifier"].text()},
                    {"x", corner.x},
                    {"y", corner.y + (tile.empty() ? 0 : size.y)},
                    {"width", size.x},
                    {"height", size.y},
                    {"properties", propertiesOf(entity)}};
        setUnless(keys, "gid", tile.bits, 0);
        objects.emplace_back(std::move(keys));
    }
    return objects;
}

} // namespace leapwright
