#pragma once

#include "core/elements/appearance.hpp"
#include "core/elements/piece.hpp"
#include "core/elements/progress.hpp"
#include "core/movement/physics.hpp"
#include "core/movement/player.hpp"

#include <array>
#include <string_view>

namespace leapwright {

/// What a rule may know of the player at the end of a tick, and do to the run.
class Encounter {
public:
    const Physics& physics;
    Player& player;
    const Moment moment;

    /// Whether the player overlaps the box, or passed through it at speed.
    bool touches(const Box& box) const;
    bool touchedBefore(const Box& box) const { return box.overlaps(Box::around(from_, physics.halfSize)); }
    /// Whether its centre is within `radius` of the point, or passed that near at speed.
    bool comesNear(Vec2 point, double radius) const;
    bool standsOn(const Box& box) const;

    virtual bool isSeenBy(const Sight& sight) const = 0;

    /// Reports that the piece was taken or set off. `kind` must outlive the run.
    virtual void use(const Piece& piece, std::string_view kind) = 0;
    virtual void mark(const Progress::Mark& mark) = 0;
    virtual void kill(const Piece& piece, std::string_view kind) = 0;
    virtual void reachGoal(bool needsAllCoins) = 0;
    virtual void reachCheckpoint(const Piece& piece) = 0;
    virtual void enterPortal(const Piece& piece, ObjectId partner) = 0;
    virtual void enterWater(const Piece& piece, float buoyancy, float pace) = 0;

    std::int64_t clock() const { return static_cast<std::int64_t>(moment.clock); }

protected:
    /// `from` is where the player's own move began.
    Encounter(const Physics& rules, Player& mover, const Moment& now, Vec2 from);
    ~Encounter() = default;

private:
    Vec2 from_;
    /// Where the centre was: the end of the move, and each leg of it that was longer than the player.
    std::array<Box, 2> legs_;
};

} // namespace leapwright
