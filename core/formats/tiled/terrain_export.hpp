#pragma once

#include "core/formats/io/files.hpp"
#include "core/level/level.hpp"

#include <set>

namespace leapwright {

/// The name of the property that marks a tileset as the built-in terrain, without our prefix.
inline constexpr std::string_view terrainProperty = "terrain";

/// A level's tilesets as a map lists them, with a sheet painted for each that has no picture of its own.
class TerrainExport {
public:
    TerrainExport(const Level& level, const std::filesystem::path& file, std::set<std::string>& losses);

    /// By rising "firstgid".
    List tilesets() const;
    std::vector<Companion> takeSheets() { return std::move(sheets_); }

    Tile inMap(Tile tile) const;
    /// With the built-in terrain joined up.
    TileGrid::Tiles inMap(const Layer& layer, const TileGrid::Chunk& chunk) const;

private:
    using PixelSize = std::pair<int, int>;

    void addTerrain(PixelSize size, std::uint32_t firstGid);
    void addSheet(Record& keys, const std::string& name, std::span<const int> tiles, int columns, PixelSize size);
    void paintIfBare(Record& keys, const Tileset& tileset);
    /// Nothing for a tile that is not of the built-in terrain.
    std::optional<Role> terrainRoleOf(Tile tile) const;

    std::filesystem::path file_;
    std::vector<Record> tilesets_;
    std::vector<Companion> sheets_;
    /// The first number of each built-in set in the level.
    std::vector<std::uint32_t> builtIn_;
    /// The first gid of the terrain in the map, for each size of cell.
    std::map<PixelSize, std::uint32_t> firstGids_;
};

} // namespace leapwright
