#pragma once

#include "core/formats/import/conventions.hpp"
#include "core/formats/tiled/layer_look.hpp"
#include "core/formats/tiled/syntax/document.hpp"
#include "core/level/level.hpp"

#include <utility>

namespace leapwright {

/// What one of a level's layers has yet to take from its map.
struct LayerSource {
    TiledObjects objects;
    Marking marking;
    /// The role that the map states for it, or empty.
    std::string role;
};

/// Flattens a map's layers into a level that has its tilesets and no layers yet.
class LayerImport {
public:
    LayerImport(Level& level, const Record& map, const std::filesystem::path& file)
        : level_(level), map_(map), file_(file) {}

    Result<> add(std::vector<TiledLayer> layers) { return add(std::move(layers), {}, {}, {}); }
    /// Adds a layer for objects if the map has none. It goes back only if it comes to hold some.
    void ensureObjectLayer();

    /// One for each of the level's layers.
    std::span<const LayerSource> sources() const { return sources_; }
    /// The objects hold on to the text of their file, so they are handed over to be let go once read.
    TiledObjects takeObjects(std::size_t layer) { return std::exchange(sources_[layer].objects, {}); }
    /// The keys of each group, with the index of its "@parent". An empty one comes "@after" the layer with that id.
    const List& groups() const { return groups_; }

private:
    Result<> add(std::vector<TiledLayer> layers, const Value& group, const LayerLook& look, const Marking& marking);
    Result<> addLeaf(TiledLayer source, Record kept, const LayerLook& look, const Marking& marking);
    std::optional<std::string> addTiles(Layer& layer, TiledLayer& source, Vec2 cellSize);
    LayerId freeId(const Value& tiledId) const;

    Level& level_;
    const Record& map_;
    const std::filesystem::path& file_;
    ClueReader clues_;
    std::vector<LayerSource> sources_;
    List groups_;
    std::size_t chunks_ = 0;
};

/// A tile of a map's terrain sheet as the built-in tile that it stands for; any other as it is.
Tile unjoined(Tile tile, const Level& level);

} // namespace leapwright
