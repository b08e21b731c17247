#include "editor/panels/inspector.hpp"
#include "editor/panels/layers_panel.hpp"
#include "editor/panels/minimap.hpp"
#include "editor/panels/number_field.hpp"
#include "editor/panels/object_list.hpp"
#include "editor/panels/property_editor.hpp"
#include "editor/window/theme.hpp"
#include "tests/editor/rig/editor_rig.hpp"

#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QKeySequenceEdit>
#include <QTableView>
#include <QToolButton>

namespace leapwright::test {
namespace {

class Panels : public EditorTest {
protected:
    void SetUp() override { startOn(trailLevel()); }

    /// The visible control with this accessible name, once there is one.
    template <class Control>
    static Control& control(QWidget& within, const QString& name) {
        Control* found = nullptr;
        if (!eventually([&] {
                for (Control* each : within.findChildren<Control*>()) {
                    found = each->isVisible() && each->accessibleName() == name ? each : found;
                }
                return found != nullptr;
            })) {
            throw std::runtime_error("There is no control " + name.toStdString());
        }
        return *found;
    }

    static void type(QWidget& within, const QString& name, const QString& text) {
        auto& field = control<QLineEdit>(within, name);
        field.setFocus();
        field.selectAll();
        QTest::keyClicks(&field, text);
        QTest::keyClick(&field, Qt::Key_Return);
    }

