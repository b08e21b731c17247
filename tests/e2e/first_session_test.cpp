#include "core/check/check.hpp"
#include "tests/editor/rig/editor_rig.hpp"

#include <QApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSlider>

namespace leapwright::test {
namespace {

class FirstSession : public EditorTest {
protected:
    QColor colourAt(Vec2 place) {
        const QImage frame = canvas().picture();
        return frame.pixelColor((canvas().toScreen(place) * frame.devicePixelRatio()).toPoint());
    }

    bool showsSoilAt(Vec2 place) { return colourAt(place).red() > colourAt(place).green() + 20; }

    void pressKeysOf(const Replay& replay) {
        Keys held;
        for (const Hold& hold : replay.holds) {
            for (const auto& [control, key] :
                 {std::pair{Key::Left, Qt::Key_Left}, {Key::Right, Qt::Key_Right}, {Key::Jump, Qt::Key_Space}}) {
                if (hold.keys.has(control) != held.has(control)) {
                    QTest::keyEvent(held.has(control) ? QTest::Release : QTest::Press, QApplication::focusWidget(),
                                    key);
                }
            }
            held = hold.keys;
            canvas().session().tick(static_cast<int>(hold.ticks));
        }
    }
};

TEST_F(FirstSession, DrawsTunesPlaysSavesReopensAndExports) {
    start();
    ASSERT_EQ(level().name, "Trail");
    canvas().setCamera({{320, 180}, 1});
    const Vec2 inside{150, 118};
    EXPECT_FALSE(showsSoilAt(inside));
    key(Qt::Key_R);
    drag({96, 80}, {208, 128});
    key(Qt::Key_S);
    const Box drawn{96, 80, 112, 48};
    EXPECT_EQ(object(document().selection().at(0)).box, drawn);
    EXPECT_TRUE(showsSoilAt(inside));

    auto& slider = *editor->window()->findChild<QSlider*>("speedSlider");
    dragIn(slider, slider.rect().center() - QPoint(20, 0), slider.rect().center());
    const double speed = level().tuning.speed;
    EXPECT_GT(speed, 180);
    EXPECT_EQ(document().history().count(), 2);

    const Answer finish = check(document().world()).finish;
    ASSERT_EQ(finish.verdict, Verdict::Reachable);
    canvas().session().setRealTime(false);
    key(Qt::Key_F5);
    const Vec2 coin{320, 212};
    EXPECT_GT(colourAt(coin).red(), colourAt(coin).blue() + 80);
    pressKeysOf(finish.route.replay());
    EXPECT_EQ(canvas().session().state(), PlaySession::State::Finished);
    key(Qt::Key_F5);

    dialogs.chooseFile(file);
    key(Qt::Key_S, Qt::ControlModifier);
    const std::string saved = savedBytes(level(), file);
    run("file.close");
    dialogs.chooseFile(file);
    run("file.open");
    EXPECT_EQ(savedBytes(level(), file), saved);

    dialogs.chooseFile(folder / "trail");
    run("file.export");
    const QJsonDocument game = QJsonDocument::fromJson(QByteArray::fromStdString(bytesOf(folder / "trail.game.json")));
    EXPECT_EQ(game["tuning"]["speed"].toDouble(), speed);
    EXPECT_TRUE(game["platforms"].toArray().contains(
        QJsonObject{{"x", drawn.x}, {"y", drawn.y}, {"width", drawn.width}, {"height", drawn.height}}));
}

} // namespace
} // namespace leapwright::test
