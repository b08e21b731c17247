#include "core/movement/presets.hpp"
#include "editor/workbench/jump_plot.hpp"
#include "editor/workbench/preset_chooser.hpp"
#include "tests/workbench/window/workbench_window.hpp"

#include <QLineEdit>
#include <QSlider>
#include <QTest>
#include <QToolButton>

namespace leapwright::test {
namespace {

class TuningWindow : public WorkbenchWindow {
protected:
    /// Of a held jump in play, from the ground.
    double riseInPlay() {
        hold({}, 5);
        const double ground = canvas().session().run().player.position.y;
        double top = ground;
        const auto watching = QObject::connect(&canvas().session(), &PlaySession::ticked, [&](const RunState& run) {
            top = std::min(top, run.player.position.y);
        });
        hold({Qt::Key_Space}, 90);
        QObject::disconnect(watching);
        return ground - top;
    }
};

TEST_F(TuningWindow, ASliderDragIsOneUndoStepAndTheFiguresFollow) {
    QWidget& slider = find("jumpSlider");
    dragIn(slider, {slider.width() * 0.45, 8}, {slider.width() * 0.5, 8});
    EXPECT_NEAR(tuning().jump, 600, 6);
    EXPECT_NEAR(find<QLineEdit>("apexFigure").text().toDouble(), measure(tuning()).standingHeld.height(), 0.005);
    EXPECT_EQ(document().history().count(), 1);

    dragIn(slider, {slider.width() * 0.5, 8}, {slider.width() * 0.6, 8});
    EXPECT_EQ(document().history().count(), 2);
    find<QToolButton>("jumpReset").click();
    EXPECT_EQ(tuning(), Tuning{});
    EXPECT_FALSE(find("jumpReset").isVisible());
}

TEST_F(TuningWindow, AFieldTakesACommaAndRefusesWhatDoesNotFit) {
    type("speed", "80,5");
    EXPECT_EQ(tuning().speed, 80.5);
    for (const char* wrong : {"abc", "-1", "10001"}) {
        type("speed", wrong);
    }
    EXPECT_EQ(tuning().speed, 80.5);
    EXPECT_EQ(document().history().count(), 1);
}

TEST_F(TuningWindow, ASliderGrowsToHoldALargeValue) {
    const auto& slider = find<QSlider>("jumpSlider");
    const int usual = slider.maximum();
    type("jump", "2080");
    EXPECT_EQ(slider.value(), 2080);
    EXPECT_GE(slider.maximum(), 3120);
    document().undo();
    EXPECT_EQ(slider.maximum(), usual);
}

TEST_F(TuningWindow, TypedTermsHoldInPlay) {
    type("apexCoarse", "4");
    type("time_to_apexCoarse", "18");
    type("jump_lengthFigure", "128");
    EXPECT_EQ(find<QLineEdit>("apexFigure").text(), "64");
    EXPECT_EQ(find<QLineEdit>("time_to_apexFigure").text(), "0.3");
    EXPECT_EQ(find<QLineEdit>("jump_lengthCoarse").text(), "8");
    play();
    EXPECT_NEAR(riseInPlay(), 64, 0.01);
}

TEST_F(TuningWindow, EveryValueHasARowThatChangesIt) {
    for (QToolButton* fold : editor->window()->findChildren<QToolButton*>(QRegularExpression("Group$"))) {
        fold->click();
    }
    for (const TuningRow& row : tuningTable()) {
        EXPECT_TRUE(find(QString::fromStdString(row.property.name + "Row")).isVisible()) << row.property.name;
    }
    type("air_jumps", "2");
    EXPECT_EQ(tuning().airJumps, 2);
}

TEST_F(TuningWindow, TheHandlesOfThePlotShapeTheJump) {
    auto& plot = find<JumpPlot>();
    const auto curve = [this] { return measure(tuning()).runningHeld; };
    const auto pull = [&](JumpPlot::Handle handle, QPointF by) {
        dragIn(plot, plot.placeOf(handle), plot.placeOf(handle) + by);
    };
    const JumpCurve first = curve();
    pull(JumpPlot::Handle::Apex, {0, 20});
    const JumpCurve lower = curve();
    EXPECT_LT(lower.height(), first.height() - 10);
    EXPECT_EQ(lower.ticksToApex, first.ticksToApex);

    pull(JumpPlot::Handle::Apex, {-20, 0});
    EXPECT_LT(curve().ticksToApex, lower.ticksToApex);
    EXPECT_NEAR(curve().height(), lower.height(), 0.02);

    const double length = curve().length();
    pull(JumpPlot::Handle::Landing, {30, 0});
    EXPECT_GT(curve().length(), length + 10);
    EXPECT_NEAR(curve().height(), lower.height(), 0.02);
    EXPECT_EQ(document().history().count(), 3);
}

TEST_F(TuningWindow, AKeyFlipsBetweenTwoTuningsDuringPlay) {
    key(Qt::Key_F8, Qt::ShiftModifier);
    type("apexFigure", "40");
    play();
    EXPECT_NEAR(riseInPlay(), 40, 0.01);
    key(Qt::Key_F8);
    EXPECT_NEAR(riseInPlay(), 92.71, 0.01);
    EXPECT_NEAR(tuner().otherFigures()->standingHeld.height(), 40, 0.01);
    key(Qt::Key_F8);
    EXPECT_NEAR(riseInPlay(), 40, 0.01);
    EXPECT_EQ(canvas().session().run().ticks, 3 * 95);
}

TEST_F(TuningWindow, AnArrowAfterTouchingASliderMovesThePlayer) {
    play();
    find("speedSlider").setFocus();
    hold({Qt::Key_Right}, 10);
    EXPECT_EQ(tuning().speed, 180);
    EXPECT_EQ(canvas().session().run().player.position.x, 72 + 30);
}

TEST_F(TuningWindow, AnOwnPresetIsListedAndComesBack) {
    auto& chooser = find<PresetChooser>();
    const auto choose = [&](const QString& name) { emit chooser.activated(chooser.findText(name)); };
    choose("ninja");
    EXPECT_EQ(tuning(), findPreset("ninja")->tuning);
    setJump(700);
    const Tuning own = tuning();
    chooser.save("../R&D <b>");
    EXPECT_EQ(chooser.currentText(), "../R&D <b>");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(PresetChooser::folder()), {}), 1);

    choose("trail");
    choose("../R&D <b>");
    EXPECT_EQ(tuning(), own);
    EXPECT_EQ(document().level().preset, "ninja");
}

} // namespace
} // namespace leapwright::test
