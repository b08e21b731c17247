#include "core/pack/shipped.hpp"
#include "game/play/time_text.hpp"
#include "tests/game/window/game_fixture.hpp"

#include <QProcess>

namespace leapwright::test {
namespace {

TEST_F(GameTest, APackIsPlayedThroughAndItsProgressFoundOnRestart) {
    launch();
    EXPECT_EQ(page().heading, "Strolls");
    click("levels");
    EXPECT_TRUE(item("level 2").locked);
    click("level 2");
    EXPECT_EQ(pageId(), "levels");
    type(Qt::Key_Left);
    type(Qt::Key_Return);
    walkToTheGoal();
    const QString time = clockText(static_cast<double>(session().run().ticks) / 60);
    ASSERT_TRUE(reaches("finish"));
    type(Qt::Key_Space);
    EXPECT_EQ(window->play().levelName(), "two");
    walkToTheGoal();
    ASSERT_TRUE(reaches("finish"));
    EXPECT_EQ(page().heading, "Pack complete!");
    type(Qt::Key_Escape);
    type(Qt::Key_Escape);
    click("quit");
    EXPECT_FALSE(window->isVisible());

    launch();
    click("levels");
    EXPECT_EQ(card(1).figure, time);
    EXPECT_EQ(card(2).detail, "1 / 1 coins");
    EXPECT_TRUE(card(2).finished);

    click("wipe");
    EXPECT_FALSE(card(1).finished);
    click("undoWipe");
    EXPECT_EQ(card(1).figure, time);
}

TEST_F(GameTest, TheBestRunIsAGhostUntilTheLevelChanges) {
    launch();
    click("play");
    EXPECT_FALSE(window->play().race().ghostAt(0));
    walkToTheGoal(30);
    const Simulation first = simulate(session().world(), session().replay());
    type(Qt::Key_R);
    EXPECT_EQ(window->play().race().ghostAt(50).value().position, first.positions[49]);

    walkToTheGoal();
    ASSERT_TRUE(reaches("finish"));
    EXPECT_EQ(page().heading, "New best time!");
    EXPECT_EQ(page().table.at(0).remark, leadText(-0.5));
    EXPECT_EQ(page().table.at(1).remark, leadText(-0.5));

    Level changed = strollLevel("one");
    changed.tuning.speed = 170;
    ASSERT_TRUE(saveLevel(changed, pack.levels[0].file));
    click("levels");
    EXPECT_TRUE(card(1).finished);
    EXPECT_EQ(card(1).figure, "");
    click("level 1");
    EXPECT_FALSE(window->play().race().ghostAt(0));
}

TEST_F(GameTest, ASpeedrunCountsAttemptsThatWereGivenUp) {
    launch();
    click("levels");
    click("speedrun");
    session().tick(45);
    type(Qt::Key_R);
    walkToTheGoal();
    const auto ticks = static_cast<double>(session().run().ticks);
    ASSERT_TRUE(eventually([&] { return window->play().level() == 1; }));
    walkToTheGoal();
    ASSERT_TRUE(reaches("speedrun"));
    const QString total = clockText((45 + 2 * ticks) / 60);
    EXPECT_EQ(page().table.at(1).value, total);
    click("levels");
    EXPECT_TRUE(eventually([&] { return page().subheading.endsWith(total); }));
}

TEST_F(GameTest, AnAssistInMidRunSlowsTheGameAndSetsNoTime) {
    launch();
    click("play");
    type(Qt::Key_Escape);
    click("settings");
    click("assists");
    for (int i = 0; i < 5; ++i) {
        type(Qt::Key_Left);
    }
    type(Qt::Key_Down);
    type(Qt::Key_Left);
    for (const char* next : {"settings", "pause", ""}) {
        type(Qt::Key_Escape);
        EXPECT_EQ(pageId(), next);
    }
    session().advance(0.07);
    EXPECT_EQ(session().run().ticks, 2);
    EXPECT_EQ(session().world().sightScale(), 0.9);
    EXPECT_EQ(GameSettings::load().speedPercent, 50);

    walkToTheGoal();
    ASSERT_TRUE(reaches("finish"));
    click("levels");
    EXPECT_TRUE(card(1).finished);
    EXPECT_EQ(card(1).figure, "");
}

TEST_F(GameTest, AKeyIsReboundWithTheKeyboardAlone) {
    launch();
    click("settings");
    click("controls");
    for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Return, Qt::Key_L, Qt::Key_Escape, Qt::Key_Escape}) {
        type(key);
    }
    click("play");
    walkToTheGoal(0, Qt::Key_L);
}

TEST_F(GameTest, ABrokenLevelIsReportedAndBarsNobodysWay) {
    ASSERT_TRUE(writeFile(pack.levels[0].file, "{"));
    launch();
    click("play");
    EXPECT_EQ(pageId(), "levels");
    EXPECT_TRUE(window->menu().notice().contains("one.level.json"));
    EXPECT_TRUE(eventually([&] { return !item("level 2").locked; }));
}

TEST_F(GameTest, ALoneLevelBeginsAtOnceUnlessItsProgressIsDamaged) {
    launch({pack.levels[0].file});
    walkToTheGoal();
    ASSERT_TRUE(writeFile(std::filesystem::directory_iterator(scratch / "progress")->path(), "{"));
    launch({pack.levels[0].file});
    EXPECT_TRUE(window->menu().isVisible());
    EXPECT_TRUE(window->menu().notice().contains("damaged-1"));
}

TEST_F(GameTest, EveryCardOfALongPackIsReachedWithTheArrows) {
    std::vector<std::string> names;
    for (int i = 0; i < 22; ++i) {
        names.push_back(std::to_string(i));
    }
    saveStrolls(scratch / "long", names);
    launch({scratch / "long"});
    click("levels");
    for (const char* id : {"level 6", "level 11", "level 16", "level 21", "back"}) {
        type(Qt::Key_Down);
        EXPECT_EQ(window->menu().focusedId(), id);
        EXPECT_TRUE(window->rect().contains(window->menu().placeOf(id)));
    }
}

TEST_F(GameTest, TheShippedPacksAreOfferedAndTrailIsShown) {
    launch(shippedPacks(programFolder()));
    EXPECT_TRUE(session().isWatching());
    click("levels");
    click("pack Night Shift");
    EXPECT_EQ(page().heading, "Night Shift");
    for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_Escape, Qt::Key_Left, Qt::Key_Return}) {
        type(key);
    }
    EXPECT_EQ(window->play().levelName(), "Trail");
    const QImage frame = window->view().picture();
    const QColor sky = frame.pixelColor(frame.width() / 4, frame.height() / 3);
    EXPECT_GT(sky.green(), 200) << sky.name().toStdString();
}

TEST_F(GameTest, TheProgramRefusesABadFileWithOneMessage) {
    ASSERT_TRUE(writeFile(scratch / "bad.pack.json", "{\n\"format\""));
    QProcess program;
    program.start(QString::fromStdString((programFolder() / "leapwright-play").string()),
                  {QString::fromStdString((scratch / "bad.pack.json").string())});
    ASSERT_TRUE(program.waitForFinished(60'000));
    EXPECT_EQ(program.exitCode(), 2);
    EXPECT_TRUE(program.readAllStandardError().contains("bad.pack.json: line 2"));
}

} // namespace
} // namespace leapwright::test
