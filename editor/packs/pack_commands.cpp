#include "editor/packs/pack_commands.hpp"

#include "core/formats/formats.hpp"
#include "core/formats/io/paths.hpp"
#include "core/formats/native/tuning_file.hpp"
#include "core/pack/pack_export.hpp"
#include "editor/document/qt_text.hpp"
#include "game/game_window.hpp"

#include <QFileDialog>
#include <QMainWindow>
#include <QMessageBox>
#include <QTemporaryDir>

#include <algorithm>

namespace leapwright {
namespace {

/// NAME + suffix in the folder or, if that is taken, NAME-2 + suffix, and so on.
std::filesystem::path unusedNameIn(const std::filesystem::path& folder, const std::string& name,
                                   std::string_view suffix = {}) {
    for (int number = 1;; ++number) {
        auto path = folder / (name + (number > 1 ? "-" + std::to_string(number) : "") + std::string(suffix));
        if (!QFileInfo::exists(toQt(path))) {
            return path;
        }
    }
}

} // namespace

bool PackCommands::report(const Result<>& result) {
    if (!result) {
        workspace_.showError(toQt(result.error().message()));
    }
    return result.has_value();
}

void PackCommands::create(const std::filesystem::path& file) {
    std::vector<std::filesystem::path> levels;
    for (const Document* level : workspace_.documents()) {
        if (!level->file().empty()) {
            levels.push_back(level->file());
        }
    }
    const auto created =
        savePack({.title = baseNameOf(file)}, file).and_then([&] { return document_.open(file); }).and_then([&] {
            return document_.addLevels(levels);
        });
    if (report(created)) {
        emit opened();
    }
}

void PackCommands::open(const std::filesystem::path& file) {
    if (!report(document_.open(file))) {
        return;
    }
    if (workspace_.documents().empty() && !document_.pack().levels.empty()) {
        openLevel(0);
    }
    emit opened();
}

void PackCommands::openLevel(std::size_t index) {
    const Pack pack = document_.pack();
    if (!workspace_.openFile(pack.levels[index].file) || pack.tuning.empty()) {
        return;
    }
    const auto& link = workspace_.document()->level().tuningLink;
    if (!link || link->file != pack.tuning) {
        workspace_.showMessage(tr("In the pack this level plays with %1. Link it to that tuning to feel the same here.")
                                   .arg(toQt(pack.tuning.filename())),
                               Tone::Warning);
    }
}

void PackCommands::exportInto(const std::filesystem::path& parent) {
    const Pack pack = document_.pack();
    const auto target = unusedNameIn(parent, slugOf(pack.title, "levels"));
    Result<PackExport> exported;
    const bool completed = workspace_.runLong(tr("Exporting the pack"), [&](WorkProgress& progress) {
        exported = exportPack(pack, target, [&](double share) {
            progress.share = share;
            return !progress.cancelled;
        });
    });
    if (!exported) {
        if (completed) {
            report(std::unexpected(exported.error()));
        }
        return;
    }
    QStringList lines{tr("Exported to %1").arg(toQt(target))};
    for (const std::string& warning : exported->warnings) {
        lines.append(toQt(warning));
    }
    workspace_.showMessage(lines.join('\n'), exported->warnings.empty() ? Tone::Good : Tone::Warning);
}

void PackCommands::play() {
    if (!goOnWithSavedLevels()) {
        return;
    }
    const auto scratch = std::make_shared<QTemporaryDir>();
    Campaigns campaigns;
    campaigns.push_back(std::make_unique<Campaign>(document_.pack(), document_.file(), toPath(scratch->path())));
    auto* game = new GameWindow(std::move(campaigns), workspace_.window());
    game->setAttribute(Qt::WA_DeleteOnClose);
    connect(game, &QObject::destroyed, [scratch] { scratch->remove(); });
    game->screens().openAllLevels();
    game->show();
}

void PackCommands::askToCreate() {
    QFileDialog dialog(workspace_.window(), tr("New Pack"), folder(), tr("Packs (*.pack.json)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.selectFile(tr("My levels") + toQt(packSuffix));
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const auto chosen = toPath(dialog.selectedFiles().front());
    // The dialog has asked about replacing only the very name that was typed.
    create(isPackFile(chosen) ? chosen : unusedNameIn(chosen.parent_path(), baseNameOf(chosen), packSuffix));
}

void PackCommands::askToOpen() {
    const QString file =
        QFileDialog::getOpenFileName(workspace_.window(), tr("Open Pack"), folder(), tr("Packs (*.pack.json)"));
    if (!file.isEmpty()) {
        open(toPath(file));
    }
}

void PackCommands::askToAddLevels() {
    QStringList patterns;
    for (const Format& format : formats()) {
        for (const std::string_view suffix : format.suffixes) {
            if (format.read != nullptr && suffix != ".json") {
                patterns.append('*' + toQt(suffix));
            }
        }
    }
    const QString filter = tr("Levels (%1);;All files (*)").arg(patterns.join(' '));
    std::vector<std::filesystem::path> files;
    for (const QString& file : QFileDialog::getOpenFileNames(workspace_.window(), tr("Add Levels"), folder(), filter)) {
        files.push_back(toPath(file));
    }
    report(document_.addLevels(files));
}

void PackCommands::addCurrentLevel() {
    if (const auto& file = workspace_.document()->file(); file.empty()) {
        workspace_.showMessage(tr("Save the level first: a pack is a list of files."), Tone::Warning);
    } else {
        report(document_.addLevels({file}));
    }
}

void PackCommands::askForTuning() {
    const auto file = toPath(QFileDialog::getOpenFileName(workspace_.window(), tr("Shared Tuning"), folder(),
                                                          tr("Tunings (*.tuning.json)")));
    if (!file.empty()) {
        report(loadTuning(file).and_then([&](const TuningFile&) {
            return document_.edit([&](Pack& pack) { pack.tuning = resolveReference(utf8Of(file.filename()), file); });
        }));
    }
}

void PackCommands::shareCurrentTuning() {
    const Level& level = workspace_.document()->level();
    const auto file =
        unusedNameIn(document_.file().parent_path(), slugOf(document_.pack().title, "shared"), tuningSuffix);
    report(saveTuning({document_.pack().title, level.preset, level.tuning}, file).and_then([&] {
        return document_.edit([&](Pack& pack) { pack.tuning = file; });
    }));
}

void PackCommands::askToExport() {
    if (!goOnWithSavedLevels()) {
        return;
    }
    const QString parent =
        QFileDialog::getExistingDirectory(workspace_.window(), tr("Make the Pack's Folder In"), folder());
    if (!parent.isEmpty()) {
        exportInto(toPath(parent));
    }
}

QString PackCommands::folder() const {
    return toQt((document_.isEditable() ? document_.file() : workspace_.document()->file()).parent_path());
}

bool PackCommands::goOnWithSavedLevels() {
    QStringList unsaved;
    for (const Document* level : workspace_.documents()) {
        const auto isItsFile = [&](const PackEntry& entry) {
            std::error_code missing;
            return std::filesystem::equivalent(entry.file, level->file(), missing);
        };
        if (level->isModified() && std::ranges::any_of(document_.pack().levels, isItsFile)) {
            unsaved.append(level->title());
        }
    }
    if (unsaved.isEmpty()) {
        return true;
    }
    QMessageBox question(QMessageBox::Question, tr("Unsaved Changes"),
                         tr("These levels have unsaved changes:\n\n%1\n\nGo on with them as they were last saved?")
                             .arg(unsaved.join('\n')),
                         QMessageBox::Yes | QMessageBox::Cancel, workspace_.window());
    question.setTextFormat(Qt::PlainText);
    return question.exec() == QMessageBox::Yes;
}

} // namespace leapwright
