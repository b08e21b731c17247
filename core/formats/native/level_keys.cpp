#include "core/formats/native/level_keys.hpp"

#include "core/formats/io/paths.hpp"
#include "core/formats/limits.hpp"
#include "core/formats/native/tile_rows.hpp"

#include <fmt/format.h>

#include <limits>
#include <ranges>

namespace leapwright {
namespace {

constexpr double far = coordinateLimit;
constexpr double anyNumber = std::numeric_limits<double>::max();
constexpr double smallestCell = 0.001;
const Value required;
constexpr std::array edgeWords{"wall", "open", "wrap"};

void mapRole(Mapping& keys, std::optional<Role>& role) {
    Property row{.name = "role", .type = PropertyType::Choice, .initial = ""};
    for (const RoleInfo& info : roles) {
        row.choices.emplace_back(info.name);
    }
    Value word = role ? infoOf(*role).name : "";
    keys.value(row, word);
    const auto found = std::ranges::find(roles, word.text(), &RoleInfo::name);
    role = found == roles.end() ? std::nullopt : std::optional(found->role);
}

void mapRegion(Mapping& keys, std::optional<Box>& region) {
    Vec2 corner = region.value_or(Box()).corner();
    Vec2 size = region.value_or(Box()).size();
    keys.record("region", [&](Mapping& inner) {
        inner.pair("x", "y", corner, {}, -far, far);
        inner.pair("width", "height", size, {}, 0, far);
    });
    region = size == Vec2() ? std::nullopt : std::optional(Box{corner.x, corner.y, size.x, size.y});
}

void mapOutlines(Mapping& keys, std::vector<std::vector<Vec2>>& outlines) {
    List paths;
    for (const auto& outline : outlines) {
        if (!outline.empty()) {
            paths.push_back(pathOf(outline));
        }
    }
    Value held = paths.empty() ? Value() : Value(std::move(paths));
    keys.unchecked("outlines", held);
    const Property row{.name = "outlines", .type = PropertyType::Path};
    if (!held.isNull() && (!held.isList() || std::ranges::any_of(held.list(), [&](const Value& path) {
            return faultIn(row, path).has_value();
        }))) {
        keys.refuse({"outlines"}, "\"outlines\" must be a list of lists of [x, y] points");
    }
    outlines.assign_range(held.list() | std::views::transform(pointsOf));
}

void mapUserProperty(Mapping& keys, Property& property) {
    keys.text("name", property.name, required);
    keys.text("title", property.title);
    keys.choice("type", property.type, required, propertyTypeWords());
    keys.unchecked("default", property.initial);
    keys.text("unit", property.unit);
    const bool ranged = property.type == PropertyType::Number || property.type == PropertyType::Integer;
    keys.number("minimum", property.least, ranged ? -far : 0, -anyNumber, anyNumber);
    keys.number("maximum", property.most, ranged ? far : 0, -anyNumber, anyNumber);
    keys.text("help", property.help);

    Value choices = property.choices.empty() ? Value() : Value(List(property.choices.begin(), property.choices.end()));
    keys.unchecked("choices", choices);
    if (!choices.isNull() && !(choices.isList() && std::ranges::all_of(choices.list(), &Value::isText))) {
        keys.refuse({"choices"}, "\"choices\" must be a list of texts");
    }
    property.choices.assign_range(choices.list() | std::views::transform(&Value::text));
}

/// The parts of a level that refer to other files or share a limit.
class LevelParts {
public:
    explicit LevelParts(const std::filesystem::path& file) : file_(file) {}

    void path(Mapping& keys, std::string name, std::filesystem::path& held) const {
        std::string reference = held.empty() ? "" : referenceTo(held, file_);
        keys.text(std::move(name), reference);
        if (keys.reading()) {
            held = resolveReference(reference, file_);
        }
    }

    void image(Mapping& keys, std::string_view name, ImageFile& held) const {
        keys.record(name, [&](Mapping& inner) {
            path(inner, "file", held.path);
            inner.pair("width", "height", held.size, {}, 0, far);
            inner.colour("colour_key", held.colourKey);
        });
    }

