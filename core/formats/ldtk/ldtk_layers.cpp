#include "core/formats/ldtk/ldtk_layers.hpp"

#include "core/formats/ldtk/ldtk_entities.hpp"
#include "core/formats/ldtk/ldtk_numbers.hpp"
#include "core/formats/tiled/kept.hpp"
#include "core/formats/tiled/own_properties.hpp"
#include "core/formats/tiled/syntax/tile_data.hpp"

#include <boost/range/adaptor/reversed.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <fmt/format.h>

#include <algorithm>

namespace leapwright {
namespace {

/// LDtk stacks tiles in a cell, and nudges and fades them one by one. Here each way of doing so takes a layer.
struct TileSheet {
    Vec2 nudge;
    double alpha = 1;
    TileBlock block;
};
constexpr std::size_t mostSheetsALayer = 24;
constexpr std::int64_t highestIntGridValue = 65535;

bool hasLdtkTiles(const Value& layer) {
    return !layer.record()["gridTiles"].list().empty() || !layer.record()["autoLayerTiles"].list().empty();
}

bool hasIntGridValues(const Value& layer) {
    return !layer.record()["intGrid"].list().empty() ||
           std::ranges::any_of(layer.record()["intGridCsv"].list(),
                               [](const Value& value) { return value.number() != 0; });
}

class LdtkLayerReader {
public:
    LdtkLayerReader(const Record& level, const Record& project, std::vector<std::string>& warnings)
        : level_(level), definitions_(project["defs"].record()), warnings_(warnings), tilesets_(definitions_),
          entities_(level, tilesets_), hasArt_(std::ranges::any_of(level["layerInstances"].list(), hasLdtkTiles)),
          hasValues_(std::ranges::any_of(level["layerInstances"].list(), hasIntGridValues)) {}

    /// Returns why not, if the layer cannot be read.
    std::optional<std::string> add(const Record& layer) {
        if (auto fault = faultInLdtkNumbers(layer)) {
            return fault;
        }
        if (layer["__type"].text() == "Entities") {
            Record keys = keysOf(layer, "objectgroup");
            keys.set("draworder", "index");
            layers_.push_back({.keys = std::move(keys), .objects = objectsFrom(entities_.objectsOf(layer))});
            return std::nullopt;
        }
        if (!wholeNumberIn(layer["__gridSize"], 1, cellLimit)) {
            return "its \"__gridSize\" must be a whole number of pixels";
        }
        auto fault = layer["__type"].text() == "IntGrid" ? addValues(layer) : std::nullopt;
        fault = fault ? fault : addTiles(layer);
        return !fault && layers_.size() > mostTiledLayers ? tooManyLayersMessage() : fault;
    }

    /// As a tile object, since an image layer cannot be scaled.
    void addBackground() {
        const Record& placing = level_["__bgPos"].record();
        const List& crop = placing["cropRect"].list();
        if (level_["bgRelPath"].text().empty() || crop.size() != 4) {
            return;
        }
        const Vec2 corner = pairOf(placing["topLeftPx"]);
        const Vec2 scale = pairOf(placing["scale"], {1, 1});
        // What is cropped away is left in, and falls outside the level.
        const Vec2 pivot = pairOf(level_, "bgPivotX", "bgPivotY", {0.5, 0.5});
        const auto whole = [](double from, double kept, double share) {
            return std::round(kept + (share > 0 ? from / share : 0));
        };
        const Vec2 size{whole(crop[0].number(), crop[2].number(), pivot.x),
                        whole(crop[1].number(), crop[3].number(), pivot.y)};
        const Record object{{"gid", tilesets_.ofPicture(level_["bgRelPath"].text(), size).bits},
                            {"x", corner.x - crop[0].number() * scale.x},
                            {"y", corner.y + (size.y - crop[1].number()) * scale.y},
                            {"width", size.x * scale.x},
                            {"height", size.y * scale.y}};
        layers_.push_back({.keys = {{"type", "objectgroup"}, {"name", "Background"}, {"locked", true}},
                           .objects = objectsFrom({object})});
    }

