#pragma once

#include <span>
#include <string_view>

namespace leapwright {

/// The candidate that takes the fewest typing slips to get from `word`. There must be at least one.
std::string_view nearestWord(std::string_view word, std::span<const std::string_view> candidates);

/// Whether `word` is not `name`, but so near that it was probably meant to be.
bool isSlipFor(std::string_view word, std::string_view name);

} // namespace leapwright
