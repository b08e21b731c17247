#include "editor/window/file_commands.hpp"

#include "core/formats/formats.hpp"
#include "core/formats/io/paths.hpp"
#include "core/formats/native/level_file.hpp"
#include "core/pack/pack.hpp"
#include "core/pack/shipped.hpp"
#include "editor/document/qt_text.hpp"
#include "editor/document/starter_level.hpp"
#include "editor/window/editor.hpp"
#include "editor/window/long_work.hpp"
#include "editor/window/prompts.hpp"
#include "editor/window/recent_files.hpp"

#include <QFileDialog>
#include <QMenu>
#include <QRegularExpression>
#include <QTabBar>

namespace leapwright {
namespace {

std::filesystem::path ownFolder() {
    return toPath(QCoreApplication::applicationDirPath());
}

} // namespace

std::filesystem::path suggestedFile(const Document& document, std::string_view suffix) {
    const auto& known = document.file().empty() ? document.source() : document.file();
    if (!known.empty() && !isShipped(known, ownFolder())) {
        return known.parent_path() / pathFromUtf8(baseNameOf(known) + std::string(suffix));
    }
    static const QRegularExpression unfit(R"([\s/\\:*?"<>|]+)");
    const QStringList recent = recentFiles();
    return toPath(recent.isEmpty() ? QDir::homePath() : QFileInfo(recent.front()).path()) /
           toPath(document.title().left(60).toLower().replace(unfit, "-") + toQt(suffix));
}

bool refuseShipped(Workspace& workspace, const std::filesystem::path& file) {
    const bool shipped = isShipped(file, ownFolder());
    if (shipped) {
        workspace.showError(
            FileCommands::tr("%1 lies among Leapwright's own samples. Choose another folder.").arg(toQt(file)));
    }
    return shipped;
}

FileCommands::FileCommands(Editor& editor) : QObject(&editor), editor_(editor) {
    editor.addAction({"file.new", tr("&New Level"), Menu::File, QKeySequence("Ctrl+N"), "new", "open"},
                     [this] { editor_.addTab(starterLevel(), {}); });
    editor.addAction({"file.open", tr("&Open…"), Menu::File, QKeySequence("Ctrl+O"), "open", "open"},
                     [this] { chooseAndOpen(); });
    QMenu* recent = editor.actions().addSubmenu(Menu::File, "open", tr("Open &Recent"));
    recent->setObjectName("recentFiles");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecent(*recent); });
    QMenu* samples = editor.actions().addSubmenu(Menu::File, "open", tr("Open Sa&mple"));
    samples->setObjectName("samples");
    connect(samples, &QMenu::aboutToShow, this, [this, samples] { listSamples(*samples); }, Qt::SingleShotConnection);
    editor.addAction({"file.save", tr("&Save"), Menu::File, QKeySequence("Ctrl+S"), "save", "save"},
                     [this] { save(editor_.currentTab()); });
    editor.addAction({"file.save_as", tr("Save &As…"), Menu::File, QKeySequence("Ctrl+Shift+S"), {}, "save"},
                     [this] { saveAs(editor_.currentTab()); });

    MainWindow* window = editor.window();
    window->mayClose = [this] { return mayCloseAll(); };
    connect(&window->tabBar(), &QTabBar::tabCloseRequested, this, [this](int index) { close(*editor_.tabs()[index]); });
    // Queued, so that the file manager is not kept waiting by a dialog.
    const auto openAll = [this](const QStringList& files) {
        for (const QString& file : files) {
            open(toPath(file));
        }
    };
    connect(window, &MainWindow::filesDropped, this, openAll, Qt::QueuedConnection);
}

void FileCommands::addClosingActions() {
    editor_.addAction({"file.close", tr("&Close Level"), Menu::File, QKeySequence("Ctrl+W"), {}, "close"},
                      [this] { close(editor_.currentTab()); });
    editor_.addAction({"file.quit", tr("&Quit"), Menu::File, QKeySequence("Ctrl+Q"), {}, "close"},
                      [this] { editor_.window()->close(); });
}

