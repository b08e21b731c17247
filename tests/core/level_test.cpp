#include "core/level/tile_shapes.hpp"
#include "tests/core/runner.hpp"
#include "tests/support/random_levels.hpp"
#include "tests/support/seeds.hpp"

#include <gtest/gtest.h>

#include <map>
#include <set>

namespace leapwright::test {
namespace {

using ObjectModel = std::map<ObjectId, Object>;

void editAtRandom(Dice& dice, ObjectStore& store, ObjectModel& model) {
    std::set<ObjectId> ids;
    for (int count = dice.few(400); count > 0; --count) {
        ids.insert(dice.upTo(2000));
    }
    if (dice.chance(0.4)) {
        store.erase(std::vector(ids.begin(), ids.end()));
        std::erase_if(model, [&](const auto& entry) { return ids.contains(entry.first); });
        return;
    }
    std::vector<Object> objects;
    for (const ObjectId id : ids) {
        objects.push_back(model[id] = {.id = id, .kind = "coin", .box = {dice.share(), 0}});
    }
    store.put(std::move(objects));
}

TEST(ObjectStore, HoldsWhatAMapHoldsAndTellsWhatChanged) {
    for (const int seed : seeds(5)) {
        Dice dice(seed);
        ObjectStore store;
        ObjectModel model;
        for (int edit = 0; edit < 20; ++edit) {
            const ObjectStore before = store;
            ObjectModel followed = model;
            editAtRandom(dice, store, model);
            store.forEachChangeSince(before, [&](const Object* old, const Object* now) {
                if (now != nullptr) {
                    followed[now->id] = *now;
                } else {
                    followed.erase(old->id);
                }
            });
            ObjectModel held;
            store.forEach([&](const Object& object) { held[object.id] = *store.find(object.id); });
            ASSERT_TRUE(held == model && followed == model && store.size() == model.size()) << "seed " << seed;
        }
    }
}

TEST(TileGrid, HoldsWhatAMapHoldsAndLeavesItsCopiesAlone) {
    Dice dice(1);
    TileGrid grid;
    std::map<Cell, Tile> model;
    for (int edit = 0; edit < 40; ++edit) {
        const PlacedTile first{{dice.upTo(80) - 40, dice.upTo(80) - 40}, {static_cast<std::uint32_t>(dice.upTo(2))}};
        const TileGrid before = grid;
        const Tile was = model[first.cell];
        grid.set(std::span(&first, 1));
        model[first.cell] = first.tile;
        EXPECT_EQ(before.at(first.cell), was);
    }
    for (const auto& [cell, tile] : model) {
        EXPECT_EQ(grid.at(cell), tile);
        const PlacedTile erased{cell, {}};
        grid.set(std::span(&erased, 1));
    }
    EXPECT_TRUE(grid.empty());
}

TEST(TileShapes, SolidTilesPlayLikeTheBoxesOfTheirCellsAndAreMerged) {
    Dice dice(2);
    Level boxes = plain("ninja");
    Level tiled = boxes;
    tiled.tilesets.push_back(std::make_shared<const Tileset>(builtInTerrain(1, {32, 32})));
    Layer layer{.id = 1, .type = LayerType::Tiles};
    std::vector<PlacedTile> tiles;
    for (int run = 0; run < 30; ++run) {
        const Cell from{dice.upTo(80) - 40, -3 - dice.upTo(5)};
        for (int x = from.x; x < from.x + 4; ++x) {
            tiles.push_back({{x, from.y}, {1 + static_cast<std::uint32_t>(Role::Solid)}});
            put(boxes, "platform", layer.boxOf({x, from.y}));
        }
    }
    layer.tiles.set(tiles);
    tiled.layers.push_back(layer);

    const World world(tiled);
    const Replay keys = randomKeys(dice, 3000);
    EXPECT_EQ(simulate(world, keys).hash(), simulate(World(boxes), keys).hash());
    EXPECT_NE(simulate(world, keys).hash(), simulate(World(plain("ninja")), keys).hash());
    int shapes = 0;
    world.forEachTileShape([&](const Object&) { ++shapes; });
    EXPECT_LT(shapes, 40);
}

} // namespace
} // namespace leapwright::test
