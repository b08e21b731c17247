#include "tests/bench_window/big_levels.hpp"

#include "tests/support/levels.hpp"

#include <QFileInfo>
#include <QImage>
#include <QPainter>

#include <random>

namespace leapwright::bench {
namespace {

constexpr int tileSide = 16;
constexpr int sheetColumns = 8;

void addStartOnFloor(Level& level) {
    const Vec2 middle = level.bounds.centre();
    test::put(level, "platform", {middle.x - 200, middle.y, 2400, 32});
    test::put(level, "start", {middle.x, middle.y - 16, 0, 0});
}

Tileset writeSheet(const std::filesystem::path& file) {
    QImage sheet(sheetColumns * tileSide, sheetColumns * tileSide, QImage::Format_ARGB32);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    for (int tile = 0; tile < sheetColumns * sheetColumns; ++tile) {
        const QRect cell(tile % sheetColumns * tileSide, tile / sheetColumns * tileSide, tileSide, tileSide);
        painter.fillRect(cell.adjusted(0, tile % 4 == 0 ? 4 : 0, 0, 0), QColor::fromHsv(tile * 5, 120, 150));
        painter.fillRect(cell.adjusted(4, 6, -4, -4), QColor::fromHsv(tile * 5, 90, 200));
    }
    sheet.save(QFileInfo(file).filePath());
    return {.image = {file},
            .tileSize = {tileSide, tileSide},
            .columns = sheetColumns,
            .tileCount = sheetColumns * sheetColumns};
}

} // namespace

Level manyObjects(unsigned seed, int count) {
    std::mt19937 random(seed);
    const auto columns = static_cast<int>(std::sqrt(count));
    constexpr Vec2 pitch{96, 64};
    Level level;
    level.bounds = {0, 0, columns * pitch.x, std::ceil(1.0 * count / columns) * pitch.y};
    std::vector<Object> objects;
    for (int i = 0; i < count; ++i) {
        const int row = i / columns;
        const Vec2 at{i % columns * pitch.x + static_cast<double>(random() % 16),
                      row * pitch.y + static_cast<double>(random() % 16)};
        Object object{
            level.nextId++, "platform", {at.x, at.y, 32 + static_cast<double>(random() % 48), 24}, 0, 1.0 * i};
        if (const auto lot = random() % 20; lot < 4) {
            object.kind = "coin";
            object.box = {at.x + 32, at.y + 16, 0, 0};
        } else if (lot < 6) {
            object.kind = lot == 4 ? "spikes" : "decoration";
            object.box.height = 16;
        }
        objects.push_back(std::move(object));
    }
    level.objects.put(std::move(objects));
    addStartOnFloor(level);
    return level;
}

Level manyTiles(unsigned seed, int side, const std::filesystem::path& sheet) {
    std::mt19937 random(seed);
    Level level;
    level.bounds = {0, 0, 1.0 * side * tileSide, 1.0 * side * tileSide};
    level.tilesets.push_back(
        std::make_shared<const Tileset>(sheet.empty() ? builtInTerrain(1, {tileSide, tileSide}) : writeSheet(sheet)));
    const auto shift = static_cast<double>(random() % 100);
    std::vector<Tile> rows;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const double rock =
                std::sin(x * 0.21 + shift + 2 * std::sin(y * 0.13)) + std::sin(y * 0.37 + std::sin(x * 0.11));
            const auto number =
                static_cast<std::uint32_t>(sheet.empty() ? 1 + static_cast<int>(Role::Solid) : 1 + random() % 64);
            const bool inCorridor = y >= side / 2 - 8 && y < side / 2;
            rows.push_back({rock > -0.3 && !inCorridor ? number : 0});
        }
    }
    Layer layer{.id = 1, .type = LayerType::Tiles, .cellSize = {tileSide, tileSide}, .role = Role::Solid};
    layer.tiles.set({0, 0, side, side}, rows);
    level.layers.insert(level.layers.begin(), std::move(layer));
    addStartOnFloor(level);
    return level;
}

Level manyMovers(unsigned seed, int count) {
    std::mt19937 random(seed);
    constexpr std::array kinds{"lift", "saw", "guard", "timed_block"};
    Level level = test::trailLevel();
    std::vector<Object> objects;
    for (int i = 0; i < count; ++i) {
        objects.push_back(
            {level.nextId++,
             kinds[random() % kinds.size()],
             {static_cast<double>(random() % 20'000), 2000 + static_cast<double>(random() % 20'000), 32, 32}});
    }
    level.objects.put(std::move(objects));
    return level;
}

} // namespace leapwright::bench
