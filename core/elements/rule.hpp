#pragma once

#include "core/elements/assumption.hpp"
#include "core/elements/encounter.hpp"

#include <vector>

namespace leapwright {

/// What a piece does beyond blocking. A rule never changes: all that varies is in the Moment.
class Rule {
public:
    virtual ~Rule() = default;

    /// How it blocks at this moment, for a piece that blocks only at times or moves.
    virtual std::optional<Surface> surfaceAt(const Piece& /*piece*/, const Moment& /*moment*/) const {
        return std::nullopt;
    }
    /// Called at the end of each tick that brings the player near the piece's extent.
    virtual void act(const Piece& /*piece*/, Encounter& /*encounter*/) const {}
    virtual void assume(const Piece& piece, std::vector<Assumption>& assumptions) const = 0;
};

} // namespace leapwright
