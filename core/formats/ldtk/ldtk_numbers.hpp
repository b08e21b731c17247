#pragma once

#include "core/data/value.hpp"

#include <optional>

namespace leapwright {

/// What in an LDtk layer, or in its tiles or entities, should be a number or a pair of them and is not. The readers
/// take such a value for absent, which would move things in silence.
std::optional<std::string> faultInLdtkNumbers(const Record& layer);

} // namespace leapwright
