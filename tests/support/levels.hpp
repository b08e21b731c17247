#pragma once

#include "core/level/level.hpp"

namespace leapwright::test {

/// Adds an object and returns its id.
ObjectId put(Level& level, std::string kind, Box box, Record fields = {});

/// The reference level: a start (id 1), the ground (2), four platforms (3 to 6), their coins (7 to 10), a goal (11).
Level trailLevel();

} // namespace leapwright::test
