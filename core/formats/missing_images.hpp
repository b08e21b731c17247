#pragma once

#include "core/formats/format.hpp"

namespace leapwright {

/// Adds one warning if any of the level's pictures do not exist.
void warnOfMissingImages(LoadedLevel& loaded);

} // namespace leapwright
