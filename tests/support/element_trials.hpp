#pragma once

#include "core/level/level.hpp"

namespace leapwright::test {

/// A level that turns on one element.
struct ElementTrial {
    std::string name;
    Level level;
    /// The same without the element or, for a hazard that stays put, with more of it: it cannot be finished. There is
    /// none for what is only in the way at times.
    std::optional<Level> twin;
};

std::vector<ElementTrial> elementTrials();

} // namespace leapwright::test