    TiledDocument finish(double cellSize) {
        const Vec2 size = pairOf(level_, "pxWid", "pxHei");
        List properties = entities_.propertiesOf(level_);
        properties.emplace_back(ownEntry("name", level_["identifier"].text()));
        properties.emplace_back(ownEntry("bounds", Record{{"x", 0}, {"y", 0}, {"width", size.x}, {"height", size.y}}));
        Record keys{{"type", "map"},
                    {"width", std::ceil(size.x / cellSize)},
                    {"height", std::ceil(size.y / cellSize)},
                    {"tilewidth", cellSize},
                    {"tileheight", cellSize},
                    {"properties", std::move(properties)},
                    {"tilesets", tilesets_.take()}};
        setUnless(keys, "backgroundcolor", hasArt_ ? level_["__bgColor"].text() : "", "");
        return {std::move(keys), std::move(layers_)};
    }

private:
    Record keysOf(const Record& layer, const char* type, Vec2 nudge = {}, double alpha = 1) const {
        const Record& definition = findLdtkDefinition(definitions_["layers"], layer["layerDefUid"]);
        const Vec2 offset = pairOf(layer, "__pxTotalOffsetX", "__pxTotalOffsetY") + nudge;
        return {{"type", type},
                {"name", layer["__identifier"].text()},
                {"visible", layer["visible"].flag(true)},
                {"opacity", layer["__opacity"].number(1) * alpha},
                {"offsetx", offset.x},
                {"offsety", offset.y},
                {"parallaxx", 1 - definition["parallaxFactorX"].number()},
                {"parallaxy", 1 - definition["parallaxFactorY"].number()},
                {"@grid", List{layer["__gridSize"], layer["__gridSize"]}}};
    }

    OrCause<TileBlock> emptyBlockOf(const Record& layer) {
        return budget_.claim({{"width", layer["__cWid"]}, {"height", layer["__cHei"]}}).transform([](CellRange range) {
            return TileBlock{range, std::vector<Tile>(static_cast<std::size_t>(range.width) * range.height)};
        });
    }

    std::optional<std::string> addValues(const Record& layer) {
        auto block = emptyBlockOf(layer);
        if (!block) {
            return block.error();
        }
        const List& rows = layer["intGridCsv"].list();
        if (auto cause = rows.empty() ? std::nullopt : faultInTileCount(rows.size(), block->range)) {
            return cause;
        }
        // Early files list only the cells that have a value, and count values from 0.
        const List& early = layer["intGrid"].list();
        std::uint32_t highest = 1;
        for (std::size_t i = 0; i < (rows.empty() ? early : rows).size(); ++i) {
            const auto cell =
                wholeNumberIn(rows.empty() ? early[i].record()["coordId"] : Value(i), 0, std::ssize(block->tiles) - 1);
            const auto value = wholeNumberIn(rows.empty() ? Value(early[i].record()["v"].number(-2) + 1) : rows[i], 0,
                                             highestIntGridValue);
            if (!cell || !value) {
                return fmt::format("IntGrid value {} is not a whole number from 0 to {} within the layer", i + 1,
                                   highestIntGridValue);
            }
            block->tiles[*cell].bits = static_cast<std::uint32_t>(*value);
            highest = std::max(highest, block->tiles[*cell].bits);
        }
        const Record& definition = findLdtkDefinition(definitions_["layers"], layer["layerDefUid"]);
        const auto numbers = tilesets_.ofValues(definition, layer["__gridSize"].number(), highest);
        for (Tile& tile : block->tiles) {
            tile = tile.empty() ? tile : numbers.at(tile.bits - 1);
        }
        Record keys = keysOf(layer, "tilelayer");
        // Where tiles show the level, the values only say what collides.
        keys.set("visible", keys["visible"].flag() && !hasArt_);
        layers_.push_back({std::move(keys), {std::move(*block)}});
        return std::nullopt;
    }

