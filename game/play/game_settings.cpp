#include "game/play/game_settings.hpp"

#include <QSettings>

#include <algorithm>

namespace leapwright {

GameSettings GameSettings::load() {
    const QSettings stored;
    GameSettings settings{.play = PlaySettings::load(stored)};
    const auto percent = [&](const char* key) { return std::clamp(stored.value(key, 100).toInt(), 50, 100); };
    settings.fullScreen = stored.value("game/fullScreen", settings.fullScreen).toBool();
    settings.timer = stored.value("game/timer", settings.timer).toBool();
    settings.ghost = stored.value("game/ghost", settings.ghost).toBool();
    settings.speedPercent = percent("game/speedPercent");
    settings.sightPercent = percent("game/sightPercent");
    settings.allLevelsOpen = stored.value("game/allLevelsOpen", settings.allLevelsOpen).toBool();
    return settings;
}

void GameSettings::save() const {
    QSettings stored;
    play.save(stored);
    stored.setValue("game/fullScreen", fullScreen);
    stored.setValue("game/timer", timer);
    stored.setValue("game/ghost", ghost);
    stored.setValue("game/speedPercent", speedPercent);
    stored.setValue("game/sightPercent", sightPercent);
    stored.setValue("game/allLevelsOpen", allLevelsOpen);
}

} // namespace leapwright