bool FileCommands::open(const std::filesystem::path& given) {
    const std::filesystem::path file = toPath(QFileInfo(toQt(given)).absoluteFilePath());
    if (LevelTab* tab = editor_.tabOfFile(file)) {
        editor_.setCurrent(*tab);
        return true;
    }
    const bool sample = isShipped(file, ownFolder());
    for (const auto& tab : editor_.tabs()) {
        if (sample && tab->document.file().empty() && tab->document.source() == file) {
            editor_.setCurrent(*tab);
            return true;
        }
    }
    if (std::ranges::any_of(openers_, [&](const NamedOpener& opener) { return opener.open(file); })) {
        addRecentFile(file);
        return true;
    }
    LoadOptions repairs;
    auto stored = read(file, repairs);
    if (!stored) {
        return false;
    }
    LoadedLevel& loaded = stored->loaded;
    if (sample) {
        // Or saving a copy would write the samples' shared tuning.
        loaded.level.tuningLink.reset();
    }
    if (sample || loaded.format != &levelFormat()) {
        editor_.addTab(std::move(loaded.level), {}, file);
    } else {
        editor_.addTab(std::move(loaded.level), file).setStamp(stored->stamp);
    }
    if (repairs.renumberDuplicates || repairs.unlinkBrokenTuning) {
        editor_.document()->markModified();
    }
    if (!sample) {
        addRecentFile(file);
    }
    if (!loaded.warnings.empty()) {
        editor_.showMessage(shortList(loaded.warnings, 4), Tone::Warning);
    }
    return true;
}

void FileCommands::reopenLast() {
    for (const QString& file : lastOpenFiles()) {
        if (QFileInfo::exists(file)) {
            open(toPath(file));
        }
    }
}

void FileCommands::openFirstSample() {
    const auto packs = shippedPacks(ownFolder());
    const Pack first = packs.empty() ? Pack() : loadPack(packs.front()).value_or(Pack());
    if (first.levels.empty() || !open(first.levels.front().file)) {
        editor_.addTab(starterLevel(), {});
    }
}

void FileCommands::chooseAndOpen() {
    QStringList patterns{"*" + toQt(levelSuffix)};
    QStringList filters{tr("Leapwright levels") + " (" + patterns.front() + ")"};
    for (const NamedOpener& opener : openers_) {
        patterns << opener.patterns;
        filters << opener.description + " (" + opener.patterns + ")";
    }
    filters.prepend(tr("Levels and maps") + " (" + patterns.join(' ') + ")");
    filters << tr("All files") + " (*)";
    const QString folder = toQt(suggestedFile(*editor_.document(), levelSuffix).parent_path());
    for (const QString& file :
         QFileDialog::getOpenFileNames(editor_.window(), tr("Open"), folder, filters.join(";;"))) {
        open(toPath(file));
    }
}

std::optional<StoredLevel> FileCommands::read(const std::filesystem::path& file, LoadOptions& options) {
    const auto early = std::make_shared<EarlyReading>(std::exchange(early_, {}));
    auto stored = computeWithProgress(editor_.window(), tr("Opening %1…").arg(toQt(file.filename())), [=] {
        return early->file == file ? early->outcome.get() : readStoredLevel(file, options);
    });
    if (!stored) {
        return std::nullopt;
    }
    if (*stored) {
        return std::move(**stored);
    }
    const QString message = toQt(stored->error().message());
    const auto offer = [&](bool& repair, const QString& detail, const QString& yes) {
        repair = confirm(editor_.window(), message, detail, yes);
        return repair ? read(file, options) : std::nullopt;
    };
    if (isDuplicateId(stored->error()) && !options.renumberDuplicates) {
        return offer(options.renumberDuplicates,
                     tr("This can happen in a merge. The later objects can get new ids; links stay with the first. "
                        "The file changes only when you save."),
                     tr("Renumber"));
    }
    if (isBrokenTuningLink(stored->error()) && !options.unlinkBrokenTuning) {
        return offer(options.unlinkBrokenTuning,
                     tr("The level can be opened without its shared tuning, but may then feel different."),
                     tr("Open Unlinked"));
    }
    editor_.showError(message);
    return std::nullopt;
}

bool FileCommands::save(LevelTab& tab) {
    return tab.document.file().empty() ? saveAs(tab) : saveTo(tab, tab.document.file(), tab.stamp());
}

bool FileCommands::saveAs(LevelTab& tab) {
    const auto file = chooseFileToWrite(editor_.window(), tr("Save Level"), suggestedFile(tab.document, levelSuffix),
                                        {{tr("Leapwright level"), {toQt(levelSuffix)}}});
    if (!file || refuseShipped(editor_, *file)) {
        return false;
    }
    if (const LevelTab* other = editor_.tabOfFile(*file); other != nullptr && other != &tab) {
        editor_.showError(tr("%1 is open in another tab. Close that first, or choose another name.").arg(toQt(*file)));
        return false;
    }
    return saveTo(tab, *file, editor_.tabOfFile(*file) == &tab ? tab.stamp() : stampOfFile(*file));
}

