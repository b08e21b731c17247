#include "core/formats/formats.hpp"
#include "core/formats/io/paths.hpp"
#include "editor/document/qt_text.hpp"
#include "editor/view/pictures.hpp"
#include "editor/window/commands.hpp"
#include "editor/window/editor.hpp"
#include "editor/window/file_commands.hpp"
#include "editor/window/long_work.hpp"
#include "editor/window/prompts.hpp"

#include <QAction>
#include <QBuffer>
#include <QSettings>

#include <cmath>

namespace leapwright {
namespace {

std::vector<FileType> exportTypes() {
    std::vector<FileType> types;
    for (const Format& format : formats()) {
        if (format.write != nullptr && &format != &levelFormat()) {
            FileType& type = types.emplace_back(FileType{toUsersLanguage(format.title)});
            for (const std::string_view suffix : format.suffixes) {
                // Every level and pack ends so too.
                if (suffix != ".json") {
                    type.suffixes << toQt(suffix);
                }
            }
        }
    }
    std::erase_if(types, [](const FileType& type) { return type.suffixes.isEmpty(); });
    return types;
}

/// Twice the level's size for crisp art, or as much as fits in a picture that other programs open.
QSize pictureSizeOf(const Box& bounds) {
    constexpr double longestSide = 8192;
    constexpr double mostPixels = 16e6;
    const double scale = std::min({2.0, longestSide / std::max(bounds.width, bounds.height),
                                   std::sqrt(mostPixels / (bounds.width * bounds.height))});
    return QSize(qRound(bounds.width * scale), qRound(bounds.height * scale)).expandedTo({1, 1});
}

class Exporter : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Exporter)

public:
    explicit Exporter(Editor& editor) : QObject(&editor), editor_(editor) {
        editor.addAction({"file.export", tr("&Export…"), Menu::File, QKeySequence("Ctrl+Shift+E"), "export", "export"},
                         [this] { chooseAndExport(editor_.currentTab()); });
        editor.addAction(
            {"file.export_again", tr("Repeat Last E&xport"), Menu::File, QKeySequence("Ctrl+E"), {}, "export"},
            [this] { exportAgain(editor_.currentTab()); });
        onSave_ = editor.addAction({"file.export_on_save", tr("Export on E&very Save"), Menu::File, {}, {}, "export"},
                                   [this] { toggleOnSave(editor_.currentTab()); });
        onSave_->setCheckable(true);
        editor.addAction({"file.export_picture", tr("Export &Picture…"), Menu::File, {}, "picture", "export"},
                         [this] { exportPicture(*editor_.document()); });

        connect(&editor, &Editor::currentChanged, this, &Exporter::showOnSave);
        connect(&editor, &Editor::tabAdded, this, &Exporter::follow);
    }

private:
    /// Each level file has its own export, so that a copy made with Save As never overwrites the original's.
    static QString settingOf(const std::filesystem::path& level) { return "exports/" + toQt(keyOfPath(level)); }

    static void recall(LevelTab& tab) {
        const QSettings settings;
        tab.exportFile = toPath(settings.value(settingOf(tab.document.file()) + "/file").toString());
        tab.exportsOnSave = settings.value(settingOf(tab.document.file()) + "/onSave").toBool();
    }

    static void remember(const LevelTab& tab) {
        if (!tab.document.file().empty() && !tab.exportFile.empty()) {
            QSettings settings;
            settings.setValue(settingOf(tab.document.file()) + "/file", toQt(tab.exportFile));
            settings.setValue(settingOf(tab.document.file()) + "/onSave", tab.exportsOnSave);
        }
    }

    void follow(LevelTab* tab) {
        if (!tab->document.file().empty()) {
            recall(*tab);
        }
        const auto afterSave = [this, tab, file = tab->document.file()](const Document* saved) mutable {
            if (saved != &tab->document) {
                return;
            }
            if (const auto before = std::exchange(file, saved->file()); before.empty()) {
                remember(*tab);
            } else if (before != file) {
                recall(*tab);
                showOnSave();
            }
            if (tab->exportsOnSave) {
                exportTo(*tab, tab->exportFile, false);
            }
        };
        connect(&editor_, &Editor::documentSaved, &tab->document, afterSave);
    }

