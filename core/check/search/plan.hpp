#pragma once

#include "core/movement/physics.hpp"
#include "core/movement/player.hpp"

#include <array>
#include <limits>
#include <optional>

namespace leapwright {

/// One try at getting somewhere, in the terms that a player would think in.
struct Plan {
    static constexpr int never = std::numeric_limits<int>::max();

    /// Before leaving the ground, in this order.
    int waitTicks = 0;
    /// Up or down a ladder, or down a wall.
    std::optional<double> climbToY;
    std::optional<double> runUpFromX;
    std::optional<double> takeOffX;

    /// In the air, in ticks from the take-off: how long Jump is held, and when it is pressed again.
    int holdTicks = never;
    int pressAgainAt = never;
    int pressAgainEvery = never;
    int dashAt = never;
    int dashEvery = never;
    Keys dashAim;
    int downTicks = 0;

    /// Steering that comes before heading for the aim.
    struct Swerve {
        int direction = 0;
        int untilTick = 0;
    };
    std::array<Swerve, 2> swerves;
    Vec2 aim;
    /// How many seconds ahead it looks when steering, so as to brake in time.
    double foresight = 0;
    /// It gives up after this many ticks in the air, or on falling below this height.
    int patience = 0;
    double lowestY = 0;
};

/// Presses the keys that a plan calls for.
class Pilot {
public:
    Pilot(const Physics& physics, const Plan& plan) : physics_(physics), plan_(plan) {}

    /// Nothing once the plan is over.
    std::optional<Keys> next(const Player& player);
    /// Goes on until it lands, however low that is.
    void insistOnLanding() { insists_ = true; }

private:
    enum class Stage : std::uint8_t { Wait, Climb, RunUp, Approach, Air };

    std::optional<Keys> prepare(const Player& player);
    std::optional<Keys> walkTo(const Player& player, double x);
    std::optional<Keys> fly(const Player& player);
    Keys toward(int direction) const;
    int heading(const Player& player) const;
    bool holdsJump(const Player& player) const;

    const Physics& physics_;
    const Plan& plan_;
    Stage stage_ = Stage::Wait;
    int tick_ = 0;
    int direction_ = 0;
    Vec2 lastPlace_;
    int airTicks_ = 0;
    bool insists_ = false;
};

} // namespace leapwright
