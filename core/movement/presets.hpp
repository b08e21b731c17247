#pragma once

#include "core/movement/tuning.hpp"

#include <span>
#include <string>
#include <string_view>

namespace leapwright {

struct Preset {
    std::string_view name;
    std::string_view summary;
    Tuning tuning;
};

/// The built-in feels; the first is the default.
std::span<const Preset> presets();
const Preset* findPreset(std::string_view name);
/// The message for a name that findPreset does not know, with the nearest that it does.
std::string unknownPresetMessage(std::string_view name);

} // namespace leapwright
