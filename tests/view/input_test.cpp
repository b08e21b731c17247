#include "editor/view/input/bindings_editor.hpp"
#include "tests/support/paths.hpp"
#include "tests/view/support.hpp"

#include <QAction>
#include <QLineEdit>
#include <QSettings>
#include <QSignalSpy>

namespace leapwright::test {
namespace {

using Keyboard = InWindow;
using State = PlaySession::State;

void sendKey(QWidget& receiver, QEvent::Type type, int key, quint32 scanCode, bool repeats = false) {
    QKeyEvent event(type, key, Qt::NoModifier, scanCode, 0, 0, {}, repeats);
    QApplication::sendEvent(&receiver, &event);
}

TEST_F(Keyboard, HeldKeysReachEveryTickUntilLetGo) {
    play();
    QTest::keyPress(&view, Qt::Key_D);
    QTest::keyPress(&view, Qt::Key_Right);
    EXPECT_EQ(nextKeys(), "R");
    QTest::keyRelease(&view, Qt::Key_D);
    EXPECT_EQ(nextKeys(), "R");
    QTest::keyRelease(&view, Qt::Key_Right);
    EXPECT_EQ(nextKeys(), "");
}

TEST_F(Keyboard, ATapShorterThanATickIsNotLost) {
    play();
    QTest::keyClick(&view, Qt::Key_Space);
    EXPECT_EQ(nextKeys(), "J");
    EXPECT_EQ(nextKeys(), "");
    EXPECT_LT(session.run().player.velocity.y, 0);
}

TEST_F(Keyboard, LettingGoAndPressingAgainWithinATickIsANewPress) {
    play();
    QTest::keyPress(&view, Qt::Key_Space);
    EXPECT_EQ(nextKeys(), "J");
    QTest::keyRelease(&view, Qt::Key_Space);
    QTest::keyClick(&view, Qt::Key_Space);
    EXPECT_EQ(nextKeys(), "");
    EXPECT_EQ(nextKeys(), "J");
    EXPECT_EQ(nextKeys(), "");
}

TEST_F(Keyboard, ARepeatingKeyIsOnePress) {
    play();
    sendKey(view, QEvent::KeyPress, Qt::Key_Space, 65);
    for (int tick = 0; tick < 70; ++tick) {
        sendKey(view, QEvent::KeyRelease, Qt::Key_Space, 65, true);
        ASSERT_EQ(nextKeys(), "J");
        sendKey(view, QEvent::KeyPress, Qt::Key_Space, 65, true);
    }
    EXPECT_TRUE(session.run().player.grounded);

    sendKey(view, QEvent::KeyPress, Qt::Key_P, 33);
    sendKey(view, QEvent::KeyPress, Qt::Key_P, 33, true);
    EXPECT_EQ(session.state(), State::Paused);
}

TEST_F(Keyboard, ThePlaceOfAMovesLeftUnderFrenchAndRussianLayouts) {
    play();
    constexpr quint32 placeOfA = 38;
    constexpr quint32 placeOfQ = 24;
    for (const int letter : {int{Qt::Key_Q}, 0x424}) {
        sendKey(view, QEvent::KeyPress, letter, placeOfA);
        EXPECT_EQ(nextKeys(), "L");
        sendKey(view, QEvent::KeyRelease, letter, placeOfA);
        EXPECT_EQ(nextKeys(), "");
    }
    sendKey(view, QEvent::KeyPress, Qt::Key_A, placeOfQ);
    EXPECT_EQ(nextKeys(), "");
}

TEST_F(Keyboard, SwitchingWindowPausesAndLetsGo) {
    play();
    QTest::keyPress(&view, Qt::Key_Right);
    QWidget other;
    activate(other);
    EXPECT_EQ(session.state(), State::Paused);
    activate(window);
    session.setPaused(false);
    EXPECT_EQ(nextKeys(), "");
}

TEST_F(Keyboard, AKeyLetGoOverASliderOrBetweenRunsDoesNotStick) {
    play();
    QTest::keyPress(&view, Qt::Key_Right);
    EXPECT_EQ(nextKeys(), "R");
    QTest::mouseClick(&slider, Qt::LeftButton);
    QTest::keyRelease(&slider, Qt::Key_Right);
    EXPECT_EQ(nextKeys(), "");

    QTest::keyPress(&view, Qt::Key_Right);
    session.stop();
    QTest::keyRelease(&view, Qt::Key_Right);
    play();
    EXPECT_EQ(nextKeys(), "");
}

TEST_F(Keyboard, TheGamesKeysWinOverControlsAndShortcutsOnlyInPlay) {
    const QSignalSpy clicks(&button, &QPushButton::clicked);
    const QSignalSpy shortcuts(window.addAction("Select", QKeySequence(Qt::Key_S)), &QAction::triggered);
    const QSignalSpy saves(window.addAction("Save", QKeySequence(Qt::CTRL | Qt::Key_S)), &QAction::triggered);
    const auto pressAll = [this] {
        slider.setFocus();
        QTest::keyClick(&slider, Qt::Key_Right);
        button.setFocus();
        QTest::keyClick(&button, Qt::Key_Space);
        QTest::keyClick(&button, Qt::Key_S);
        QTest::keyClick(&button, Qt::Key_S, Qt::ControlModifier);
    };
    play();
    pressAll();
    EXPECT_EQ(nextKeys(), "RJD");
    EXPECT_EQ(slider.value() + clicks.count() + shortcuts.count(), 0);
    EXPECT_EQ(saves.count(), 1);

    session.stop();
    pressAll();
    EXPECT_EQ(slider.value() + clicks.count() + shortcuts.count(), 3);
}

TEST_F(Keyboard, TextCanBeTypedWhilePaused) {
    QLineEdit field(&window);
    play();
    QTest::keyClick(&view, Qt::Key_Escape);
    QTest::keyClicks(&field, "a spare key");
    EXPECT_EQ(field.text().toStdString(), "a spare key");
    EXPECT_EQ(session.state(), State::Paused);
    QTest::keyClick(&view, Qt::Key_Escape);
    EXPECT_EQ(session.state(), State::Playing);
}

TEST_F(Keyboard, EscapeIsLeftToADrag) {
    play();
    QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, view.geometry().center());
    QTest::keyClick(&view, Qt::Key_Escape);
    EXPECT_EQ(session.state(), State::Playing);
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, view.geometry().center());
}

