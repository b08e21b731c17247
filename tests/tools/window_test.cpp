#include "core/edit/tilesets.hpp"
#include "core/formats/native/level_file.hpp"
#include "editor/canvas/canvas.hpp"
#include "editor/canvas/controls/first_steps.hpp"
#include "editor/canvas/controls/icon_grid.hpp"
#include "editor/document/qt_text.hpp"
#include "editor/tiles/sheet_view.hpp"
#include "editor/tiles/tile_panel.hpp"
#include "editor/tools/marks.hpp"
#include "editor/tools/object_commands.hpp"
#include "editor/tools/tool_box.hpp"
#include "editor/window/editor.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/paths.hpp"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QSlider>
#include <QSpinBox>
#include <QTest>
#include <QWheelEvent>

#include <gtest/gtest.h>

namespace leapwright::test {
namespace {

/// The real editor on Trail, at a zoom of 1.
class CanvasWindow : public testing::Test {
protected:
    void SetUp() override {
        QSettings().clear();
        editor.emplace();
        editor->start();
        editor->addDocument(trailLevel(), {});
        editor->window()->activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(editor->window(), 60'000));
        canvas().setCamera({{320, 160}, 1});
        canvas().setFocus();
    }

    Canvas& canvas() { return *editor->canvas(); }
    Document& document() { return *editor->document(); }
    const Object& object(ObjectId id) { return *document().level().objects.find(id); }
    const Object& selected() { return object(document().selection().at(0)); }
    QPoint at(Vec2 place) { return canvas().toScreen(place).toPoint(); }
    template <class Widget>
    Widget& find(const QString& name = {}) {
        return *editor->window()->findChild<Widget*>(name);
    }

    static void key(Qt::Key key, Qt::KeyboardModifiers held = {}, int times = 1) {
        for (; times > 0; --times) {
            QTest::keyClick(QApplication::focusWidget(), key, held);
        }
    }
    void moveTo(QPoint point, Qt::MouseButtons buttons = {}) {
        QMouseEvent move(QEvent::MouseMove, point, canvas().mapToGlobal(point), Qt::NoButton, buttons, {});
        QApplication::sendEvent(&canvas(), &move);
    }
    void drag(Vec2 from, Vec2 to, Qt::MouseButton button = Qt::LeftButton) {
        const QPoint end = at(to);
        QTest::mousePress(&canvas(), button, {}, at(from));
        moveTo(end, button);
        QTest::mouseRelease(&canvas(), button, {}, end);
    }

    /// `answer` must close the menu or the dialog that `open` waits for.
    static void whileAWindowWaits(const std::function<void()>& open, const std::function<void(QWidget&)>& answer) {
        QTimer timer;
        QObject::connect(&timer, &QTimer::timeout, [&] {
            QWidget* popup = QApplication::activePopupWidget();
            if (QWidget* waiting = popup != nullptr ? popup : QApplication::activeModalWidget()) {
                answer(*waiting);
            }
        });
        timer.start(10);
        open();
    }

    std::optional<Editor> editor;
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
    key(Qt::Key_Z, Qt::ControlModifier, 5);
    EXPECT_EQ(document().level(), trailLevel());
}

TEST_F(CanvasWindow, PansAndZoomsAtThePointerAndSaysWhereThatIs) {
    drag({300, 60}, {260, 80}, Qt::MiddleButton);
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

TEST_F(CanvasWindow, PlacesAndDrawsWithTheKeyboardAlone) {
    key(Qt::Key_F, Qt::ControlModifier);
    QTest::keyClicks(QApplication::focusWidget(), "spri");
    key(Qt::Key_Return);
    key(Qt::Key_Up, {}, 6);
    key(Qt::Key_Return);
    EXPECT_EQ(selected().kind, "spring");

    key(Qt::Key_R);
    key(Qt::Key_Up, {}, 3);
    key(Qt::Key_Return, Qt::ShiftModifier);
    key(Qt::Key_Left, Qt::ShiftModifier, 2);
    key(Qt::Key_Up, {}, 2);
    key(Qt::Key_Return);
    EXPECT_EQ(selected().box.size(), (Vec2{128, 32}));
    key(Qt::Key_Escape, {}, 2);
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

TEST_F(CanvasWindow, UndoAfterPlayTakesBackTheDragAndThenTheProperty) {
    const std::string first = levelToText(document().level());
    document().select({4});
    editSelection(document(), "Name", [](Level& level, IdSpan ids) {
        changeObjects(level, ids, [](Object& object) { object.fields.set("name", "A"); });
    });
    const Box home = object(3).box;
    QTest::mousePress(&canvas(), Qt::LeftButton, {}, at(home.centre()));
    for (int move = 1; move <= 20; ++move) {
        moveTo(at(home.centre() - Vec2{0, 4.0 * move}), Qt::LeftButton);
    }
    QTest::mouseRelease(&canvas(), Qt::LeftButton, {}, at(home.centre() - Vec2{0, 80}));
    ASSERT_NE(object(3).box, home);
    canvas().session().setRealTime(false);
    key(Qt::Key_F5);
    canvas().session().tick(30);
    key(Qt::Key_F5);

    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(object(3).box, home);
    EXPECT_EQ(object(4).fields["name"], Value("A"));
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(levelToText(document().level()), first);
}

TEST_F(CanvasWindow, TheMenuPastesWhereItWasOpened) {
    document().select({3});
    key(Qt::Key_C, Qt::ControlModifier);
    whileAWindowWaits(
        [&] {
            QTest::mouseClick(&canvas(), Qt::RightButton, {}, at({100, 40}));
        },
        [&](QWidget& menu) {
            QEvent leave(QEvent::Leave);
            QApplication::sendEvent(&canvas(), &leave);
            editor->action("edit.paste")->trigger();
            menu.close();
        });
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
    const ScratchFolder folder;
    QImage sheet(96, 96, QImage::Format_RGB32);
    sheet.fill(Qt::blue);
    ASSERT_TRUE(sheet.save(toQt(folder / "cave.png")));
    whileAWindowWaits([&] { find<TilePanel>().addTilesetFrom(folder / "cave.png"); },
                      [](QWidget& dialog) {
                          dialog.findChild<QSpinBox*>("tileWidth")->setValue(24);
                          qobject_cast<QDialog*>(&dialog)->accept();
                      });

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