    static void choose(QWidget& within, const QString& name, const QString& choice) {
        auto& box = control<QComboBox>(within, name);
        emit box.activated(box.findText(choice));
    }
};

TEST_F(Panels, NumbersTakeACommaOrAPointUnderAGermanLocale) {
    QLocale::setDefault(QLocale::German);
    document().select({3});
    type(find<Inspector>(), "X", "80,5");
    EXPECT_EQ(object(3).box.x, 80.5);
    type(find<Inspector>(), "Y", "80.5");
    EXPECT_EQ(object(3).box.y, 80.5);
    for (const char* unfit : {"abc", "1e99", "nan", "1,000"}) {
        type(find<Inspector>(), "X", unfit);
        EXPECT_EQ(control<NumberField>(find<Inspector>(), "X").text(), "80.5");
    }
    EXPECT_EQ(document().history().count(), 2);
    QLocale::setDefault(QLocale::c());
}

TEST_F(Panels, APropertyADragAndPlayUndoInTheirOwnSteps) {
    document().select({3});
    control<NumberField>(find<Inspector>(), "X");
    type(find<Inspector>(), "Name", "A");
    canvas().setCamera({{500, 180}, 1});
    drag({544, 206}, {600, 100}, 20);
    EXPECT_NE(object(4).box.y, 190);
    run("play.toggle");
    canvas().session().tick(20);
    run("play.toggle");
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(object(4).box.y, 190);
    EXPECT_EQ(object(3).fields["name"].text(), "A");
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(savedBytes(level(), file), bytesOf(file));
}

TEST_F(Panels, TheInspectorSetsAllThatAreSelectedAndSavesWhatIsHalfTyped) {
    document().select({3, 4});
    auto& y = control<NumberField>(find<Inspector>(), "Y");
    EXPECT_FALSE(y.value());
    EXPECT_EQ(control<NumberField>(find<Inspector>(), "Height").value(), 32);
    y.setFocus();
    QTest::keyClicks(&y, "100");
    key(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(levelIn(file).objects.find(3)->box.y, 100);
    EXPECT_EQ(levelIn(file).objects.find(4)->box.y, 100);
    EXPECT_EQ(document().history().count(), 1);
}

TEST_F(Panels, TheInspectorSetsTheWorldsSizeAndEdges) {
    run("level.settings");
    type(find<Inspector>(), "Width", "2560");
    choose(find<Inspector>(), "Below", "Wrap around");
    EXPECT_EQ(level().bounds.width, 2560);
    EXPECT_EQ(level().edges, (Edges{Edge::Wall, Edge::Wrap, Edge::Wrap}));
}

TEST_F(Panels, LayersAreAddedFadedLockedAndDeletedWithTheirObjects) {
    run("layer.remove");
    EXPECT_EQ(level().layers.size(), 1);
    document().select({3});
    run("layer.lock");
    EXPECT_TRUE(document().selection().empty());
    type(find<LayersPanel>(), "Opacity", "40");
    type(find<LayersPanel>(), "Parallax Y", "0.5");
    EXPECT_EQ(level().layers[0].opacity, 0.4);
    EXPECT_EQ(level().layers[0].parallax, (Vec2{1, 0.5}));

    const LayerId first = document().currentLayer();
    run("layer.add_objects");
    run("layer.lower");
    EXPECT_EQ(level().layers[0].name, "Objects 2");
    document().setCurrentLayer(first);
    run("layer.remove");
    EXPECT_TRUE(level().objects.empty());
    run("edit.undo");
    EXPECT_EQ(level().objects.size(), 11);
}

TEST_F(Panels, TheObjectListSearchesAndSelectsAndTheMapMovesTheView) {
    run("panel.objects");
    type(find<ObjectList>(), "Search objects", "COIN");
    EXPECT_EQ(document().selection(), (Document::Ids{7, 8, 9, 10}));
    auto& list = control<QTableView>(find<ObjectList>(), "Objects");
    ASSERT_TRUE(eventually([&] { return list.model()->rowCount() == 4; }));
    QTest::mouseClick(list.viewport(), Qt::LeftButton, Qt::ControlModifier,
                      list.visualRect(list.model()->index(1, 0)).center());
    EXPECT_EQ(document().selection(), (Document::Ids{7, 9, 10}));

    run("panel.map");
    auto& map = find<Minimap>();
    QTest::mouseClick(&map, Qt::LeftButton, {}, {map.width() - 8, map.height() / 2});
    EXPECT_NEAR(canvas().camera().centre.x, 1280, 1);
    EXPECT_TRUE(eventually([&] { return map.grab().toImage().pixelColor(12, map.height() / 2 - 20).green() > 150; }));
}

TEST_F(Panels, AnOwnKindGetsTypedPropertiesThatReachTheExport) {
    dialogs.next([](QDialog& dialog) {
        control<QToolButton>(dialog, "Add a kind").click();
        type(dialog, "Name", "chest");
        control<QToolButton>(dialog, "Add a property").click();
        type(dialog, "Most", "9");
        dialog.accept();
    });
    run("level.kinds");
    ASSERT_NE(level().findUserKind("chest"), nullptr);
    document().edit("Place", [](Level& next) { put(next, "chest", {64, 64, 32, 32}); });
    document().select({12});
    type(find<Inspector>(), "value", "7");
    type(find<Inspector>(), "value", "10");
    dialogs.chooseFile(folder / "out");
    dialogs.press("OK");
    run("file.export");
    EXPECT_TRUE(toQt(bytesOf(folder / "out.game.json")).contains(R"("properties": {"value": 7})"));
    run("file.export_again");
    EXPECT_EQ(notes(), "Exported out.game.json");
}

using Comfort = Panels;

TEST_F(Comfort, EveryCommandHasItsOwnIdAndItsShortcut) {
    std::set<QString> ids;
    for (const auto& entry : editor->actions().entries()) {
        EXPECT_TRUE(ids.insert(entry.spec.id).second) << entry.spec.id.toStdString();
        EXPECT_EQ(entry.action->shortcut(), entry.spec.shortcut) << entry.spec.id.toStdString();
    }
}

TEST_F(Comfort, EveryControlHasAnAccessibleName) {
    document().select({11});
    control<NumberField>(find<Inspector>(), "X");
    for (const QDockWidget* dock : editor->window()->findChildren<QDockWidget*>()) {
        run("panel." + dock->objectName());
        for (QWidget* widget : editor->window()->findChildren<QWidget*>()) {
            if (widget->isVisible() && widget->focusPolicy() != Qt::NoFocus && widget->focusProxy() == nullptr) {
                EXPECT_FALSE(QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                    << widget->metaObject()->className() << " in " << widget->parent()->metaObject()->className();
            }
        }
    }
}

TEST_F(Comfort, ThePaletteLeadsToAPanelAndEscapeBackToTheCanvas) {
    key(Qt::Key_P, Qt::ControlModifier);
    ASSERT_NE(QApplication::activePopupWidget(), nullptr);
    type(*QApplication::activePopupWidget(), "Command", "objects pan");
    ASSERT_TRUE(eventually([&] { return find<ObjectList>().isAncestorOf(QApplication::focusWidget()); }));
    editor->showMessage("Look out", Tone::Warning);
    key(Qt::Key_Escape);
    EXPECT_TRUE(canvas().hasFocus());
    EXPECT_EQ(notes(), "");
}

TEST_F(Comfort, ShortcutsLayoutAndThemeAreRemembered) {
    dialogs.next([](QDialog& dialog) {
        QTest::keyClicks(&control<QLineEdit>(dialog, "Search commands"), "play or stop");
        QTest::keyClick(&control<QKeySequenceEdit>(dialog, "New shortcut"), Qt::Key_G, Qt::ControlModifier);
        dialog.reject();
    });
    run("help.shortcuts");
    editor->window()->findChild<QDockWidget*>("tuning")->close();
    run("view.light_theme");
    editor->window()->close();

    start();
    EXPECT_FALSE(theme().dark);
    key(Qt::Key_G, Qt::ControlModifier);
    EXPECT_TRUE(canvas().isPlaying());
    EXPECT_FALSE(canvas().gridVisible());
    const auto* tuning = editor->window()->findChild<QDockWidget*>("tuning");
    EXPECT_TRUE(tuning->isHidden());
    run("view.reset_layout");
    EXPECT_TRUE(tuning->isVisible());
}

} // namespace
} // namespace leapwright::test