bool FileCommands::saveTo(LevelTab& tab, const std::filesystem::path& file, FileStamp expected) {
    tab.document.commitGesture();
    const QString name = toQt(file.filename());
    const Level level = tab.document.level();
    const auto attempt = makeThenWrite(
        editor_.window(), tr("Saving %1…").arg(name), [=] { return makeLevelFile(level, file); },
        [&](const Export& made) { return saveIfUnchanged(made.bytes, file, expected, Editor::stateFolder()); });
    if (!attempt) {
        return false;
    }
    const Result<SaveOutcome>& outcome = *attempt;
    if (!outcome) {
        editor_.showError(tr("The level was not saved.\n\n%1").arg(toQt(outcome.error().message())));
        return false;
    }
    if (!outcome->saved) {
        const auto answer = ask(editor_.window(), tr("%1 was changed outside this window.").arg(name),
                                tr("Saving over it would lose those changes."),
                                {{tr("Save As…"), QMessageBox::AcceptRole},
                                 {tr("Overwrite"), QMessageBox::DestructiveRole},
                                 {tr("Cancel"), QMessageBox::RejectRole}});
        if (answer == QMessageBox::DestructiveRole) {
            return saveTo(tab, file, outcome->stamp);
        }
        return answer == QMessageBox::AcceptRole && saveAs(tab);
    }
    tab.setStamp(outcome->stamp);
    tab.watch.watch(file);
    addRecentFile(file);
    tab.document.markSaved(file);
    if (tab.document.level() != level) {
        // It followed a shared tuning while the file was being written.
        tab.document.markModified();
    }
    emit editor_.documentSaved(&tab.document);
    // What saves a shared tuning marks the level as modified again if it cannot.
    return !tab.document.isModified();
}

bool FileCommands::mayClose(LevelTab& tab) {
    editor_.window()->commitTyping();
    if (!tab.document.isModified()) {
        return true;
    }
    editor_.setCurrent(tab);
    const auto answer = ask(editor_.window(), tr("Save the changes to “%1”?").arg(tab.document.title()),
                            tr("They will be lost if you don't."),
                            {{tr("Save"), QMessageBox::AcceptRole},
                             {tr("Don't Save"), QMessageBox::DestructiveRole},
                             {tr("Cancel"), QMessageBox::RejectRole}});
    return answer == QMessageBox::DestructiveRole || (answer == QMessageBox::AcceptRole && save(tab));
}

bool FileCommands::mayCloseAll() {
    if (!std::ranges::all_of(editor_.tabs(), [this](const auto& tab) { return mayClose(*tab); })) {
        return false;
    }
    QStringList files;
    for (const auto& tab : editor_.tabs()) {
        tab->journal.discard();
        files << toQt(tab->document.file());
    }
    // Opening it a second time turns to its tab.
    files << toQt(editor_.document()->file());
    files.removeAll(QString());
    setLastOpenFiles(files);
    return true;
}

void FileCommands::close(LevelTab& tab) {
    if (mayClose(tab)) {
        editor_.removeTab(tab);
    }
}

void FileCommands::listRecent(QMenu& menu) {
    menu.clear();
    const QStringList files = recentFiles();
    for (const QString& file : files) {
        const QFileInfo info(file);
        const QString folder = menu.fontMetrics().elidedText(info.path(), Qt::ElideMiddle, 300);
        menu.addAction(plainLabel(info.fileName() + '\t' + folder), this, [this, file] { open(toPath(file)); });
    }
    menu.addSeparator();
    menu.addAction(tr("Clear the List"), this, clearRecentFiles)->setEnabled(!files.isEmpty());
}

void FileCommands::listSamples(QMenu& menu) {
    for (const auto& packFile : shippedPacks(ownFolder())) {
        const Pack pack = loadPack(packFile).value_or(Pack());
        QMenu* levels = menu.addMenu(plainLabel(toQt(pack.title)));
        for (const PackEntry& entry : pack.levels) {
            if (const auto loaded = loadPackLevel(pack, entry)) {
                levels->addAction(plainLabel(toQt(loaded->level.name)), this,
                                  [this, file = entry.file] { open(file); });
            }
        }
    }
}

} // namespace leapwright
