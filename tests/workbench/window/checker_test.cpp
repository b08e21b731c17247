#include "editor/workbench/workspace_overlay.hpp"
#include "tests/support/levels.hpp"
#include "tests/workbench/window/workbench_window.hpp"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QListWidget>
#include <QTest>

namespace leapwright::test {
namespace {

using Stage = Findings::Stage;

/// Drops what the checking thread sends, for as long as it lives.
class HoldAnswers : public QObject {
public:
    explicit HoldAnswers(Checker& checker) { checker.installEventFilter(this); }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override { return event->type() == QEvent::MetaCall; }
};

class CheckerWindow : public WorkbenchWindow {
protected:
    QString verdict() { return find<QAbstractButton>("verdict").text(); }
    QListWidget& list() { return find<QListWidget>("problems"); }

    void clickProblem(const QString& words) {
        run("panel.problems");
        const auto items = list().findItems(words, Qt::MatchContains);
        ASSERT_FALSE(items.empty()) << words.toStdString();
        list().scrollToItem(items.front());
        QTest::mouseClick(list().viewport(), Qt::LeftButton, {},
                          list().visualItemRect(items.front()).topLeft() + QPoint(40, 10));
    }

    /// How many pixels of the canvas have the colour of a mark.
    int pixelsOf(const QColor& colour) {
        const QImage picture = canvas().picture().convertToFormat(QImage::Format_RGB32);
        const auto* first = reinterpret_cast<const QRgb*>(picture.constBits());
        return static_cast<int>(std::count(first, first + picture.width() * picture.height(), colour.rgb()));
    }
};

TEST_F(CheckerWindow, TheStatusAndTheMarksFollowTheJump) {
    ASSERT_TRUE(checked());
    EXPECT_EQ(verdict(), "Can be finished");
    EXPECT_GT(pixelsOf(ink::good), 0);
    EXPECT_EQ(pixelsOf(ink::bad), 0);

    type("jump", "360");
    ASSERT_TRUE(checked());
    EXPECT_TRUE(verdict().startsWith("Cannot be finished"));
    EXPECT_EQ(checker().marks()->count(Verdict::Unreachable), 4);
    EXPECT_EQ(pixelsOf(ink::good), 0);
    EXPECT_GT(pixelsOf(ink::bad), 0);
}

TEST_F(CheckerWindow, AStaleAnswerNeverLooksCurrent) {
    document().edit("Delete", [](Level& level) { level.objects.erase(std::array<ObjectId, 1>{11}); });
    ASSERT_TRUE(checked());
    clickProblem("no goal");
    ASSERT_GT(pixelsOf(ink::good), 0);

    // With the answers held back, the editor is as while a slow check runs.
    const HoldAnswers holding(checker());
    setJump(360);
    EXPECT_FALSE(checker().isCurrent());
    find<QAbstractButton>("quickFix").click();
    EXPECT_EQ(document().level().objects.size(), 10);

    ASSERT_TRUE(eventually([&] { return !checker().looksCurrent(); }));
    EXPECT_EQ(verdict(), "Checking…");
    EXPECT_EQ(pixelsOf(ink::good), 0);
    EXPECT_FALSE(find("quickFix").isEnabled());
}

TEST_F(CheckerWindow, AnotherTabNeverShowsTheseAnswers) {
    ASSERT_TRUE(checked());
    Level broken = trailLevel();
    broken.tuning.jump = 360;
    editor->addDocument(broken, {});
    EXPECT_EQ(checker().marks(), nullptr);
    EXPECT_EQ(verdict(), "Checking…");
    ASSERT_TRUE(checked());
    EXPECT_TRUE(verdict().startsWith("Cannot be finished"));
}

TEST_F(CheckerWindow, AClickGoesToAProblemAndItsFixIsOneUndoStep) {
    moveObject(9, {3000, 0});
    ASSERT_TRUE(checked());
    clickProblem("outside the world");
    EXPECT_EQ(document().selection(), Document::Ids{9});
    EXPECT_TRUE(canvas().visibleArea().contains(document().level().objects.find(9)->box.corner()));

    const Level before = document().level();
    find<QAbstractButton>("quickFix").click();
    ASSERT_TRUE(checked());
    EXPECT_TRUE(list().findItems("outside the world", Qt::MatchContains).empty());
    document().undo();
    EXPECT_EQ(document().level(), before);
}

TEST_F(CheckerWindow, ShowMePlaysTheWayToTheSelectedCoinOrTheFinish) {
    ASSERT_TRUE(checked());
    document().select({8});
    key(Qt::Key_F9);
    ASSERT_TRUE(eventually([&] { return track().ghost() != nullptr; }));
    EXPECT_TRUE(track().ghost()->last().progress->has(8));
    EXPECT_EQ(track().ghost()->last().status, RunStatus::Playing);

    document().select({});
    key(Qt::Key_F9);
    ASSERT_TRUE(eventually([&] { return track().ghost()->last().status == RunStatus::Finished; }));
    EXPECT_FALSE(track().slack().empty());
    moveObject(3, {1, 0});
    EXPECT_TRUE(track().slack().empty());
}

TEST_F(CheckerWindow, TheDesignersOwnFinishCountsAsAWay) {
    setJump(500);
    const Route dawdling =
        Route(Replay{.holds = {{.ticks = 777}}}).then(check(document().world()).finish.route.replay());
    track().keep(GhostTrack::Source::Played, "Last run", {.replay = dawdling.replay()});
    ASSERT_TRUE(checked());
    EXPECT_EQ(checker().findings().report->finish.route.ticks(), dawdling.ticks());
}

TEST_F(CheckerWindow, StudiesComeAndThenAllIsStill) {
    checker().setBudgets({.seconds = 600, .steps = 5'000'000}, {.seconds = 600, .steps = 3'000'000});
    ASSERT_TRUE(checked(Stage::Done));
    EXPECT_EQ(find<QLabel>("jumpNote").text(), "safe from 376");
    EXPECT_TRUE(find<QAbstractButton>("fastestFinish").text().contains(QRegularExpression(R"(\d\.\d\d s)")));

    QApplication::processEvents();
    int stirs = 0;
    const QObject listener;
    QObject::connect(&checker(), &Checker::changed, &listener, [&] { ++stirs; });
    QTest::qWait(400);
    EXPECT_EQ(stirs, 0);

    setJump(360);
    EXPECT_EQ(find<QLabel>("jumpNote").text(), "safe from 376");
    EXPECT_EQ(find<QLabel>("speedNote").text(), "");
}

} // namespace
} // namespace leapwright::test