    void showOnSave() { onSave_->setChecked(editor_.currentTab().exportsOnSave); }

    void toggleOnSave(LevelTab& tab) {
        if (tab.exportFile.empty()) {
            chooseAndExport(tab);
        }
        tab.exportsOnSave = !tab.exportsOnSave && !tab.exportFile.empty();
        remember(tab);
        showOnSave();
    }

    void exportAgain(LevelTab& tab) {
        tab.exportFile.empty() ? chooseAndExport(tab) : exportTo(tab, tab.exportFile, false);
    }

    void chooseAndExport(LevelTab& tab) {
        std::vector<FileType> types = exportTypes();
        // The dialog begins with the first: the last one used, or else the one that the map came in.
        const auto& likely = tab.exportFile.empty() ? tab.document.source() : tab.exportFile;
        std::ranges::stable_partition(
            types, [&](const FileType& type) { return hasSuffix(likely, type.suffixes.front().toStdString()); });
        const auto suggestion = tab.exportFile.empty()
                                    ? suggestedFile(tab.document, types.front().suffixes.front().toStdString())
                                    : tab.exportFile;
        const auto file = chooseFileToWrite(editor_.window(), tr("Export"), suggestion, types);
        if (file && !refuseShipped(editor_, *file)) {
            exportTo(tab, *file, true);
        }
    }

    void exportTo(LevelTab& tab, const std::filesystem::path& file, bool firstTime) {
        const QString name = toQt(file.filename());
        const auto attempt = makeThenWrite(
            editor_.window(), tr("Exporting %1…").arg(name),
            [level = tab.document.level(), file] { return makeExport(level, file); },
            [&](const Export& made) { return writeExport(made, file); });
        if (!attempt) {
            return;
        }
        const Result<ExportReport>& report = *attempt;
        if (!report) {
            editor_.showError(tr("Nothing was exported.\n\n%1").arg(toQt(report.error().message())));
            return;
        }
        tab.exportFile = file;
        remember(tab);
        const QString lossy = tr("Exported %1. Its format cannot hold everything:").arg(name);
        // A repeated export names its losses only when they are new.
        const bool told = std::exchange(tab.exportLosses, report->losses) == report->losses && !firstTime;
        if (report->losses.empty() || told) {
            editor_.showMessage(tr("Exported %1").arg(name), Tone::Good);
        } else if (firstTime) {
            tell(editor_.window(), lossy, shortList(report->losses, 20));
        } else {
            editor_.showMessage(lossy + '\n' + shortList(report->losses, 4), Tone::Warning);
        }
    }

    void exportPicture(const Document& document) {
        const auto file = chooseFileToWrite(editor_.window(), tr("Export Picture"), suggestedFile(document, ".png"),
                                            {{tr("PNG picture"), {".png"}}});
        if (!file || refuseShipped(editor_, *file)) {
            return;
        }
        const PictureOptions options{.moment = {document.clock(), document.level().tuning.tickRate}};
        const auto png =
            computeWithProgress(editor_.window(), tr("Drawing the level…"), [level = document.level(), options] {
                QBuffer buffer;
                renderLevel(level, level.bounds, pictureSizeOf(level.bounds), options).save(&buffer, "PNG");
                return buffer.data().toStdString();
            });
        if (!png) {
            return;
        }
        const Result<> written =
            png->empty() ? failure(*file, "", tr("there is too little memory").toStdString()) : writeFile(*file, *png);
        if (written) {
            editor_.showMessage(tr("Exported %1").arg(toQt(file->filename())), Tone::Good);
        } else {
            editor_.showError(toQt(written.error().message()));
        }
    }

    Editor& editor_;
    QAction* onSave_;
};

} // namespace

void installExport(Editor& editor) {
    new Exporter(editor);
}

} // namespace leapwright
