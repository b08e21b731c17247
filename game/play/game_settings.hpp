#pragma once

#include "editor/view/play_settings.hpp"

namespace leapwright {

struct GameSettings {
    PlaySettings play;
    bool fullScreen = false;
    bool timer = true;
    bool ghost = true;

    int speedPercent = 100;
    int sightPercent = 100;
    bool allLevelsOpen = false;

    /// Such a run finishes a level but sets no time.
    bool isAssisted() const { return speedPercent < 100 || sightPercent < 100; }

    static GameSettings load();
    void save() const;
};

} // namespace leapwright
