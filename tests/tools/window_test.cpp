#include "core/edit/tilesets.hpp"
#include "editor/canvas/controls/first_steps.hpp"
#include "editor/canvas/controls/icon_grid.hpp"
#include "editor/tiles/sheet_view.hpp"
#include "editor/tiles/tile_panel.hpp"
#include "editor/tools/marks.hpp"
#include "editor/tools/tool_box.hpp"
#include "tests/editor/rig/editor_rig.hpp"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>
#include <QSpinBox>
#include <QWheelEvent>

namespace leapwright::test {
namespace {

/// The real editor on Trail, at a zoom of 1.
class CanvasWindow : public EditorTest {
protected:
    void SetUp() override {
        startOn(trailLevel());
        run("help.first_steps");
        canvas().setCamera({{320, 160}, 1});
    }

    const Object& selected() { return object(document().selection().at(0)); }
    QPoint at(Vec2 place) { return canvas().toScreen(place).toPoint(); }

    static void keyTimes(int times, Qt::Key pressed, Qt::KeyboardModifiers held = {}) {
        for (; times > 0; --times) {
            key(pressed, held);
        }
    }
    void moveTo(QPoint point, Qt::MouseButtons buttons = {}) { moveMouse(canvas(), point, buttons); }
};

TEST_F(CanvasWindow, DrawsNudgesDuplicatesAndDeletesByTheUsualKeys) {
    key(Qt::Key_R);
    drag({96, 32}, {192, 64});
    key(Qt::Key_S);
    key(Qt::Key_Right);
    key(Qt::Key_Down, Qt::ShiftModifier);
    EXPECT_EQ(selected().box, (Box{97, 48, 96, 32}));
    key(Qt::Key_D, Qt::ControlModifier);
    EXPECT_EQ(selected().box.corner(), (Vec2{113, 64}));

    const QImage picture = canvas().picture();
    const QColor outline = picture.pixelColor(at({140, 64}) * picture.devicePixelRatio());
    EXPECT_NEAR(outline.hue(), marks::selected.hue(), 20);

    key(Qt::Key_Delete);
    EXPECT_EQ(document().history().index(), 5);
    keyTimes(5, Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(level(), levelIn(file));
}

TEST_F(CanvasWindow, PansAndZoomsAtThePointerAndSaysWhereThatIs) {
    const QPoint grip = at({300, 60});
    QTest::mousePress(&canvas(), Qt::MiddleButton, {}, grip);
    moveTo(grip + QPoint(-40, 20), Qt::MiddleButton);
    QTest::mouseRelease(&canvas(), Qt::MiddleButton, {}, grip + QPoint(-40, 20));
    EXPECT_EQ(canvas().camera().centre, (Vec2{360, 140}));
    QTest::keyPress(&canvas(), Qt::Key_Space);
    drag({300, 60}, {340, 40});
    QTest::keyRelease(&canvas(), Qt::Key_Space);
    EXPECT_EQ(canvas().camera().centre, (Vec2{320, 160}));

    const QPoint point = at({200, 100});
    moveTo(point);
    const Vec2 place = *canvas().pointerPlace();
    EXPECT_TRUE(
        find<QLabel>("position").text().startsWith(marks::placeText({std::floor(place.x), std::floor(place.y)})));
    QWheelEvent wheel(point, canvas().mapToGlobal(point), {}, {0, 240}, {}, Qt::ControlModifier, Qt::NoScrollPhase,
                      false);
    QApplication::sendEvent(&canvas(), &wheel);
    EXPECT_GT(canvas().zoom(), 1.4);
    EXPECT_LT(length(*canvas().pointerPlace() - place), 1e-6);
    key(Qt::Key_0, Qt::ControlModifier);
    EXPECT_EQ(canvas().zoom(), 1);
    key(Qt::Key_G, Qt::ControlModifier);
    EXPECT_TRUE(canvas().gridVisible());
    EXPECT_FALSE(document().isModified());
}

TEST_F(CanvasWindow, ThePaletteFindsAKindByItsNameInFiles) {
    key(Qt::Key_F, Qt::ControlModifier);
    QTest::keyClicks(QApplication::focusWidget(), "lift");
    keyTimes(2, Qt::Key_Return);
    EXPECT_EQ(selected().kind, "lift");
}

TEST_F(CanvasWindow, PlacesAndDrawsWithTheKeyboardAlone) {
    key(Qt::Key_F, Qt::ControlModifier);
    QTest::keyClicks(QApplication::focusWidget(), "spri");
    key(Qt::Key_Return);
    keyTimes(6, Qt::Key_Up);
    key(Qt::Key_Return);
    EXPECT_EQ(selected().kind, "spring");

    key(Qt::Key_R);
    keyTimes(3, Qt::Key_Up);
    key(Qt::Key_Return, Qt::ShiftModifier);
    keyTimes(2, Qt::Key_Left, Qt::ShiftModifier);
    keyTimes(2, Qt::Key_Up);
    key(Qt::Key_Return);
    EXPECT_EQ(selected().box.size(), (Vec2{128, 32}));
    keyTimes(2, Qt::Key_Escape);
    EXPECT_TRUE(document().selection().empty());
}

TEST_F(CanvasWindow, EditsAndTuningReachTheRunAndStayAfterIt) {
    canvas().session().setRealTime(false);
    canvas().play();
    const Box first = object(3).box;
    QTest::mousePress(&canvas(), Qt::LeftButton, {}, at(first.centre()));
    moveTo(at(first.centre() - Vec2{0, 64}), Qt::LeftButton);
    EXPECT_LT(canvas().session().world().level().objects.find(3)->box.y, first.y);
    key(Qt::Key_Escape);
    QTest::mouseRelease(&canvas(), Qt::LeftButton, {}, at(first.centre()));
    EXPECT_EQ(object(3).box, first);
    EXPECT_FALSE(canvas().isPaused());

    drag(first.centre(), first.centre() - Vec2{0, 64});
    document().edit("Tune", [](Level& level) { level.tuning.jump = 600; });
    EXPECT_EQ(canvas().session().world().tuning().jump, 600);
    canvas().stop();
    EXPECT_EQ(canvas().level(), document().level());
    EXPECT_EQ(document().history().index(), 2);
}

TEST_F(CanvasWindow, AWorldThatIsResizedInPlayMovesTheCameraOnlyOnceAMove) {
    Level low = trailLevel();
    low.bounds = {0, 200, 1280, 160};
    document().setLevel("Lower", low);
    canvas().session().setRealTime(false);
    canvas().play();
    int changes = 0;
    const QObject listener;
    QObject::connect(&document(), &Document::levelChanged, &listener, [&] { ++changes; });
    const double before = canvas().camera().centre.y;
    drag({150, 200}, {150, 160}, 1);
    EXPECT_LT(canvas().camera().centre.y, before);
    EXPECT_NEAR(level().bounds.top(), 160, 5);
    EXPECT_EQ(changes, 1);
}

TEST_F(CanvasWindow, AnArrowHeldPastTheEndOfARunNudgesNothing) {
    document().select({3});
    canvas().session().setRealTime(false);
    key(Qt::Key_F5);
    QTest::keyPress(&canvas(), Qt::Key_Right);
    key(Qt::Key_F5);
    QKeyEvent repeat(QEvent::KeyPress, Qt::Key_Right, {}, {}, true);
    QApplication::sendEvent(&canvas(), &repeat);
    EXPECT_FALSE(document().isModified());

    QTest::keyRelease(&canvas(), Qt::Key_Right);
    QTest::keyPress(&canvas(), Qt::Key_Right);
    QApplication::sendEvent(&canvas(), &repeat);
    EXPECT_EQ(object(3).box.x, 242);
}

TEST_F(CanvasWindow, TheMenuPastesWhereItWasOpened) {
    document().select({3});
    key(Qt::Key_C, Qt::ControlModifier);
    QTimer choosing;
    QObject::connect(&choosing, &QTimer::timeout, [&] {
        if (QWidget* menu = QApplication::activePopupWidget()) {
            QEvent leave(QEvent::Leave);
            QApplication::sendEvent(&canvas(), &leave);
            run("edit.paste");
            menu->close();
        }
    });
    choosing.start(10);
    QTest::mouseClick(&canvas(), Qt::RightButton, {}, at({100, 40}));
    EXPECT_LT(length(selected().box.centre() - Vec2{100, 40}), 12);
}

TEST_F(CanvasWindow, TheScrubberSetsTheMomentAndPlayFromThePointerBeginsThere) {
    find<QSlider>("clock").setValue(90);
    EXPECT_EQ(canvas().moment().clock, 90);
    moveTo(at({200, 100}));
    canvas().session().setRealTime(false);
    canvas().playFromPointer();
    EXPECT_EQ(canvas().session().run().clock, 90);
    EXPECT_LT(length(canvas().session().run().player.position - Vec2{200, 100}), 1);
}

TEST_F(CanvasWindow, TheGuideGoesOnceItsStepsAreDone) {
    run("help.first_steps");
    const FirstSteps& guide = *editor->findChild<FirstSteps*>();
    drag(object(3).box.centre(), object(3).box.centre() - Vec2{0, 64});
    key(Qt::Key_R);
    drag({96, 32}, {192, 64});
    document().edit("Tune", [](Level& level) { level.tuning.jump = 600; });
    EXPECT_TRUE(guide.isShown());
    canvas().play();
    EXPECT_FALSE(guide.isShown());
}

TEST_F(CanvasWindow, AnImageBecomesAnAutoTiledSetThatPaints) {
    QImage sheet(96, 96, QImage::Format_RGB32);
    sheet.fill(Qt::blue);
    ASSERT_TRUE(sheet.save(toQt(folder / "cave.png")));
    dialogs.next([](QDialog& dialog) {
        dialog.findChild<QSpinBox*>("tileWidth")->setValue(24);
        dialog.accept();
    });
    find<TilePanel>().addTilesetFrom(folder / "cave.png");

    auto& view = find<SheetView>();
    QTest::mouseClick(view.viewport(), Qt::LeftButton, Qt::ShiftModifier, view.rectOf({3, 3}).center().toPoint());
    editor->action("tiles.make_auto")->trigger();
    drag({108, 60}, {156, 60});

    const Layer& layer = *document().level().findLayer(document().currentLayer());
    EXPECT_EQ(layer.cellSize, (Vec2{24, 24}));
    EXPECT_EQ(patternOf(layer.tiles, {4, 2, 3, 1}).tiles, (std::vector<Tile>{{14}, {15}, {16}}));
    const QImage picture = canvas().picture();
    EXPECT_EQ(picture.pixelColor(at({108, 60}) * picture.devicePixelRatio()), QColor(Qt::blue));
}

} // namespace
} // namespace leapwright::test