    void art(Mapping& keys, LevelArt& held) const {
        keys.colour("background_colour", held.backgroundColour);
        image(keys, "background", held.background);
        image(keys, "hero", held.hero);
        keys.whole("hero_frames", held.heroFrames, 4, 1, 1024);
    }

    void userKind(Mapping& keys, UserKind& kind) const {
        keys.text("name", kind.name, required);
        keys.flag("point", kind.isPoint, false);
        keys.pair("width", "height", kind.size, {32, 32}, 0, far);
        keys.colour("colour", kind.colour, UserKind().colour);
        image(keys, "image", kind.image);
        // A Property has no room for unknown keys, so its kind holds them by its name.
        Record unknown = kind.extra["properties"].record();
        keys.each("properties", kind.properties, [&](Mapping& inner, Property& property) {
            mapUserProperty(inner, property);
            if (kind.properties.size() > limits::kinds) {
                inner.refuse({}, fmt::format("this kind has more properties than the limit of {}", limits::kinds));
            }
            Record extra = unknown[property.name].record();
            inner.rest(extra);
            if (!extra.empty()) {
                unknown.set(property.name, std::move(extra));
            }
        });
        keys.rest(kind.extra);
        if (!unknown.empty()) {
            kind.extra.set("properties", std::move(unknown));
        }
    }

    void tileset(Mapping& keys, Tileset& set) const {
        keys.text("name", set.name);
        keys.whole("first_tile", set.firstTile, required, 1, Tile::numberMask);
        keys.flag("built_in", set.builtIn, false);
        image(keys, "image", set.image);
        keys.number("tile_width", set.tileSize.x, required, 0, far);
        keys.number("tile_height", set.tileSize.y, required, 0, far);
        keys.whole("margin", set.margin, 0, 0, far);
        keys.whole("spacing", set.spacing, 0, -far, far);
        keys.whole("columns", set.columns, 0, 0, Tile::numberMask);
        keys.whole("tile_count", set.tileCount, 0, 0, Tile::numberMask);
        keys.pair("offset_x", "offset_y", set.drawOffset, {}, -far, far);

        std::vector<std::pair<int, TileInfo>> tiles(set.tiles.begin(), set.tiles.end());
        set.tiles.clear();
        keys.each("tiles", tiles, [&](Mapping& inner, std::pair<int, TileInfo>& tile) {
            inner.whole("index", tile.first, required, 0, Tile::numberMask);
            mapRole(inner, tile.second.role);
            mapOutlines(inner, tile.second.outlines);
            image(inner, "image", tile.second.image);
            mapRegion(inner, tile.second.region);
            inner.rest(tile.second.extra);
            if (!set.tiles.insert(std::move(tile)).second) {
                inner.refuse({"index"}, "an earlier tile of this set has the same index");
            }
        });
        keys.rest(set.extra);
    }

    void layer(Mapping& keys, Layer& held) {
        keys.whole("id", held.id, required, 0, highestLayerId);
        if (!layerIds_.insert(held.id).second) {
            keys.refuse({"id"}, fmt::format("two layers have the id {}", held.id));
        }
        keys.text("name", held.name);
        keys.choice("type", held.type, required, {"objects", "tiles", "image"});
        keys.flag("visible", held.visible, true);
        keys.flag("locked", held.locked, false);
        keys.number("opacity", held.opacity, 1, 0, 1);
        keys.pair("parallax_x", "parallax_y", held.parallax, {1, 1}, -far, far);
        keys.colour("tint", held.tint);
        keys.pair("offset_x", "offset_y", held.offset, {}, -far, far);
        keys.pair("cell_width", "cell_height", held.cellSize, {32, 32}, smallestCell, far);
        mapRole(keys, held.role);
        image(keys, "image", held.image);
        keys.flag("repeat_x", held.repeatX, false);
        keys.flag("repeat_y", held.repeatY, false);
        rows(keys, held);
        keys.rest(held.extra);
    }

private:
    void rows(Mapping& keys, Layer& layer) {
        Value held = layer.tiles.empty() ? Value() : Value(rowsOf(layer.tiles));
        keys.unchecked("rows", held);
        chunks_ += layer.tiles.chunks().size();
        if (!held.isNull() && !held.isList()) {
            keys.refuse({"rows"}, "\"rows\" must be a list");
        } else if (chunks_ > mostChunks) {
            keys.refuse({"rows"}, tooManyCells());
        } else if (keys.reading()) {
            auto tiles = tilesFromRows(held.list(), chunks_);
            if (!tiles) {
                return keys.refuse({"rows", tiles.error().path.front()}, tiles.error().cause);
            }
            layer.tiles = std::move(*tiles);
        }
    }