    std::optional<std::string> addTiles(const Record& layer) {
        const List& tiles =
            layer["gridTiles"].list().empty() ? layer["autoLayerTiles"].list() : layer["gridTiles"].list();
        const auto numbers = tiles.empty() ? LdtkTilesets::Numbers() : tilesets_.ofSheet(layer["__tilesetDefUid"]);
        const double side = layer["__gridSize"].number();
        // LDtk draws a tile from its cell's top left, and Tiled from the bottom left.
        const double tileSide =
            findLdtkDefinition(definitions_["tilesets"], layer["__tilesetDefUid"])["tileGridSize"].number(side);
        std::vector<TileSheet> sheets;
        boost::unordered_flat_map<std::size_t, std::size_t> firstFreeSheet;
        std::size_t dropped = 0;
        for (const Value& listed : tiles) {
            const Vec2 place = pairOf(listed.record()["px"]);
            const Vec2 cell{std::clamp(std::floor(place.x / side), 0.0, std::max(layer["__cWid"].number() - 1, 0.0)),
                            std::clamp(std::floor(place.y / side), 0.0, std::max(layer["__cHei"].number() - 1, 0.0))};
            const Vec2 nudge = place - cell * side + Vec2{0, tileSide - side};
            const double alpha = listed.record()["a"].number(1);
            const auto index = static_cast<std::size_t>(
                wholeNumberIn(cell.y * layer["__cWid"].number() + cell.x, 0, INT32_MAX).value_or(0));
            std::size_t& first = firstFreeSheet[index];
            const auto fits = [&](const TileSheet& sheet) { return sheet.nudge == nudge && sheet.alpha == alpha; };
            const auto at =
                static_cast<std::size_t>(std::find_if(sheets.begin() + first, sheets.end(), fits) - sheets.begin());
            if (at == sheets.size() && at < mostSheetsALayer) {
                auto block = emptyBlockOf(layer);
                if (!block) {
                    return block.error();
                }
                sheets.push_back({nudge, alpha, std::move(*block)});
            }
            const Tile tile = numbers.atPixel(pairOf(listed.record()["src"]));
            if (at == sheets.size() || tile.empty() || index >= sheets[at].block.tiles.size()) {
                ++dropped;
                continue;
            }
            const auto flips = wholeNumberIn(listed.record()["f"], 0, 3).value_or(0);
            sheets[at].block.tiles[index] = {tile.bits | ((flips & 1) != 0 ? Tile::flipX : 0) |
                                             ((flips & 2) != 0 ? Tile::flipY : 0)};
            first = at + 1;
        }
        if (dropped > 0) {
            warnings_.push_back(fmt::format("{} tiles of the layer \"{}\" are not shown: they lie outside their "
                                            "tileset, or need more than {} layers to stack",
                                            dropped, layer["__identifier"].text(), mostSheetsALayer));
        }
        addSheets(layer, std::move(sheets));
        return std::nullopt;
    }

    void addSheets(const Record& layer, std::vector<TileSheet> sheets) {
        const std::string name = layer["__identifier"].text() + (layer["__type"].text() == "IntGrid" ? " tiles" : "");
        for (std::size_t i = 0; i < sheets.size(); ++i) {
            Record keys = keysOf(layer, "tilelayer", sheets[i].nudge, sheets[i].alpha);
            keys.set("name", i == 0 ? name : fmt::format("{} {}", name, i + 1));
            setUnless(keys, "class", hasValues_ ? "art" : "", "");
            layers_.push_back({std::move(keys), {std::move(sheets[i].block)}});
        }
    }

    const Record& level_;
    const Record& definitions_;
    std::vector<std::string>& warnings_;
    LdtkTilesets tilesets_;
    LdtkEntities entities_;
    bool hasArt_;
    bool hasValues_;
    CellBudget budget_;
    std::vector<TiledLayer> layers_;
};

} // namespace

Result<TiledDocument> tiledMapOfLdtk(const Record& level, const Record& project, const std::filesystem::path& file,
                                     std::vector<std::string>& warnings) {
    const std::string place = fmt::format("level \"{}\"", level["identifier"].text());
    const List& layers = level["layerInstances"].list();
    if (!level["layerInstances"].isList() || !level["pxWid"].isNumber() || !level["pxHei"].isNumber()) {
        return failure(file, place, R"(it needs the list "layerInstances" and the numbers "pxWid" and "pxHei")");
    }
    if (layers.size() >= mostTiledLayers) {
        return failure(file, place, tooManyLayersMessage());
    }
    LdtkLayerReader reader(level, project, warnings);
    reader.addBackground();
    for (const Value& layer : boost::adaptors::reverse(layers)) {
        if (const auto cause = reader.add(layer.record())) {
            return failure(file, fmt::format("{}, layer \"{}\"", place, layer.record()["__identifier"].text()), *cause);
        }
    }
    auto ground = std::ranges::find_if(layers, hasIntGridValues);
    ground = ground != layers.end() ? ground : std::ranges::find_if(layers, hasLdtkTiles);
    constexpr double usualCell = 16;
    return reader.finish(std::max(ground != layers.end() ? ground->record()["__gridSize"].number()
                                                         : project["defaultGridSize"].number(usualCell),
                                  1.0));
}

} // namespace leapwright
