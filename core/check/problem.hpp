#pragma once

#include "core/level/level.hpp"

#include <functional>

namespace leapwright {

enum class Severity : std::uint8_t { Warning, Error };

struct QuickFix {
    std::string title;
    std::function<void(Level&)> apply;
};

struct Problem {
    Severity severity = Severity::Error;
    std::string message;
    std::vector<ObjectId> ids;
    /// Where to look.
    Box place;
    std::optional<QuickFix> fix;
};

} // namespace leapwright
