#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>

namespace leapwright {

/// How much a search may spend before it answers "unknown".
struct Budget {
    double seconds = 10;
    /// Counts ticks in place of seconds, so that the answer is the same on any machine.
    std::optional<std::int64_t> steps;
    std::size_t memoryBytes = std::size_t{256} << 20;
    std::stop_token stop;
};

} // namespace leapwright
