#include "core/elements/kind.hpp"
#include "core/level/tile_shapes.hpp"
#include "editor/view/looks/look.hpp"
#include "editor/view/pictures.hpp"
#include "tests/support/paths.hpp"
#include "tests/view/support.hpp"

#include <QPainter>

#include <rapidcheck/gtest.h>

namespace leapwright::test {
namespace {

constexpr QRgb red = 0xffff0000;
constexpr QRgb green = 0xff00ff00;
constexpr QRgb blue = 0xff0000ff;
constexpr QRgb white = 0xffffffff;

QImage bare(const Level& level, const Box& area, double scale = 1, const Moment& moment = {}) {
    return renderLevel(level, area, QSize(qRound(area.width * scale), qRound(area.height * scale)),
                       {.backdrop = false, .moment = moment});
}

/// A level with a tileset of one 16 × 16 tile in a margin of 1: red, green above blue, white.
class OwnArt : public testing::Test {
protected:
    void SetUp() override {
        QImage sheet(18, 18, QImage::Format_RGB32);
        sheet.fill(Qt::black);
        QPainter painter(&sheet);
        for (const auto& [corner, colour] :
             {std::pair{QPoint(1, 1), red}, {{9, 1}, green}, {{1, 9}, blue}, {{9, 9}, white}}) {
            painter.fillRect(QRect(corner, QSize(8, 8)), QColor(colour));
        }
        ASSERT_TRUE(sheet.save(qtPath(tileset.image.path)));
        level.layers.push_back({.id = 1, .type = LayerType::Tiles, .cellSize = {16, 16}});
    }

    Layer& layer() { return level.layers.back(); }
    void setTile(Cell cell, std::uint32_t bits) { layer().tiles.set(std::array{PlacedTile{cell, {bits}}}); }
    /// The colours of the four quarters of a box.
    std::array<QRgb, 4> quartersOf(const Box& box, double scale = 1) {
        level.tilesets = {std::make_shared<const Tileset>(tileset)};
        const QImage image = bare(level, box, scale);
        const int x = image.width() / 4;
        const int y = image.height() / 4;
        return {image.pixel(x, y), image.pixel(3 * x, y), image.pixel(x, 3 * y), image.pixel(3 * x, 3 * y)};
    }

