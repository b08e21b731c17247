#pragma once

#include "core/formats/format.hpp"

namespace leapwright {

/// Unknown kinds and keys are kept, so a slip in the name of a known one would change the level in silence.
void warnOfSlips(LoadedLevel& loaded);

} // namespace leapwright
