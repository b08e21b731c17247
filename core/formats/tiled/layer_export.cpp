#include "core/formats/tiled/layer_export.hpp"

#include "core/formats/tiled/own_properties.hpp"
#include "core/formats/tiled/picture_files.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace leapwright {
namespace {

std::optional<std::int64_t> tiledIdOf(const Value& id) {
    return wholeNumberIn(id, 1, INT32_MAX - 2 * mostTiledLayers);
}

} // namespace

LayerExport::LayerExport(const Level& level, const Record& map, const std::filesystem::path& file,
                         std::set<std::string>& losses)
    : level_(level), map_(map), file_(file), losses_(losses), shift_(level.origin, file),
      groups_(keptIn(level.extra)["groups"].list()), nextId_(tiledIdOf(map["nextlayerid"]).value_or(1)) {
    const bool isNewMap = keptIn(level.extra)["map"].isNull();
    for (const Layer& layer : level.layers) {
        nextId_ = std::max(nextId_, tiledIdOf(isNewMap ? layer.id + 1 : keptIn(layer.extra)["id"]).value_or(0) + 1);
    }
    for (const Value& group : groups_) {
        nextId_ = std::max(nextId_, tiledIdOf(group.record()["id"]).value_or(0) + 1);
    }
}

Value LayerExport::freeId(const Value& wanted) {
    const auto id = tiledIdOf(wanted);
    return id && takenIds_.insert(*id).second ? *id : nextId_++;
}

std::vector<std::size_t> LayerExport::pathTo(const Value& group) const {
    std::vector<std::size_t> path;
    auto index = wholeNumberIn(group, 0, std::ssize(groups_) - 1);
    for (; index && std::ssize(path) < limits::nesting;
         index = wholeNumberIn(groups_[*index].record()["@parent"], 0, *index - 1)) {
        path.insert(path.begin(), *index);
    }
    return path;
}

std::vector<TiledLayer>& LayerExport::open(const std::vector<std::size_t>& path) {
    const auto shared = static_cast<std::size_t>(std::ranges::mismatch(path, openPath_).in1 - path.begin());
    std::vector<TiledLayer>* list = &layers_;
    for (std::size_t depth = 0; depth < path.size(); ++depth) {
        if (depth >= shared) {
            const Record& kept = groups_[path[depth]].record();
            list->push_back({overlaid(shift_(kept), {{"type", "group"}, {"id", freeId(kept["id"])}})});
            written_.insert(path[depth]);
        }
        list = &list->back().layers;
    }
    openPath_ = path;
    return *list;
}

/// With no layer, adds those whose layer is gone.
void LayerExport::addEmptyGroupsAfter(std::optional<LayerId> layer) {
    for (std::size_t i = 0; i < groups_.size(); ++i) {
        const Value& after = groups_[i].record()["@after"];
        if (after.isNumber() && !written_.contains(i) && (!layer || after == Value(*layer))) {
            open(pathTo(i));
        }
    }
}

Record LayerExport::keysOf(const Layer& layer, const std::vector<std::size_t>& path) {
    constexpr std::array types{"objectgroup", "tilelayer", "imagelayer"};
    const Record kept = shift_(keptIn(layer.extra));
    const bool isNewMap = keptIn(level_.extra)["map"].isNull();
    const Record identity{{"id", freeId(isNewMap ? layer.id + 1 : kept["id"])},
                          {"name", layer.name},
                          {"type", types[static_cast<std::size_t>(layer.type)]}};
    Record keys = overlaid(identity, without(kept, {"id", "name", "type"}));
    List entries = kept["properties"].list();
    if (layer.type == LayerType::Tiles) {
        keys = overlaid(std::move(keys), {{"width", map_["width"]}, {"height", map_["height"]}});
        entries.emplace_back(ownEntry("role", infoOf(mapRoleOf(layer.role)).name));
        if (layer.cellSize != pairOf(map_, "tilewidth", "tileheight")) {
            entries.emplace_back(ownEntry("cell_size", listOf(layer.cellSize)));
        }
    } else if (layer.type == LayerType::Image) {
        setImage(keys, layer.image, file_);
        setUnless(keys, "repeatx", layer.repeatX, false);
        setUnless(keys, "repeaty", layer.repeatY, false);
    } else if (kept.empty()) {
        keys.set("draworder", "index");
    }
    addExtraEntry(entries, layer.extra);
    setProperties(keys, std::move(entries));

    LayerLook group;
    for (const std::size_t index : path) {
        group = LayerLook::of(groups_[index].record()).within(group);
    }
    if (!setLook(keys, LayerLook::of(layer), group)) {
        losses_.insert(
            fmt::format("The layer \"{}\" is in a group that hides, fades or tints it in Tiled.", layer.name));
    }
    return keys;
}

Result<std::vector<TiledLayer>> LayerExport::layers(const TerrainExport& terrain, ObjectExport& objects) {
    CellBudget budget;
    addEmptyGroupsAfter(-1);
    for (const Layer& layer : level_.layers) {
        TiledLayer made{.objects = layer.type == LayerType::Objects ? objects.objectsOf(layer) : TiledObjects()};
        if (keptIn(layer.extra)["@added"].flag() && made.objects.count == 0) {
            continue;
        }
        const auto path = pathTo(keptIn(layer.extra)["@parent"]);
        std::vector<TiledLayer>& list = open(path);
        made.keys = keysOf(layer, path);
        if (layer.type == LayerType::Tiles) {
            auto blocks = blocksOf(layer, map_, terrain, budget);
            if (!blocks) {
                return failure(file_, placeOfLayer(made.keys), blocks.error());
            }
            made.blocks = std::move(*blocks);
        }
        list.push_back(std::move(made));
        addEmptyGroupsAfter(layer.id);
    }
    addEmptyGroupsAfter({});
    return std::move(layers_);
}

} // namespace leapwright