    ScratchFolder folder;
    Tileset tileset{.image = {folder / "sheet é.png"}, .tileSize = {16, 16}, .margin = 1, .columns = 1, .tileCount = 1};
    Level level;
};

TEST_F(OwnArt, TilesFlipAsInTiledNearAndFar) {
    const std::map<std::uint32_t, std::array<QRgb, 4>> expected{
        {0, {red, green, blue, white}},
        {Tile::flipX, {green, red, white, blue}},
        {Tile::flipY, {blue, white, red, green}},
        {Tile::flipDiagonal, {red, blue, green, white}},
        {Tile::flipDiagonal | Tile::flipX, {blue, red, white, green}},
        {Tile::flipDiagonal | Tile::flipY, {green, white, red, blue}}};
    for (const auto& [flips, colours] : expected) {
        setTile({-1, -1}, 1 | flips);
        for (const double scale : {3.0, 1.0, 0.25}) {
            EXPECT_EQ(quartersOf({-16, -16, 16, 16}, scale), colours) << flips << " at " << scale;
        }
    }
}

TEST_F(OwnArt, AnOversizeTileGrowsUpAndRightFromItsCell) {
    layer().cellSize = {8, 8};
    tileset.drawOffset = {2, 3};
    setTile({0, 0}, 1);
    EXPECT_EQ(quartersOf({2, -5, 16, 16}), (std::array{red, green, blue, white}));
}

TEST_F(OwnArt, OpacityTintAndColourKeyApply) {
    setTile({0, 0}, 1);
    tileset.image.colourKey = "#00ff00";
    layer().tint = "#ff00ff";
    EXPECT_EQ(quartersOf({0, 0, 16, 16}), (std::array<QRgb, 4>{red, 0, blue, 0xffff00ff}));
    layer().opacity = 0.5;
    EXPECT_NEAR(qAlpha(quartersOf({0, 0, 16, 16})[0]), 128, 1);
    layer().visible = false;
    EXPECT_EQ(quartersOf({0, 0, 16, 16}), (std::array<QRgb, 4>{}));
}

TEST_F(OwnArt, ATileObjectIsStretchedAndTurnedClockwise) {
    put(level, "decoration", {0, 16, 64, 32}, {{"tile", 1}, {"rotation", 90}});
    EXPECT_EQ(quartersOf({16, 0, 32, 64}), (std::array{blue, red, white, green}));
}

TEST_F(OwnArt, AnImageLayerRepeatsOnlyAsAsked) {
    layer() = {.id = 1, .type = LayerType::Image, .offset = {5, 0}, .image = tileset.image, .repeatX = true};
    EXPECT_EQ(quartersOf({6 - 18 * 1000, 1, 16, 16}), (std::array{red, green, blue, white}));
    EXPECT_EQ(quartersOf({6, 19, 16, 16}), (std::array<QRgb, 4>{}));
}

TEST_F(OwnArt, AMissingImageLeavesAPlaceholderOrTheArtOfItsRole) {
    tileset.image.path = folder / "gone.png";
    setTile({0, 0}, 1);
    EXPECT_GT(qAlpha(quartersOf({0, 0, 16, 16})[0]), 100);
    layer().role = Role::Solid;
    EXPECT_EQ(quartersOf({0, 4, 16, 4})[0], grassColour);
}

TEST_F(OwnArt, ATakenPickupTileIsGone) {
    layer().role = Role::Pickup;
    setTile({0, 0}, 1);
    ASSERT_EQ(quartersOf({0, 0, 16, 16})[0], red);
    Progress progress;
    progress.put({.id = tileId(1, {0, 0})});
    EXPECT_EQ(bare(level, {0, 0, 16, 16}, 1, {.progress = &progress}).pixel(4, 4), 0U);
}

TEST_F(OwnArt, ALevelMayBringItsBackgroundHeroAndKinds) {
    level.art = {.background = tileset.image, .hero = tileset.image, .heroFrames = 2};
    level.userKinds = {{.name = "chest", .image = tileset.image}};
    put(level, "start", {100, 100, 0, 0});
    put(level, "chest", {200, 200, 36, 36});
    EXPECT_EQ(quartersOf({200, 200, 36, 36}), (std::array{red, green, blue, white}));
    EXPECT_EQ(quartersOf({94, 84, 12, 28}), (std::array{red, red, blue, blue}));
    EXPECT_EQ(renderLevel(level, {0, 0, 360, 360}, {360, 360}).pixel(300, 40), green);
}

TEST(Soil, GrowsNoGrassWhereItIsCovered) {
    for (const char* cover : {"platform", "ice", "lava"}) {
        Level level;
        put(level, cover, {132, 68, 32, 32});
        put(level, "platform", {100, 100, 128, 32});
        const QImage image = bare(level, level.bounds);
        EXPECT_EQ(image.pixel(116, 104), grassColour);
        EXPECT_NE(image.pixel(148, 104), grassColour) << cover;
    }
}

TEST(Soil, LooksTheSameInOneBoxInTwoOrInTiles) {
    Level whole;
    put(whole, "platform", {64, 64, 160, 64});
    Level split;
    put(split, "platform", {128, 64, 96, 64});
    put(split, "platform", {64, 64, 64, 64});
    Level tiled;
    tiled.tilesets = {std::make_shared<const Tileset>(builtInTerrain(1, {32, 32}))};
    tiled.layers.push_back({.id = 1, .type = LayerType::Tiles});
    tiled.layers.back().tiles.set({2, 2, 5, 2}, std::vector(10, Tile{1 + static_cast<int>(Role::Solid)}));
    const Box area{0, 0, 300, 200};
    EXPECT_EQ(differences(bare(whole, area), bare(split, area), 8), 0);
    EXPECT_EQ(differences(bare(whole, area), bare(tiled, area), 8), 0);
}

TEST(Looks, EveryKindVariantAndRoleHasAnIconOfItsOwn) {
    std::vector<QImage> seen;
    const auto check = [&](const QIcon& icon, std::string_view name) {
        const QImage image = icon.pixmap(32).toImage();
        EXPECT_GT(differences(image, bare({}, {0, 0, 32, 32})), 60) << name;
        EXPECT_EQ(std::ranges::count(seen, image), 0) << name;
        seen.push_back(image);
    };
    for (const Kind& kind : kinds()) {
        EXPECT_TRUE(kind.name == "start" || render::findLook(kind.name) != nullptr) << kind.name;
        for (const KindVariant& variant :
             kind.variants.empty() ? std::vector{KindVariant{kind.title}} : kind.variants) {
            check(iconOfKind(kind.name, variant.fields), variant.title);
        }
    }
    seen.clear();
    for (const RoleInfo& role : roles) {
        check(iconOfRole(role.role), role.name);
    }
    check(iconOfKind("from_the_future"), "unknown");
    check(iconOfKind(UserKind{.name = "chest"}), "chest");
}

TEST(Looks, FollowTheMoment) {
    Level level;
    const ObjectId coin = put(level, "coin", {20, 20, 0, 0});
    put(level, "lift", {100, 0, 64, 16}, {{"wait", 0}, {"speed", 60}});
    Progress progress;
    progress.put({.id = coin});
    const Box area{0, 0, 300, 40};
    const QImage before = bare(level, area);
    const QImage after = bare(level, area, 1, {.clock = 100, .progress = &progress});
    EXPECT_NE(before.pixel(20, 20), 0U);
    EXPECT_EQ(after.pixel(20, 20), 0U);
    EXPECT_EQ(after.pixel(130, 8), 0U);
    EXPECT_EQ(after.pixel(230, 8), before.pixel(130, 8));
}

RC_GTEST_PROP(Looks, OfAnySizeStayWithinTheirMarginAtAnyZoom, ()) {
    const Kind& kind = kinds()[*rc::gen::inRange<std::size_t>(0, kinds().size())];
    const auto side = rc::gen::element(0.0, 0.01, 1.0, 7.0, 33.0, 500.0, coordinateLimit);
    const Box box = kind.isPoint ? Box{} : Box{0, 0, *side, *side};
    const double scale = *rc::gen::element(0.001, 0.2, 1.0, 32.0);
    Level level;
    put(level, kind.name, box);
    const Vec2 size = Vec2{64, 64} / scale;
    RC_ASSERT(!bare(level, Box::around({}, size / 2), scale).isNull());
    if (kind.name != "polygon") {
        const double margin = render::artMargin + 4 / scale;
        RC_ASSERT(differences(bare(level, {-margin - size.x, -size.y / 2, size.x, size.y}, scale),
                              bare({}, {0, 0, 64, 64})) == 0);
    }
}

TEST(Pictures, AThumbnailShowsTheStart) {
    const QImage thumbnail = renderThumbnail(trailLevel(), {640, 360});
    EXPECT_EQ(differences(thumbnail, renderLevel(trailLevel(), {0, 0, 640, 360}, {640, 360})), 0);
    EXPECT_EQ(thumbnail.pixel(2, 2), skyColour);
    EXPECT_EQ(thumbnail.pixel(200, 308), grassColour);
}

} // namespace
} // namespace leapwright::test
