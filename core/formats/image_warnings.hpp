#pragma once

#include "core/formats/format.hpp"

namespace leapwright {

/// Adds one warning for each reason why pictures of the level cannot be drawn, such as that they do not exist.
void warnOfImages(LoadedLevel& loaded);

} // namespace leapwright
