#pragma once

#include "core/geometry/surface.hpp"
#include "core/level/object.hpp"

#include <memory>

namespace leapwright {

class Rule;

/// An object, or a part of one, as play needs it.
struct Piece {
    ObjectId id = 0;
    /// Everywhere that it ever blocks or acts. For a piece that stays put, its box.
    Box extent;
    Footing footing;
    /// How its extent blocks the player at all times. What blocks only at times or moves has none, and a rule.
    Body body = Body::None;
    /// Null for a piece that only blocks.
    std::shared_ptr<const Rule> rule;
};

} // namespace leapwright
