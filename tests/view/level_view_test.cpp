#include "core/elements/kind.hpp"
#include "editor/view/graphics_check.hpp"
#include "editor/view/render/outlines.hpp"
#include "tests/support/paths.hpp"
#include "tests/view/support.hpp"

#include <QSignalSpy>

#include <rapidcheck/gtest.h>

#include <random>

namespace leapwright::test {
namespace {

using View = InWindow;

struct Sketch : Overlay {
    explicit Sketch(std::function<void(OverlayPainter&)> drawing) : paint(std::move(drawing)) {}
    void draw(OverlayPainter& painter) override { paint(painter); }
    std::function<void(OverlayPainter&)> paint;
};

void editAtRandom(Level& level, std::mt19937& random) {
    const auto below = [&](unsigned limit) { return static_cast<int>(random() % limit); };
    const Kind& kind = kinds()[below(2) == 0 ? 0 : below(kinds().size())];
    const Box box{8.0 * below(70), 8.0 * below(40), kind.isPoint ? 0 : 8.0 + 8 * below(30),
                  kind.isPoint ? 0 : 8.0 + 8 * below(6)};
    const ObjectId id = 1 + below(static_cast<unsigned>(level.nextId));
    if (const int choice = below(4); choice == 0) {
        level.objects.erase(std::array{id});
    } else if (choice == 1 && id < level.nextId) {
        level.objects.put({id, kind.name, box});
    } else if (choice == 2) {
        level.layers.back().tiles.set({below(36), below(20), 3, 2},
                                      std::vector(6, Tile{static_cast<unsigned>(below(10))}));
    } else {
        put(level, kind.name, box);
    }
}

TEST_F(View, ShowsTrailWhereTheCameraSays) {
    EXPECT_EQ(displayFault(), std::nullopt);
    EXPECT_EQ(openGlFault(), std::nullopt);
    view.setLevel(trailLevel());
    view.setCamera({{320, 180}, 1});
    EXPECT_EQ(colourAt({2, 4}), skyColour);
    EXPECT_EQ(colourAt({300, 244}), grassColour);
    EXPECT_EQ(colourAt({320, 356}), soilColour);

    const QPointF pointer = view.toScreen(Vec2{300, 244});
    view.zoomAt(pointer, 7);
    EXPECT_NEAR(length(view.toWorld(pointer) - Vec2{300, 244}), 0, 1e-9);
    EXPECT_EQ(colourAt({300, 244.5}), grassColour);
}

TEST_F(View, ALogicalViewIsShownWholeBetweenBars) {
    view.setLevel(trailLevel());
    view.setLogicalView(Vec2{180, 180});
    view.setCamera({{90, 90}, 9});
    EXPECT_EQ(view.zoom(), 2);
    EXPECT_EQ(view.viewport(), QRectF(140, 0, 360, 360));
    EXPECT_EQ(view.visibleArea(), (Box{0, 0, 180, 180}));
    EXPECT_LT(qGray(view.picture().pixel(139, 100)), 40);
    EXPECT_GT(qGray(view.picture().pixel(140, 100)), 150);
}

TEST_F(View, AfterAnyEditsPansAndZoomsItShowsWhatAFreshViewShows) {
    LevelView fresh;
    fresh.resize(view.size());
    Level level = trailLevel();
    level.tilesets = {std::make_shared<const Tileset>(builtInTerrain(1, {16, 16}))};
    level.layers.push_back({.id = 1, .type = LayerType::Tiles, .cellSize = {16, 16}});
    std::mt19937 random(1);
    for (int round = 0; round < 8; ++round) {
        view.setCamera({{320.0 + 9 * round, 180}, std::array{1.0, 0.2, 1.37, 0.6}[round / 2]});
        for (int edit = 0; edit < 6; ++edit) {
            editAtRandom(level, random);
            view.setLevel(level);
            view.setMoment(round * 20);
            view.grabFramebuffer();
        }
        fresh.setLevel({.layers = {}});
        fresh.picture();
        fresh.setLevel(level);
        fresh.setCamera(view.camera());
        fresh.setMoment(round * 20);
        // Slanted art rounds a shade differently when only a part of it is painted again.
        ASSERT_EQ(differences(view.picture(), fresh.picture(), 8), 0) << round;
    }
}

TEST_F(View, SharpensAfterAZoomAndThenRests) {
    view.setLevel(trailLevel());
    view.picture();
    view.setCamera({{320, 220}, 1.7});
    const QSignalSpy frames(&view, &QOpenGLWidget::frameSwapped);
    qsizetype drawn = 0;
    ASSERT_TRUE(QTest::qWaitFor(
        [&] {
            QTest::qWait(100);
            return std::exchange(drawn, frames.count()) == frames.count() && drawn > 0;
        },
        patience));
    const QImage resting = view.grabFramebuffer();
    EXPECT_EQ(differences(resting, view.picture()), 0);
}

TEST_F(View, AParallaxLayerLagsBehindTheCamera) {
    Level level;
    level.layers.front().parallax = {0.5, 1};
    put(level, "platform", {200, 100, 64, 32});
    view.setLevel(level);
    view.setCamera({{400, 180}, 1});
    EXPECT_EQ(view.parallaxShiftOf(level.layers.front()), (Vec2{200, 0}));
    EXPECT_EQ(colourAt({430, 104}), grassColour);
}

TEST_F(View, SightIsLightThatSolidsCutOff) {
    Level level;
    level.art.backgroundColour = "#000000";
    put(level, "camera", {100, 100, 0, 0}, {{"angle", 0}, {"sweep", 0}});
    view.setCamera({{320, 180}, 1});
    view.setLevel(level);
    EXPECT_GT(qRed(colourAt({300, 100})), 80);
    put(level, "platform", {200, 20, 16, 200});
    view.setLevel(level);
    EXPECT_GT(qRed(colourAt({180, 100})), 80);
    EXPECT_EQ(colourAt({300, 100}), qRgb(0, 0, 0));
}

TEST_F(View, ACoinVanishesWhenTakenEvenInACrowdTooLargeToAnimate) {
    Level level = trailLevel();
    level.art.backgroundColour = "#000000";
    for (int coin = 0; coin < 700; ++coin) {
        put(level, "coin", {1.0 * coin, 40, 0, 0});
    }
    put(level, "coin", {150, 280, 0, 0});
    play(level);
    EXPECT_GT(qRed(colourAt({150, 280})), 200);
    QTest::keyPress(&view, Qt::Key_Right);
    session.tick(55);
    EXPECT_EQ(colourAt({150, 280}), qRgb(0, 0, 0));
}

TEST_F(View, AMissingImageIsReportedOnceAndImagesReloadWhenTheyChange) {
    const ScratchFolder folder;
    Level level;
    level.layers.push_back({.id = 1, .type = LayerType::Image, .offset = {600, 150}, .image = {folder / "wall.png"}});
    const QSignalSpy complaints(&view, &LevelView::imageUnreadable);
    const QSignalSpy reloads(&view, &LevelView::imagesReloaded);
    view.setLevel(level);
    view.picture();
    for (const QRgb colour : {qRgb(255, 0, 0), qRgb(0, 0, 255)}) {
        QImage image(qRed(colour) + 64, 64, QImage::Format_RGB32);
        image.fill(colour);
        const qsizetype before = reloads.count();
        ASSERT_TRUE(image.save(qtPath(folder / "wall.png")));
        ASSERT_TRUE(QTest::qWaitFor([&] { return reloads.count() > before; }, patience));
        EXPECT_EQ(colourAt({620, 170}), colour);
    }
    EXPECT_EQ(complaints.count(), 1);
}

TEST_F(View, OverlaysDrawByDepthInEitherSpaceAndLeaveWhenDestroyed) {
    view.setCamera({{100, 100}, 2});
    Sketch below([](OverlayPainter& painter) {
        painter.fillPolygon(std::array<Vec2, 4>{{{50, 50}, {100, 110}, {150, 50}, {100, 150}}}, Qt::red);
        painter.line({-1e7, 160}, {1e7, 160}, {Qt::green, 4});
        painter.line({-1e7, 170}, {1e7, 170}, {Qt::green, 4, 6});
    });
    std::optional<Sketch> above([](OverlayPainter& painter) {
        painter.setSpace(OverlayPainter::Space::Screen);
        painter.fillCircle({320, 240}, 10, Qt::blue);
    });
    view.addOverlay(&*above, 5);
    view.addOverlay(&below);
    EXPECT_EQ(colourAt({100, 130}), qRgb(0, 0, 255));
    EXPECT_NE(colourAt({100, 90}), qRgb(255, 0, 0));
    EXPECT_EQ(colourAt({20, 160}), qRgb(0, 255, 0));
    EXPECT_NE(colourAt({20, 170}) == qRgb(0, 255, 0), colourAt({23, 170}) == qRgb(0, 255, 0));
    above.reset();
    EXPECT_EQ(colourAt({100, 130}), qRgb(255, 0, 0));
}

TEST_F(View, LabelsStayRightWhenThereAreMoreThanTheAtlasHolds) {
    int others = 0;
    Sketch labels([&](OverlayPainter& painter) {
        painter.setSpace(OverlayPainter::Space::Screen);
        painter.label({100, 40}, "first");
        for (int label = 0; label < others; ++label) {
            painter.label({320, 250}, QString("label %1").arg(label), {.size = 60});
        }
        painter.label({300, 40}, "last");
    });
    view.addOverlay(&labels);
    const QImage alone = view.picture().copy(0, 0, 640, 100);
    others = 120;
    EXPECT_EQ(differences(view.picture().copy(0, 0, 640, 100), alone, 1), 0);
}

TEST_F(View, SurvivesMovingToAnotherWindow) {
    view.setLevel(trailLevel());
    const QImage before = view.picture();
    view.setParent(nullptr);
    activate(view);
    EXPECT_EQ(differences(view.picture(), before), 0);
}

RC_GTEST_PROP(Outlines, TrianglesCoverAStarExactly, ()) {
    const int corners = *rc::gen::inRange(3, 40);
    const double way = *rc::gen::element(1.0, -1.0);
    std::vector<Vec2> star;
    for (int corner = 0; corner < corners; ++corner) {
        star.push_back(directionOf(way * 360 * corner / corners) * *rc::gen::inRange(1, 100));
    }
    const std::vector<std::size_t> triangles = render::triangulate(star);
    double sum = 0;
    for (std::size_t at = 0; at < triangles.size(); at += 3) {
        sum += std::abs(
            render::twiceAreaOf(std::array{star[triangles[at]], star[triangles[at + 1]], star[triangles[at + 2]]}));
    }
    RC_ASSERT(std::abs(sum - std::abs(render::twiceAreaOf(star))) < 1e-6);
}

} // namespace
} // namespace leapwright::test
