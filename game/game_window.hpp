#pragma once

#include "editor/view/sound/sound_player.hpp"
#include "game/screens/screens.hpp"

#include <QWidget>

namespace leapwright {

/// The whole game in one window: the level, and the menus over it.
class GameWindow : public QWidget {
    Q_OBJECT

public:
    /// There is at least one campaign.
    explicit GameWindow(Campaigns campaigns, QWidget* parent = nullptr);

    /// Where players' progress is kept.
    static std::filesystem::path progressFolder();

    LevelView& view() { return view_; }
    MenuView& menu() { return menu_; }
    Playthrough& play() { return play_; }
    Screens& screens() { return screens_; }

protected:
    void changeEvent(QEvent* event) override;

private:
    void applySettings();
    void followPlay();

    LevelView view_{this};
    MenuView menu_{this};
    SoundPlayer menuSound_;
    SettingsScreens settings_{menu_};
    Playthrough play_{&view_};
    Screens screens_;
};

} // namespace leapwright
