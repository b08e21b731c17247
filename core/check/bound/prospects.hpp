#pragma once

#include "core/check/bound/bound.hpp"
#include "core/elements/progress.hpp"

namespace leapwright {

/// What a bound says can still be done from each of its nodes. "No" is proved, and "yes" is only a hope.
class Prospects {
public:
    /// With `needsAllCoins`, a finish must have them.
    Prospects(const Bound& bound, const Census& census, bool needsAllCoins, Meter& meter);

    /// For a player who came to `node` from `from`, which saves work when there is a way back.
    bool mayFinish(NodeIndex from, NodeIndex node, const Progress& progress);

private:
    /// The coins that there is no way to from a node; null where there is none to a goal.
    using Lost = std::shared_ptr<const std::vector<ObjectId>>;

    Lost lostFrom(NodeIndex from, NodeIndex node);
    bool leadsBack(NodeIndex from, NodeIndex to);

    const Bound& bound_;
    const Census& census_;
    bool needsAllCoins_;
    Meter& meter_;
    std::vector<std::optional<Lost>> lost_;
};

} // namespace leapwright
