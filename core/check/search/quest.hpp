#pragma once

#include "core/check/search/hops.hpp"
#include "core/play/replay.hpp"

#include <functional>

namespace leapwright {

/// What an explorer is after.
class Quest {
public:
    virtual ~Quest() = default;

    virtual bool isDone() const = 0;
    /// Whether it is worth trying for this target from this state.
    virtual bool wants(const Bound::Node& target, const RunState& state) const = 0;
    /// Of two states at one place, the one that scores more is the better to go on from.
    virtual std::int64_t scoreOf(const Progress& progress) const { return progress.keys(); }
    /// How many failed tries a second of play weighs as. Above 0, what is near comes first.
    virtual double hurry() const { return 0; }
    /// Whether there is any hope for a state that came to `node` from `from`.
    virtual bool allows(NodeIndex /*from*/, NodeIndex /*node*/, const Progress& /*progress*/) { return true; }

    /// Each is told of a route that has just taken something, or finished. It is made only if asked for.
    virtual void took(ObjectId id, const std::function<Route()>& route) = 0;
    virtual void finished(const std::function<Route()>& route) = 0;
};

} // namespace leapwright
