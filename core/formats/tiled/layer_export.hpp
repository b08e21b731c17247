#pragma once

#include "core/formats/tiled/layer_look.hpp"
#include "core/formats/tiled/map_grid.hpp"
#include "core/formats/tiled/object_export.hpp"
#include "core/formats/tiled/path_shift.hpp"

namespace leapwright {

/// Puts a level's layers back into the groups that they came from.
class LayerExport {
public:
    /// `map` has been fitted to the level.
    LayerExport(const Level& level, const Record& map, const std::filesystem::path& file,
                std::set<std::string>& losses);

    Result<std::vector<TiledLayer>> layers(const TerrainExport& terrain, ObjectExport& objects);
    std::int64_t nextId() const { return nextId_; }

private:
    /// The indexes of a group and those around it, outermost first.
    std::vector<std::size_t> pathTo(const Value& group) const;
    /// The list of the innermost group, opening those that are not the last ones written.
    std::vector<TiledLayer>& open(const std::vector<std::size_t>& path);
    void addEmptyGroupsAfter(std::optional<LayerId> layer);
    Value freeId(const Value& wanted);
    Record keysOf(const Layer& layer, const std::vector<std::size_t>& path);

    const Level& level_;
    const Record& map_;
    const std::filesystem::path& file_;
    std::set<std::string>& losses_;
    PathShift shift_;
    const List& groups_;
    std::vector<TiledLayer> layers_;
    std::vector<std::size_t> openPath_;
    std::set<std::size_t> written_;
    std::set<std::int64_t> takenIds_;
    std::int64_t nextId_ = 1;
};

} // namespace leapwright
