#pragma once

#include "core/formats/format.hpp"

namespace leapwright {

/// The first is the level file.
std::span<const Format> formats();
inline const Format& levelFormat() {
    return formats().front();
}
/// By the longest suffix that fits; null if none does.
const Format* findFormat(const std::filesystem::path& file);

/// Whether its first lines say that it is a level file.
bool beginsAsLevel(const std::filesystem::path& file);

/// Reads a level in any format that can be read. A level file is known by its content too, whatever its name.
Result<LoadedLevel> loadLevel(const std::filesystem::path& file, const LoadOptions& options = {});

/// Writes the level file, whatever the suffix. A linked tuning file is saved apart, with saveTuning.
Result<> saveLevel(const Level& level, const std::filesystem::path& file);

struct ExportReport {
    /// One sentence for each thing that the format could not hold.
    std::vector<std::string> losses;
    /// The files written besides the chosen one.
    std::vector<std::filesystem::path> companions;
};

/// Writes the format that the suffix names.
Result<ExportReport> exportLevel(const Level& level, const std::filesystem::path& file);

// The halves of saving and exporting. Making is the long one, and touches no file, so it can be given up.
Result<Export> makeLevelFile(const Level& level, const std::filesystem::path& file);
Result<Export> makeExport(const Level& level, const std::filesystem::path& file);
Result<ExportReport> writeExport(const Export& made, const std::filesystem::path& file);

} // namespace leapwright
