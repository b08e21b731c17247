#pragma once

#include "editor/packs/pack_document.hpp"
#include "editor/window/workspace.hpp"

namespace leapwright {

/// What a designer can do with a pack, with the dialogs and messages that go with it.
class PackCommands : public QObject {
    Q_OBJECT

public:
    explicit PackCommands(Workspace& workspace) : QObject(&workspace), workspace_(workspace) {}

    PackDocument& document() { return document_; }

    /// Shows the fault, if there is one.
    bool report(const Result<>& result);
    /// Begins with the levels that are open and saved.
    void create(const std::filesystem::path& file);
    void open(const std::filesystem::path& file);
    void openLevel(std::size_t index);
    /// Into a new folder below `parent`, named after the pack.
    void exportInto(const std::filesystem::path& parent);
    /// In a window of its own, with every level open and progress that is not kept.
    void play();

    void askToCreate();
    void askToOpen();
    void askToAddLevels();
    void addCurrentLevel();
    void askForTuning();
    void shareCurrentTuning();
    void askToExport();

signals:
    void opened();

private:
    QString folder() const;
    bool goOnWithSavedLevels();

    Workspace& workspace_;
    PackDocument document_;
};

} // namespace leapwright
