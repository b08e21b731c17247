#include "tests/formats/samples.hpp"

#include "tests/support/levels.hpp"

#include <fmt/format.h>

namespace leapwright::test {

Level fullLevel(const std::filesystem::path& folder) {
    Level level = trailLevel();
    level.name = awkwardText;
    level.edges = {Edge::Wrap, Edge::Wall, Edge::Wall};
    level.cellSize = 8;
    level.origin = folder / "maps/old.tmx";
    level.tuning.jump = 400.1 + 1e-12;
    level.art = {"#102030", {folder / "art/sky.png", {64, 32}}, {folder / "héros.png", {96, 24}, "#ff00ff"}, 6};
    level.extra = {{"bounds", Record{{"depth", 3}}}, {"studio", Record{{"big", std::int64_t{9007199254740993}}}}};

    const Property health{"health", "Health", PropertyType::Integer, 3, "hp", 0, 9, "Hits to take."};
    const Property mood{.name = "mood", .type = PropertyType::Choice, .initial = "calm", .choices = {"calm", "cross"}};
    level.userKinds = {
        {"slime", false, {20, 12}, "#00ff00", {folder / "art/slime.png"}, {health, mood}, {{"boss", true}}}};

    Tileset sheet{"Cave", 100, false, {folder / "art/cave.png", {128, 128}}, {16, 16}, 1, 2, 7, 49, {0, -2}};
    sheet.tiles[3] = {Role::Solid,
                      {{{0, 8}, {16, 0}, {16, 16}}},
                      {folder / "art/one.png", {16, 16}},
                      Box{0, 0, 16, 16},
                      {{"glow", 0.5}}};
    sheet.extra = {{"tiled", Record{{"source", "cave.tsx"}}}};
    level.tilesets = {std::make_shared<Tileset>(builtInTerrain(1, {16, 16})), std::make_shared<Tileset>(sheet)};

    Layer ground{.id = 5,
                 .name = "Ground",
                 .type = LayerType::Tiles,
                 .locked = true,
                 .opacity = 0.5,
                 .tint = "#80ffffff",
                 .offset = {0, 400},
                 .cellSize = {16, 16},
                 .role = Role::Solid};
    ground.tiles.set({-40, 0, 100, 40}, std::vector<Tile>(4000, Tile{2}));
    ground.tiles.set(std::vector<PlacedTile>{{{70, -3}, {103 | Tile::flipX}}, {{90, -3}, {8}}});
    level.layers.push_back(ground);
    level.layers.push_back({.id = 2,
                            .name = "Sky",
                            .type = LayerType::Image,
                            .visible = false,
                            .parallax = {0.5, 0},
                            .image = {folder / "art/sky.png"},
                            .repeatX = true,
                            .extra = {{"class", "far"}}});

    put(level, "sign", {100, 280, 24, 24}, {{"text", awkwardText}, {awkwardText, List{1, "two", false}}});
    put(level, "slime", {300, 292, 20, 12},
        {{"name", "Blob"}, {"properties", Record{{"mood", "cross"}, {"end", 0.25}}}});
    put(level, "lift", {600, 100, 64, 16}, {{"path", List{Value(List{0, -50.5}), Value(List{80, 0})}}});
    put(level, "slope", {900, 272, 32, 32}, {{"rises", "left"}});
    put(level, "one_way", {10, 100, 64, 8});
    put(level, "ice", {100, 50, 64, 8});
    put(level, awkwardText, {5, 6, 7, 8});
    level.nextId += 5;
    return level;
}

std::string levelText(std::string_view objects, std::string_view keys) {
    return fmt::format(R"({{"format": "leapwright-level", "version": 1, {}
"bounds": {{"x": 0, "y": 0, "width": 640, "height": 360}}, "objects": [
{}
]}})",
                       keys, objects);
}

} // namespace leapwright::test
