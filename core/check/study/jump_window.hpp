#pragma once

#include "core/check/study/survey.hpp"
#include "core/check/study/walkthrough.hpp"

namespace leapwright {

/// How early and late a press of the route may be, for a player who steers to suit it. The jump must still take what
/// the route needs and get to where it stood next.
JumpSlack windowOf(Survey& survey, const Walkthrough& route, std::size_t jump);

/// The route's keys at `tick`, had the jump been pressed and let go `shift` ticks later.
Keys withJumpShifted(const Walkthrough& route, std::size_t jump, int shift, std::int64_t tick);

} // namespace leapwright
