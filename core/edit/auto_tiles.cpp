#include "core/edit/auto_tiles.hpp"

#include <algorithm>
#include <bit>

namespace leapwright {
namespace {

constexpr std::string_view autoTilesKey = "auto_tiles";
constexpr Joins allJoins = 255;

} // namespace

void storeAutoTiles(Tileset& tileset, std::span<const AutoTileGroup> groups) {
    List stored;
    for (const AutoTileGroup& group : groups) {
        List marks;
        for (const auto& [index, joins] : group) {
            marks.emplace_back(List{index, joins});
        }
        if (!marks.empty()) {
            stored.emplace_back(std::move(marks));
        }
    }
    if (stored.empty()) {
        tileset.extra.erase(autoTilesKey);
    } else {
        tileset.extra.set(autoTilesKey, std::move(stored));
    }
}

Joins tidied(Joins joins) {
    constexpr Joins edges = 0b01010101;
    return joins & (edges | (std::rotl(joins, 1) & std::rotr(joins, 1)));
}

std::vector<AutoTileGroup> autoTilesOf(const Tileset& tileset) {
    const auto isBelow = [](const Value& value, int limit) { return value.number(-1) >= 0 && value.number() < limit; };
    std::vector<AutoTileGroup> groups;
    for (const Value& marks : tileset.extra[autoTilesKey].list()) {
        AutoTileGroup& group = groups.emplace_back();
        for (const Value& mark : marks.list()) {
            if (const List& pair = mark.list();
                pair.size() == 2 && isBelow(pair[0], tileset.tileCount) && isBelow(pair[1], allJoins + 1)) {
                group[static_cast<int>(pair[0].number())] = tidied(static_cast<Joins>(pair[1].number()));
            }
        }
    }
    return groups;
}

const AutoTileGroup* groupOf(std::span<const AutoTileGroup> groups, int index) {
    const auto found = std::ranges::find_if(groups, [&](const AutoTileGroup& group) { return group.contains(index); });
    return found != groups.end() ? &*found : nullptr;
}

std::span<const AutoTileLayout> autoTileLayouts() {
    // clang-format off
    static const std::vector<AutoTileLayout> layouts{
        {3, 3, {28, 124, 112,
                31, 255, 241,
                 7, 199, 193}},
        {4, 4, {16, 28, 124, 112,
                17, 31, 255, 241,
                 1,  7, 199, 193,
                 0,  4,  68,  64}},
        {7, 7, { 0,   4,  92, 124, 116,  80,  -1,
                16,  20,  87, 223, 241,  21,  64,
                29, 117,  85,  71, 221, 125, 112,
                31, 253, 113,  28, 127, 247, 209,
                23, 199, 213,  95, 255, 245,  81,
                 5,  84,  93, 119, 215, 193,  17,
                -1,   1,   7, 197,  69,  68,  65}},
        {12, 4, {16, 20, 84, 80, 213,  92, 116,  87, 28, 125, 124, 112,
                 17, 21, 85, 81,  29, 127, 253, 113, 31, 119,  -1, 245,
                  1,  5, 69, 65,  23, 223, 247, 209, 95, 255, 221, 241,
                  0,  4, 68, 64, 117,  71, 197,  93,  7, 199, 215, 193}},
    };
    // clang-format on
    return layouts;
}

const AutoTileLayout* layoutOf(CellRange block) {
    const auto layout = std::ranges::find_if(autoTileLayouts(), [&](const AutoTileLayout& candidate) {
        return candidate.columns == block.width && candidate.rows == block.height;
    });
    return layout != autoTileLayouts().end() ? &*layout : nullptr;
}

void makeAutoTiles(Tileset& tileset, CellRange block) {
    const AutoTileLayout* layout = layoutOf(block);
    AutoTileGroup made;
    std::vector<int> indices;
    for (int i = 0; i < block.width * block.height; ++i) {
        const int index = (block.y + i / block.width) * tileset.columns + block.x + i % block.width;
        const int joins = layout != nullptr ? layout->joins[i] : allJoins;
        if (joins >= 0 && index < tileset.tileCount) {
            made[indices.emplace_back(index)] = static_cast<Joins>(joins);
        }
    }
    clearAutoTiles(tileset, indices);
    std::vector<AutoTileGroup> groups = autoTilesOf(tileset);
    groups.push_back(std::move(made));
    storeAutoTiles(tileset, groups);
}

void clearAutoTiles(Tileset& tileset, std::span<const int> indices) {
    std::vector<AutoTileGroup> groups = autoTilesOf(tileset);
    for (AutoTileGroup& group : groups) {
        for (const int index : indices) {
            group.erase(index);
        }
    }
    storeAutoTiles(tileset, groups);
}

void toggleJoin(Tileset& tileset, int index, int neighbour) {
    std::vector<AutoTileGroup> groups = autoTilesOf(tileset);
    for (AutoTileGroup& group : groups) {
        if (const auto mark = group.find(index); mark != group.end()) {
            const auto bit = static_cast<Joins>(1U << neighbour);
            // A corner brings the edges beside it along.
            const Joins gained = neighbour % 2 == 1 ? bit | std::rotl(bit, 1) | std::rotr(bit, 1) : bit;
            mark->second = tidied((mark->second & bit) != 0 ? mark->second ^ bit : mark->second | gained);
        }
    }
    storeAutoTiles(tileset, groups);
}

} // namespace leapwright
