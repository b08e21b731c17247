#pragma once

#include "core/formats/formats.hpp"
#include "core/pack/pack.hpp"

namespace leapwright::cli {

/// The options of every command that reads a level, as typed.
struct LevelInput {
    std::string levelName;
    /// NAME=ROLE
    std::vector<std::string> roles;
    /// NAME=VALUE
    std::vector<std::string> settings;
};

struct LevelSource {
    PackEntry entry;
    /// The pack that it was listed in, whose tuning it gets; or null.
    std::shared_ptr<const Pack> pack;
};

/// Before any --set.
Result<LoadedLevel> loadAsSaved(const LevelSource& source, const LevelInput& input);
Result<> applySettings(const LevelInput& input, Level& level);
/// Both of those; it tells the user of the warnings.
Result<LoadedLevel> load(const std::filesystem::path& file, const LevelInput& input);

void tellWarnings(const std::filesystem::path& file, std::span<const std::string> warnings);

} // namespace leapwright::cli
