#pragma once

#include "core/level/level.hpp"
#include "core/movement/tuning_table.hpp"

namespace leapwright {

/// Where a change goes in a level that links a tuning file. Without a link the two are the same.
enum class TuningScope : std::uint8_t { Level, Shared };

/// `onto`, with the values in which `after` differs from `before`.
Tuning withChanges(Tuning onto, const Tuning& before, const Tuning& after);

/// Puts `next` in force. Each value that changes becomes an override, or goes into the shared values.
void retune(Level& level, const Tuning& next, TuningScope scope);

bool isOverridden(const Level& level, const TuningRow& row);
/// What a reset gives: the shared value for an override, otherwise the preset's.
Value resetValueOf(const Level& level, const TuningRow& row, TuningScope scope);
void resetValue(Level& level, const TuningRow& row, TuningScope scope);

/// Takes on all of the file's values.
void linkTuning(Level& level, std::filesystem::path file, const Tuning& shared);
/// Takes on new shared values, but for those that the level overrides. The level must have a link.
void followShared(Level& level, const Tuning& shared);

/// Where the row's slider ends: at the usual values, or well beyond a `value` that exceeds them.
double sliderTopFor(const TuningRow& row, double value);

} // namespace leapwright