    const std::filesystem::path& file_;
    std::size_t chunks_ = 0;
    std::set<LayerId> layerIds_;
};

void mapBox(Mapping& keys, Box& box) {
    keys.number("x", box.x, required, -far, far);
    keys.number("y", box.y, required, -far, far);
    keys.number("width", box.width, required, 0, far);
    keys.number("height", box.height, required, 0, far);
}

void mapEdges(Mapping& keys, Edges& edges) {
    const std::vector<std::string> words(edgeWords.begin(), edgeWords.end());
    keys.choice("sides", edges.sides, "wall", words);
    keys.choice("top", edges.top, "open", words);
    keys.choice("bottom", edges.bottom, "open", words);
}

void mapTilesets(Mapping& keys, Level& level, const LevelParts& parts) {
    std::uint32_t previous = 0;
    keys.each("tilesets", level.tilesets, [&](Mapping& inner, std::shared_ptr<const Tileset>& shared) {
        Tileset set = shared ? *shared : Tileset();
        parts.tileset(inner, set);
        if (std::exchange(previous, set.firstTile) > set.firstTile) {
            inner.refuse({"first_tile"}, "tilesets must be in the order of their \"first_tile\"");
        }
        shared = std::make_shared<const Tileset>(std::move(set));
    });
}

} // namespace

Record recordOf(const Edges& edges) {
    const auto word = [](Edge edge) { return edgeWords[static_cast<std::size_t>(edge)]; };
    return {{"sides", word(edges.sides)}, {"top", word(edges.top)}, {"bottom", word(edges.bottom)}};
}

Record recordOf(const Box& box) {
    return {{"x", box.x}, {"y", box.y}, {"width", box.width}, {"height", box.height}};
}

void mapLevel(Mapping& keys, Level& level, const std::filesystem::path& file) {
    LevelParts parts(file);
    keys.record("bounds", [&](Mapping& inner) { mapBox(inner, level.bounds); });
    if (level.bounds.width == 0 || level.bounds.height == 0) {
        keys.refuse({"bounds"}, "the width and height of \"bounds\" must be more than 0");
    }
    keys.record("edges", [&](Mapping& inner) { mapEdges(inner, level.edges); });
    keys.number("cell_size", level.cellSize, 16, smallestCell, far);
    parts.path(keys, "origin", level.origin);
    keys.record("art", [&](Mapping& inner) { parts.art(inner, level.art); });

    std::set<std::string> kindNames;
    keys.each("kinds", level.userKinds, [&](Mapping& inner, UserKind& kind) {
        parts.userKind(inner, kind);
        if (level.userKinds.size() > limits::kinds) {
            inner.refuse({}, fmt::format("there are more kinds than the limit of {}", limits::kinds));
        }
        if (!kindNames.insert(kind.name).second) {
            inner.refuse({"name"}, fmt::format("two kinds have the name \"{:.60}\"", kind.name));
        }
    });
    mapTilesets(keys, level, parts);
    keys.each("layers", level.layers, [&](Mapping& inner, Layer& layer) { parts.layer(inner, layer); });
}

const std::vector<std::string>& propertyTypeWords() {
    static const std::vector<std::string> words{"number", "integer", "flag", "choice",
                                                "text",   "colour",  "link", "path"};
    return words;
}

} // namespace leapwright
