#include "core/formats/exports/game_data.hpp"

#include "core/elements/kind.hpp"
#include "core/formats/native/header.hpp"
#include "core/formats/native/level_keys.hpp"
#include "core/formats/native/tuning_file.hpp"
#include "core/formats/tiled/kept.hpp"
#include "core/formats/tiled/syntax/typed_property.hpp"
#include "core/level/tile_shapes.hpp"

#include <fmt/format.h>

#include <ranges>
#include <tuple>

namespace leapwright {
namespace {

Record withDefaults(Record values, std::span<const Property> properties) {
    for (const Property& property : properties) {
        if (values.find(property.name) == nullptr) {
            values.set(property.name, property.initial);
        }
    }
    return values;
}

/// Of what is kept for the way back to Tiled, a game needs only the class that the map gave the object.
Record fieldsForGame(const Object& object) {
    Record fields = object.fields;
    if (const Value& type = keptIn(object.fields)["type"]; !type.text().empty() && fields.find("class") == nullptr) {
        fields.set("class", type);
    }
    fields.erase(keptKey);
    fields.erase("outline");
    return fields;
}

Object filledIn(const Level& level, Object object) {
    object.fields = fieldsForGame(object);
    if (const Kind* kind = findKind(object.kind)) {
        object.fields = withDefaults(std::move(object.fields), kind->properties);
    } else if (const UserKind* own = level.findUserKind(object.kind); own != nullptr && !own->properties.empty()) {
        if (const Value& given = object.fields["properties"]; given.isNull() || given.isRecord()) {
            object.fields.set("properties", withDefaults(given.record(), own->properties));
        }
    }
    return object;
}

bool isFixedSolidBox(const Object& object) {
    return (object.kind == "platform" && !isTilted(object)) || object.kind == "ice" || object.kind == "conveyor";
}

/// Joins boxes that continue each other along one axis, as those of neighbouring chunks do.
void joinAlong(std::vector<Object>& shapes, double Box::* along, double Box::* length, double Box::* across,
               double Box::* breadth) {
    const auto lane = [&](const Object& shape) { return std::pair(shape.box.*across, shape.box.*breadth); };
    std::ranges::stable_sort(shapes, {}, [&](const Object& shape) { return std::pair(lane(shape), shape.box.*along); });
    std::vector<Object> kept;
    for (Object& shape : shapes) {
        Object* last = kept.empty() ? nullptr : &kept.back();
        if (last != nullptr && lane(*last) == lane(shape) && last->box.*along + last->box.*length == shape.box.*along) {
            last->box.*length += shape.box.*length;
        } else {
            kept.push_back(std::move(shape));
        }
    }
    shapes = std::move(kept);
}

void addTileShapes(const Level& level, GameData& game) {
    std::vector<Object> solids;
    for (const Layer& layer : level.layers) {
        for (const TileGrid::Chunk& chunk : layer.tiles.chunks()) {
            for (Object& shape : shapesOfChunk(level, layer, chunk.place)) {
                (isFixedSolidBox(shape) ? solids : game.objects).push_back(filledIn(level, std::move(shape)));
            }
        }
    }
    joinAlong(solids, &Box::x, &Box::width, &Box::y, &Box::height);
    joinAlong(solids, &Box::y, &Box::height, &Box::x, &Box::width);
    game.platforms.append_range(solids | std::views::as_rvalue);
}

std::vector<std::string> gameLossesOf(const Level& level) {
    std::vector<std::string> losses;
    const auto noteLayers = [&](std::string_view what, auto has) {
        std::vector<std::string> names;
        for (const Layer& layer : level.layers) {
            if (has(layer)) {
                names.push_back('"' + layer.name + '"');
            }
        }
        if (!names.empty()) {
            losses.push_back(fmt::format("{}: {}.", what, fmt::join(names, ", ")));
        }
    };
    noteLayers("Tile layers keep their shapes for play, but not their tiles or art",
               [](const Layer& layer) { return !layer.tiles.empty(); });
    noteLayers("The pictures of image layers are left out", [](const Layer& layer) { return !layer.image.empty(); });
    const auto note = [&](bool lost, const char* what) {
        if (lost) {
            losses.emplace_back(what);
        }
    };
    note(level.layers != Level().layers, "The layers' names and settings are left out; objects keep their layer's id.");
    note(std::ranges::any_of(level.tilesets, [](const auto& set) { return !set->builtIn; }),
         "The tilesets are left out.");
    note(level.art != LevelArt(), "The level's own background and hero art is left out.");
    note(!level.userKinds.empty(),
         "The definitions of your own kinds are left out; their objects keep every property.");
    std::vector<std::string_view> names;
    for (const auto& [name, value] : level.extra) {
        if (name != keptKey && !(name == "properties" && value.isRecord())) {
            names.push_back(name);
        }
    }
    if (!names.empty()) {
        losses.push_back(fmt::format("The level's other keys are left out: {}.", fmt::join(names, ", ")));
    }
    return losses;
}

Record withIdAndFields(Record record, const Object& object) {
    if (object.fields.empty()) {
        return record;
    }
    record.set("id", object.id);
    return joined(record, object.fields);
}

/// The level's own "properties", with those of the map that it came from.
Record propertiesOf(const Level& level) {
    return plainProperties(keptIn(level.extra)["map"].record()["properties"].list(),
                           level.extra["properties"].record());
}

void addBoxesWithinPolygons(GameData& game) {
    std::vector<Piece> pieces;
    for (const Object& object : game.objects) {
        if (object.kind == "polygon" && valueOf(object, "closed").flag()) {
            findKind(object.kind)->build(object, pieces);
        }
    }
    for (const Piece& piece : pieces) {
        if (piece.body == Body::Solid) {
            game.platforms.push_back({piece.id, "polygon", piece.extent});
        }
    }
}

} // namespace

GameData gameDataOf(const Level& level) {
    GameData game{.head = headerOf("game"), .losses = gameLossesOf(level)};
    const Object* start = nullptr;
    level.objects.forEach(
        [&](const Object& object) { start = start == nullptr && object.kind == "start" ? &object : start; });

    game.head.set("name", level.name);
    game.head.set("bounds", recordOf(level.bounds));
    game.head.set("edges", recordOf(level.edges));
    setUnless(game.head, "properties", propertiesOf(level), Record());
    game.head.set("tuning", valuesOf(level.tuning));
    game.head.set("start", start != nullptr
                               ? withIdAndFields({{"x", start->box.x}, {"y", start->box.y}}, filledIn(level, *start))
                               : Value());

    for (const Object* object : level.objects.inOrder()) {
        const bool isPlain = object->kind == "platform";
        if (isFixedSolidBox(*object)) {
            game.platforms.push_back({object->id, object->kind, uprightBoxOf(*object), object->layer, 0,
                                      isPlain ? fieldsForGame(*object) : Record()});
            game.platforms.back().fields.erase("rotation");
        }
        if ((!isPlain || isTilted(*object)) && object != start) {
            game.objects.push_back(filledIn(level, *object));
        }
    }
    addTileShapes(level, game);
    addBoxesWithinPolygons(game);
    return game;
}

bool isTilted(const Object& object) {
    return object.kind == "platform" && std::fmod(object.fields["rotation"].number(), 90) != 0;
}

Record platformRecord(const Object& platform) {
    return withIdAndFields(recordOf(platform.box), platform);
}

} // namespace leapwright
