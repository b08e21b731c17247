#pragma once

#include "editor/view/input/bindings.hpp"

class QSettings;

namespace leapwright {

/// A player's own choices. None of them touches the rules.
struct PlaySettings {
    /// From 0 to 1.
    double volume = 0.7;
    bool muted = false;
    bool music = true;
    /// No shake, squash or dust.
    bool reducedMotion = false;
    /// The share of a stick's travel that does nothing.
    double deadZone = 0.35;
    Bindings bindings = Bindings::standard();

    /// From and to the group "play".
    static PlaySettings load(const QSettings& settings);
    void save(QSettings& settings) const;

    bool operator==(const PlaySettings&) const = default;
};

} // namespace leapwright
