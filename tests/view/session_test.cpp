#include "editor/view/play/follow_camera.hpp"
#include "tests/view/support.hpp"

#include <QSignalSpy>

namespace leapwright::test {
namespace {

using Session = InWindow;

Replay hopsToTheRight() {
    Replay replay;
    for (int hop = 0; hop < 5; ++hop) {
        replay.add(Key::Right, 31);
        replay.add(Key::Right | Key::Jump, 9);
    }
    return replay;
}

TEST_F(Session, TheRunIsTheSameAtAnyFrameRateAndSpeed) {
    const World world(trailLevel());
    const Simulation expected = simulate(world, hopsToTheRight());
    std::vector<Vec2> positions;
    QObject::connect(&session, &PlaySession::ticked,
                     [&](const RunState& run) { positions.push_back(run.player.position); });
    for (const auto& [rate, speed] : {std::pair{30, 1.0}, {60, 1.0}, {144, 1.0}, {240, 1.0}, {60, 0.5}}) {
        positions.clear();
        session.setSpeed(speed);
        session.watch(world, hopsToTheRight());
        int frames = 0;
        for (; session.state() == PlaySession::State::Playing; ++frames) {
            session.advance(1.0 / rate);
        }
        EXPECT_EQ(positions, expected.positions) << rate;
        EXPECT_EQ(session.replay(), hopsToTheRight());
        EXPECT_NEAR(frames, 201.0 / 60 * rate / speed, 2);
    }
}

TEST_F(Session, FramesLieBetweenTicksAndAStallDropsTime) {
    play();
    QTest::keyPress(&view, Qt::Key_Right);
    session.advance(1.5 / 60);
    EXPECT_DOUBLE_EQ(session.run().player.position.x, 75);
    EXPECT_NEAR(view.hero()->player.position.x, 73.5, 1e-9);
    EXPECT_NEAR(view.moment().clock, 5.5, 1e-9);
    session.advance(30);
    EXPECT_EQ(session.run().ticks, 12);
}

TEST_F(Session, RunsByItselfInRealTimeAndRestsWhilePaused) {
    session.setRealTime(true);
    session.start(World(trailLevel()));
    ASSERT_TRUE(QTest::qWaitFor([this] { return session.run().ticks >= 10; }, patience));
    session.setPaused(true);
    const std::int64_t ticks = session.run().ticks;
    QTest::qWait(60);
    EXPECT_EQ(session.run().ticks, ticks);
}

TEST_F(Session, KeysPlayTrailToItsFinishAndTheReplayRepeatsIt) {
    int finishes = 0;
    int coins = 0;
    QObject::connect(&session, &PlaySession::finished, [&] { ++finishes; });
    QObject::connect(&session, &PlaySession::happened, [&](const Event& event) { coins += int{event.kind == "coin"}; });
    play();
    QTest::keyPress(&view, Qt::Key_Right);
    for (const double takeOff : {170, 395, 610, 885}) {
        while (session.run().player.position.x < takeOff && session.run().ticks < 1000) {
            session.tick();
        }
        QTest::keyClick(&view, Qt::Key_Space);
    }
    session.tick(300);
    ASSERT_EQ(session.state(), PlaySession::State::Finished);
    EXPECT_EQ(finishes, 1);
    EXPECT_EQ(coins, 4);
    EXPECT_EQ(simulate(session.world(), session.replay()).finishedAt, session.run().ticks);

    QTest::keyClick(&view, Qt::Key_R);
    EXPECT_EQ(session.state(), PlaySession::State::Playing);
    EXPECT_EQ(session.replay().ticks(), 0);
}

TEST_F(Session, ResumingKeepsTheReplayWholeAndRestartingGoesToTheOrigin) {
    const World world(trailLevel());
    const Replay head = hopsToTheRight().head(50);
    session.resume(world, playBack(world, head), head);
    QTest::keyPress(&view, Qt::Key_Left);
    session.tick(20);
    EXPECT_EQ(playBack(world, session.replay()).player, session.run().player);

    session.start(world, {600, 100}, 30);
    session.tick(20);
    session.restart();
    EXPECT_FALSE(session.beganAtStart());
    EXPECT_EQ(session.run().player.position, (Vec2{600, 100}));
    EXPECT_EQ(session.run().clock, 30);
}

TEST_F(Session, AnEditTakesEffectUnderTheRun) {
    Level level = trailLevel();
    play(level);
    put(level, "platform", {120, 200, 32, 104});
    session.setWorld(World(level, session.world()));
    QTest::keyPress(&view, Qt::Key_Right);
    session.tick(60);
    EXPECT_EQ(session.run().player.position.x, 108);
    EXPECT_EQ(view.level(), level);
}

TEST_F(Session, StoppingGivesTheViewBackAsItWas) {
    view.setLevel(trailLevel());
    view.setCamera({{500, 200}, 0.75});
    view.setMoment(42);
    const QImage before = view.picture();
    play();
    EXPECT_GT(differences(view.picture(), before), 1000);
    session.stop();
    EXPECT_EQ(view.moment().clock, 42);
    EXPECT_EQ(differences(view.picture(), before), 0);
}

TEST_F(Session, AListenerMayStopTheRunInTheMiddleOfAFrame) {
    QObject::connect(&session, &PlaySession::ticked, &session, &PlaySession::stop);
    session.start(World(trailLevel()));
    session.advance(0.1);
    EXPECT_EQ(session.run().ticks, 1);
    EXPECT_FALSE(view.hero());
}

TEST_F(Session, DeathShakesTheViewUnlessMotionIsReduced) {
    Level level = trailLevel();
    put(level, "spikes", {100, 288, 32, 16});
    for (const bool reduced : {false, true}) {
        session.setSettings({.muted = true, .reducedMotion = reduced});
        play(level);
        const ViewCamera calm = view.camera();
        QTest::keyPress(&view, Qt::Key_Right);
        session.tick(9);
        QTest::keyRelease(&view, Qt::Key_Right);
        ASSERT_EQ(session.run().deaths, 1);
        EXPECT_EQ(view.camera() == calm, reduced);
    }
}

TEST_F(Session, ASignSpeaksOnlyWhenThePlayerIsNear) {
    const auto pictureWithSign = [this](double x, const char* text) {
        Level level = trailLevel();
        put(level, "sign", {x, 272, 32, 32}, {{"text", text}});
        play(level);
        return view.picture();
    };
    EXPECT_GT(differences(pictureWithSign(90, "Hello"), pictureWithSign(90, "")), 200);
    EXPECT_EQ(differences(pictureWithSign(400, "Hello"), pictureWithSign(400, "")), 0);
}

TEST(FollowingCamera, IgnoresSmallMovesLooksAheadAndStaysInTheLevel) {
    const Level level = trailLevel();
    const Vec2 size{640, 360};
    Player player{.position = {600, 288}, .grounded = true};
    FollowCamera camera;
    camera.jumpTo(player);
    const Vec2 atRest = camera.follow(player, level, size, 0);
    player.position.x += level.tuning.cameraDeadZone - 1;
    EXPECT_EQ(camera.follow(player, level, size, 1), atRest);

    const auto runTo = [&](double x) {
        while (player.position.x < x) {
            player.position.x += 3;
            camera.follow(player, level, size, 1.0 / 60);
        }
        return camera.follow(player, level, size, 0);
    };
    EXPECT_GT(runTo(900).x, 910);
    EXPECT_EQ(runTo(1260), (Vec2{960, 180}));
}

} // namespace
} // namespace leapwright::test