TEST_F(Keyboard, UpJumpsExceptAtALadderOrWithADash) {
    play();
    QTest::keyClick(&view, Qt::Key_Up);
    EXPECT_EQ(nextKeys(), "JU");

    Level dashing = trailLevel();
    dashing.tuning.dashSpeed = 400;
    play(dashing);
    QTest::keyClick(&view, Qt::Key_W);
    EXPECT_EQ(nextKeys(), "U");

    Level climbing = trailLevel();
    put(climbing, "ladder", {56, 240, 32, 64});
    play(climbing);
    QTest::keyPress(&view, Qt::Key_Up);
    for (int tick = 0; tick < 90; ++tick) {
        ASSERT_EQ(nextKeys(), "U");
    }
    EXPECT_NEAR(session.run().player.position.y, 240 - 16, 2);
}

TEST_F(Keyboard, WithInputOffNothingIsTaken) {
    play();
    session.setInputEnabled(false);
    QTest::keyPress(&view, Qt::Key_Right);
    QTest::keyClick(&view, Qt::Key_Escape);
    EXPECT_EQ(session.state(), State::Playing);
    EXPECT_EQ(nextKeys(), "");
}

TEST_F(Keyboard, AReboundKeyIsSavedAndPlays) {
    BindingsEditor editor(Bindings::standard(), &window);
    const auto buttons = editor.findChildren<QPushButton*>();
    QPushButton* space = *std::ranges::find(buttons, "Space", &QPushButton::text);
    space->click();
    QTest::keyClick(space, Qt::Key_K);
    EXPECT_FALSE(editor.isCapturing());

    const ScratchFolder folder;
    QSettings file(qtPath(folder / "settings.ini"), QSettings::IniFormat);
    EXPECT_EQ(PlaySettings::load(file), PlaySettings{});
    const PlaySettings chosen{.volume = 0.25, .muted = true, .reducedMotion = true, .bindings = editor.bindings()};
    chosen.save(file);
    ASSERT_EQ(PlaySettings::load(file), chosen);

    session.setSettings(chosen);
    play();
    QTest::keyClick(&view, Qt::Key_Space);
    EXPECT_EQ(nextKeys(), "");
    QTest::keyClick(&view, Qt::Key_K);
    EXPECT_EQ(nextKeys(), "J");
}

} // namespace
} // namespace leapwright::test
