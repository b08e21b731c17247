#pragma once

#include "core/data/value.hpp"
#include "core/formats/error.hpp"
#include "core/movement/tuning.hpp"

namespace leapwright {

inline constexpr std::string_view tuningSuffix = ".tuning.json";

/// A feel that levels share, or a designer's own preset.
struct TuningFile {
    std::string name;
    /// The built-in preset that it began as.
    std::string preset = "trail";
    Tuning tuning;

    bool operator==(const TuningFile&) const = default;
};

/// Values that the file leaves out come from its own preset or, if it names none, from `preset`.
Result<TuningFile> loadTuning(const std::filesystem::path& file, std::string_view preset = "trail");
/// Writes every value, and keeps the unknown keys of the file that it replaces.
Result<> saveTuning(const TuningFile& tuning, const std::filesystem::path& file);

/// Every value by name, in the order of the table.
Record valuesOf(const Tuning& tuning);

} // namespace leapwright
