#include "game/game_window.hpp"

#include <QEvent>
#include <QGridLayout>
#include <QShortcut>
#include <QStandardPaths>

namespace leapwright {

GameWindow::GameWindow(Campaigns campaigns, QWidget* parent)
    : QWidget(parent, Qt::Window), screens_(std::move(campaigns), menu_, play_, settings_) {
    setWindowTitle(screens_.title());
    setMinimumSize(640, 360);
    resize(1280, 720);
    auto* layers = new QGridLayout(this);
    layers->setContentsMargins({});
    layers->addWidget(&view_, 0, 0);
    layers->addWidget(&menu_, 0, 0);

    for (const QKeySequence& keys : {QKeySequence(Qt::Key_F11), QKeySequence(Qt::ALT | Qt::Key_Return)}) {
        new QShortcut(keys, this, &settings_, &SettingsScreens::toggleFullScreen);
    }
    new QShortcut(QKeySequence(Qt::CTRL | Qt::Key_Q), this, this, &QWidget::close);
    connect(&screens_, &Screens::quitChosen, this, &QWidget::close);
    connect(&settings_, &SettingsScreens::changed, this, &GameWindow::applySettings);
    connect(&play_.session(), &PlaySession::started, this, &GameWindow::followPlay);
    connect(&menu_, &MenuView::moved, this, [this] { menuSound_.play(Sound::MenuMove); });
    connect(&menu_, &MenuView::chosen, this, [this] { menuSound_.play(Sound::MenuChoose); });

    applySettings();
    screens_.begin();
}

std::filesystem::path GameWindow::progressFolder() {
    return (QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/leapwright/progress")
        .toStdU16String();
}

void GameWindow::applySettings() {
    const GameSettings& settings = settings_.settings();
    play_.configure(settings);
    menu_.configure(settings.play);
    menuSound_.setVolume(settings.play.muted ? 0 : settings.play.volume);
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, settings.fullScreen));
    followPlay();
}

/// The session plays the music during a level, and this window in the menus around one.
void GameWindow::followPlay() {
    view_.setCursor(play_.isPlaying() ? Qt::BlankCursor : Qt::ArrowCursor);
    menuSound_.setMusicPlaying(settings_.settings().play.music && !play_.isPlaying() && isActiveWindow());
}

void GameWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::ActivationChange) {
        followPlay();
        if (menu_.page().id == "title" && play_.session().isWatching()) {
            play_.session().setPaused(!isActiveWindow());
        }
    }
    QWidget::changeEvent(event);
}

} // namespace leapwright
