#pragma once

#include "core/formats/format.hpp"
#include "editor/document/file_stamp.hpp"

#include <future>

// Reading and saving that keep track of what the file held, so that no save overwrites changes made elsewhere.
// Any thread may call these.

namespace leapwright {

struct StoredLevel {
    LoadedLevel loaded;
    FileStamp stamp = FileStamp::Missing;
};

Result<StoredLevel> readStoredLevel(const std::filesystem::path& file, const LoadOptions& options);

/// A level file that is read while the window is being made.
struct EarlyReading {
    std::filesystem::path file;
    std::future<Result<StoredLevel>> outcome;
};

/// Of the first of the files, if that is one of Leapwright's own levels.
EarlyReading beginReading(std::span<const std::filesystem::path> files);

struct SaveOutcome {
    /// False if the file holds something other than what was expected; it is then untouched.
    bool saved = false;
    /// Of what the file holds now.
    FileStamp stamp = FileStamp::Missing;
};

/// Saves if the file is missing or still holds `expected`. Editors that share `lockFolder` take turns.
Result<SaveOutcome> saveIfUnchanged(std::string_view bytes, const std::filesystem::path& file, FileStamp expected,
                                    const std::filesystem::path& lockFolder);

} // namespace leapwright
