#pragma once

#include "game/menu/menu_view.hpp"
#include "game/play/game_settings.hpp"

namespace leapwright {

/// The pages of settings, assists and controls. Each change is saved at once.
class SettingsScreens : public QObject {
    Q_OBJECT

public:
    explicit SettingsScreens(MenuView& menu) : menu_(menu) {}

    const GameSettings& settings() const { return settings_; }
    void show(std::function<void()> back);
    void toggleFullScreen();

signals:
    void changed();

private:
    void showGeneral(const QString& focus = {});
    void showAssists();
    void showControls();
    MenuItem flagItem(const QString& id, const QString& text, bool& flag);
    MenuItem percentItem(const QString& id, const QString& text, int percent, int least, std::function<void(int)> set);
    void commit();

    MenuView& menu_;
    GameSettings settings_ = GameSettings::load();
    std::function<void()> back_;
};

} // namespace leapwright
