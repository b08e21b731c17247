#include "core/formats/tiled/layer_import.hpp"

#include "core/formats/tiled/kept.hpp"
#include "core/formats/tiled/map_grid.hpp"
#include "core/formats/tiled/object_picture.hpp"
#include "core/formats/tiled/object_shape.hpp"
#include "core/formats/tiled/own_properties.hpp"
#include "core/formats/tiled/picture_files.hpp"
#include "core/formats/tiled/syntax/typed_property.hpp"
#include "core/formats/tiled/terrain_sheet.hpp"

#include <algorithm>

namespace leapwright {

Tile unjoined(Tile tile, const Level& level) {
    const TileSource source = level.sourceOf(tile);
    if (source.tileset == nullptr || !source.tileset->builtIn) {
        return tile;
    }
    return {tile.bits - source.index + static_cast<std::uint32_t>(roleOfTerrainTile(source.index))};
}

LayerId LayerImport::freeId(const Value& tiledId) const {
    auto id =
        static_cast<LayerId>(wholeNumberIn(tiledId, 1, highestLayerId + 1).value_or(std::ssize(level_.layers) + 1) - 1);
    while (level_.findLayer(id) != nullptr) {
        id = (id + 1) % (highestLayerId + 1);
    }
    return id;
}

void LayerImport::ensureObjectLayer() {
    if (!std::ranges::contains(level_.layers, LayerType::Objects, &Layer::type)) {
        Layer layer{.id = freeId({})};
        keep(layer.extra, {{"@added", true}, {"draworder", "index"}});
        level_.layers.push_back(std::move(layer));
        sources_.emplace_back();
    }
}

std::optional<std::string> LayerImport::addTiles(Layer& layer, TiledLayer& source, Vec2 cellSize) {
    if (std::ranges::any_of(level_.tilesets, &Tileset::builtIn)) {
        for (TileBlock& block : source.blocks) {
            std::ranges::transform(block.tiles, block.tiles.begin(),
                                   [&](Tile tile) { return tile.empty() ? tile : unjoined(tile, level_); });
        }
    }
    const Vec2 grid = pairOf(source.keys["@grid"], pairOf(map_, "tilewidth", "tileheight"));
    return fillTileLayer(layer, source.blocks, grid, cellSize, chunks_);
}

Result<> LayerImport::addLeaf(TiledLayer source, Record kept, const LayerLook& look, const Marking& marking) {
    const SplitProperties properties = splitProperties(kept["properties"]);
    Layer layer{.id = freeId(kept["id"]), .name = kept["name"].text(), .extra = extraIn(properties)};
    look.applyTo(layer);
    setUnless(kept, "properties", properties.theirs, List());
    std::optional<std::string> fault;
    if (const std::string& type = source.keys["type"].text(); type == "tilelayer") {
        layer.type = LayerType::Tiles;
        fault = addTiles(layer, source, pairOf(properties.ours["cell_size"]));
        kept = without(kept, {"x", "y", "width", "height", "@grid"});
    } else if (type == "imagelayer") {
        layer.type = LayerType::Image;
        layer.image = imageIn(withPictureSize(kept, file_), file_);
        layer.repeatX = kept["repeatx"].flag();
        layer.repeatY = kept["repeaty"].flag();
        kept =
            without(kept, {"x", "y", "image", "imagewidth", "imageheight", "transparentcolor", "repeatx", "repeaty"});
    }
    const bool isInRange = isWithinLimits({look.offset.x, look.offset.y, layer.image.size.x, layer.image.size.y}) &&
                           isWithinLimits({look.parallax.x, look.parallax.y, layer.cellSize.x, layer.cellSize.y});
    if (fault || !isInRange) {
        return failure(file_, placeOfLayer(source.keys),
                       fault.value_or("its offset, parallax or size is out of range"));
    }
    // An old layer has no id, but must not pass for one that was made here.
    kept.set("id", kept["id"].number());
    keep(layer.extra, without(kept, {"name", "type"}));
    level_.layers.push_back(std::move(layer));
    sources_.push_back({std::move(source.objects), marking, properties.ours["role"].text()});
    return {};
}

Result<> LayerImport::add(std::vector<TiledLayer> layers, const Value& group, const LayerLook& look,
                          const Marking& marking) {
    std::erase_if(layers, [](const TiledLayer& layer) { return isPictureOfObjects(layer.keys); });
    for (TiledLayer& source : layers) {
        const LayerLook combined = LayerLook::of(source.keys).within(look);
        const Record properties = plainProperties(splitProperties(source.keys["properties"]).theirs);
        Marking own = clues_.ofLayer({source.keys["class"].text(), source.keys["name"].text(), properties},
                                     combined.parallax != Vec2{1, 1});
        own.byGroup = own.convention == nullptr;
        own.convention = own.byGroup ? marking.convention : own.convention;

        Record kept = source.keys;
        setUnless(kept, "@parent", group, {});
        Result<> added;
        if (source.keys["type"].text() == "group") {
            if (source.layers.empty()) {
                kept.set("@after", level_.layers.empty() ? -1 : level_.layers.back().id);
            }
            groups_.emplace_back(std::move(kept));
            added = add(std::move(source.layers), groups_.size() - 1, combined, own);
        } else {
            // Outside a group the level's own values say it all.
            added = addLeaf(std::move(source), group.isNull() ? withoutLook(kept) : kept, combined, own);
        }
        if (!added) {
            return added;
        }
    }
    return {};
}

} // namespace leapwright
