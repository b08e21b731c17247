#pragma once

#include "editor/document/stored_level.hpp"
#include "editor/window/workspace.hpp"

class QMenu;

namespace leapwright {

class Editor;
class LevelTab;

/// Where a file dialog about this level begins, and the name that it suggests.
std::filesystem::path suggestedFile(const Document& document, std::string_view suffix);
/// Tells the user and gives true if the file lies among the samples, which are never written.
bool refuseShipped(Workspace& workspace, const std::filesystem::path& file);

/// New, open, save and close, with all that they may have to ask.
class FileCommands : public QObject {
    Q_OBJECT

public:
    struct NamedOpener {
        QString description;
        QString patterns;
        Workspace::Opener open;
    };

    explicit FileCommands(Editor& editor);

    /// They end the File menu, so they come after the features' actions.
    void addClosingActions();
    void addOpener(NamedOpener opener) { openers_.push_back(std::move(opener)); }

    bool open(const std::filesystem::path& given);
    /// The next opening of that file takes its outcome.
    void expect(EarlyReading reading) { early_ = std::move(reading); }
    /// The files that were open when a window last closed.
    void reopenLast();
    /// Trail, or a new level if the samples are not there.
    void openFirstSample();

private:
    void chooseAndOpen();
    /// Offers the repairs that there are, and notes in `options` those that were made.
    std::optional<StoredLevel> read(const std::filesystem::path& file, LoadOptions& options);
    bool save(LevelTab& tab);
    bool saveAs(LevelTab& tab);
    bool saveTo(LevelTab& tab, const std::filesystem::path& file, FileStamp expected);
    bool mayClose(LevelTab& tab);
    bool mayCloseAll();
    void close(LevelTab& tab);
    void listRecent(QMenu& menu);
    void listSamples(QMenu& menu);

    Editor& editor_;
    std::vector<NamedOpener> openers_;
    EarlyReading early_;
};

} // namespace leapwright
