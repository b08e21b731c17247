#include "editor/workbench/arcs_overlay.hpp"
#include "editor/workbench/debug_overlay.hpp"
#include "tests/workbench/window/workbench_window.hpp"

#include <QAction>
#include <QTest>

namespace leapwright::test {
namespace {

class GhostWindow : public WorkbenchWindow {
protected:
    /// Onto the first platform, in 100 ticks.
    void playARun() {
        play();
        hold({Qt::Key_Right}, 35);
        hold({Qt::Key_Right, Qt::Key_Space}, 10);
        hold({Qt::Key_Right}, 55);
        end = canvas().session().run().player;
        run("play.toggle");
    }

    Player end;
};

TEST_F(GhostWindow, TheRunStaysAndBendsWithThePlatformAndTheTuning) {
    EXPECT_EQ(track().ghost(), nullptr);
    playARun();
    ASSERT_EQ(track().ghost()->ticks(), 100);
    EXPECT_EQ(track().ghost()->last().player, end);
    EXPECT_EQ(end.position.y, 224);

    moveObject(3, {0, 10});
    EXPECT_EQ(track().ghost()->last().player.position.y, 234);
    setJump(200);
    EXPECT_LT(track().ghost()->last().player.position.x, 240);
    document().undo();
    document().undo();
    EXPECT_EQ(track().ghost()->last().player, end);
}

TEST_F(GhostWindow, ScrubStepAndTakeOverInMidJump) {
    playARun();
    QWidget& scrubber = find("scrubber");
    dragIn(scrubber, {20, 20}, {scrubber.width() / 2.0, 20});
    EXPECT_EQ(track().tick(), 50);
    key(Qt::Key_Period);
    key(Qt::Key_Comma);
    key(Qt::Key_Comma);
    EXPECT_EQ(track().tick(), 49);
    EXPECT_EQ(document().clock(), 49);

    key(Qt::Key_F5, Qt::ControlModifier);
    ASSERT_TRUE(canvas().isPlaying());
    EXPECT_LT(canvas().session().run().player.velocity.y, 0);
    hold({Qt::Key_Right}, 51);
    EXPECT_EQ(canvas().session().run().player, end);

    hold({Qt::Key_Left}, 5);
    run("play.toggle");
    EXPECT_EQ(track().ghost()->ticks(), 105);
    EXPECT_EQ(track().ghost()->last().player.position.x, end.position.x - 15);
}

TEST_F(GhostWindow, ARunIsSavedAndOpenedAsAReplay) {
    playARun();
    track().save(folder / "run.replay.json");
    run("ghost.discard");
    EXPECT_EQ(track().ghost(), nullptr);
    EXPECT_FALSE(editor->action("ghost.resume")->isEnabled());

    ASSERT_TRUE(editor->openFile(folder / "run.replay.json"));
    EXPECT_EQ(track().ghost()->last().player, end);

    Document* first = &document();
    editor->addDocument(first->level(), {});
    EXPECT_EQ(track().ghost(), nullptr);
    editor->removeTab(editor->currentTab());
    EXPECT_EQ(track().ghost()->last().player, end);
}

TEST_F(GhostWindow, ArcsFollowTheSelectedPlatform) {
    auto& overlay = *editor->findChild<ArcsOverlay*>();
    EXPECT_TRUE(overlay.arcs().empty());
    document().select({3});
    EXPECT_TRUE(
        ArcsOverlay::wordsFor(*overlay.arcs().at(1).crossing).contains(QRegularExpression("gap 80 px\n.*spare")));
    moveObject(4, {0, -50});
    EXPECT_EQ(ArcsOverlay::wordsFor(*overlay.arcs().at(1).crossing), "gap 80 px\n7.3 px too high");
}

TEST_F(GhostWindow, TheDebugOverlayReadsTheRun) {
    play();
    hold({Qt::Key_Right}, 5);
    const QImage plain = canvas().picture();
    key(Qt::Key_F3);
    EXPECT_NE(canvas().picture(), plain);
    const QString readings = DebugOverlay::readingsOf(canvas().session().run(), document().world().physics());
    for (const char* part : {"180.00", "floor", "Coyote", "Buffer"}) {
        EXPECT_TRUE(readings.contains(part)) << readings.toStdString();
    }
}

} // namespace
} // namespace leapwright::test
