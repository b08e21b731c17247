#pragma once

#include "core/formats/format.hpp"
#include "core/formats/native/mapping.hpp"

namespace leapwright {

/// Whether a level's text lives among its files, or must do without them.
enum class Company : std::uint8_t { AmongFiles, Alone };

/// How the cause begins when a level's shared tuning file cannot be read.
inline constexpr std::string_view brokenLinkCause = "the shared tuning cannot be used";

/// Sets `preset` and `tuning` from the "preset" of a "tuning" record, or from `preset` as it is if there is none.
std::optional<Fault> readPresetKey(const Value& keys, std::string& preset, Tuning& tuning);
/// Sets the values that a "tuning" record names, but for the keys in `others`.
std::optional<Fault> readValueKeys(const Record& keys, std::initializer_list<std::string_view> others, Tuning& tuning);

/// Sets the level's preset, tuning and link from its "tuning" record.
std::optional<Fault> readLevelTuning(const Value& keys, const std::filesystem::path& file, Company company,
                                     const LoadOptions& options, LoadedLevel& loaded);
Record writeLevelTuning(const Level& level, const std::filesystem::path& file, Company company);

} // namespace leapwright
