#pragma once

#include "editor/document/file_watch.hpp"
#include "editor/document/journal.hpp"

namespace leapwright {

class Canvas;

/// All that the editor keeps for one open level.
class LevelTab {
public:
    LevelTab(Level level, const std::filesystem::path& file, const std::filesystem::path& journalFolder);
    LevelTab(const LevelTab&) = delete;
    LevelTab& operator=(const LevelTab&) = delete;
    ~LevelTab();

    /// What the file held when it was last read or written here.
    FileStamp stamp() const { return stamp_; }
    void setStamp(FileStamp stamp);

    Document document;
    Journal journal;
    FileWatch watch;
    Canvas* canvas;

    /// The file was touched from outside, and has not been looked at since.
    bool mayBeOutdated = false;
    /// A content of the file that the user chose not to load.
    std::optional<FileStamp> declined;
    std::filesystem::path exportFile;
    std::vector<std::string> exportLosses;
    bool exportsOnSave = false;

private:
    FileStamp stamp_ = FileStamp::Missing;
};

} // namespace leapwright
