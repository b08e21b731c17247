#pragma once

#include "core/formats/format.hpp"

namespace leapwright {

inline constexpr std::string_view packSuffix = ".pack.json";
inline constexpr std::size_t mostLevelsInPack = 1000;

struct PackEntry {
    /// Absolute while in memory; in any format that can be read.
    std::filesystem::path file;
    /// Which level of a file that holds several; empty for the first.
    std::string levelName;

    bool operator==(const PackEntry&) const = default;
};

/// Levels in the order in which they are played.
struct Pack {
    std::string title;
    std::string description;
    /// No two are the same.
    std::vector<PackEntry> levels;
    /// A tuning file that takes the place of each level's own tuning, or empty. Absolute while in memory.
    std::filesystem::path tuning;
    /// Keys that this version does not know, kept for saving.
    Record extra;

    bool operator==(const Pack&) const = default;
};

bool isPackFile(const std::filesystem::path& file);
/// The pack files that lie directly in a folder, by name.
std::vector<std::filesystem::path> packFilesIn(const std::filesystem::path& folder);

/// Opens none of the levels.
Result<Pack> loadPack(const std::filesystem::path& file);
Result<> savePack(const Pack& pack, const std::filesystem::path& file);

/// The level as the pack plays it: with the pack's tuning, if it has one, under a linked level's own overrides.
Result<LoadedLevel> loadPackLevel(const Pack& pack, const PackEntry& entry, LoadOptions options = {});

/// Where a replay that finishes a level is kept: NAME.replay.json beside it.
std::filesystem::path replayFileOf(const std::filesystem::path& levelFile);

} // namespace leapwright
