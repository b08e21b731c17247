#include "editor/document/qt_text.hpp"
#include "editor/import/import_dialog.hpp"
#include "editor/window/features.hpp"
#include "editor/window/workspace.hpp"

#include <QMainWindow>

#include <algorithm>

namespace leapwright {
namespace {

/// A map that was exported from here says what everything is.
bool leavesNothingToChoose(const ImportedMap& imported) {
    return !imported.tuningSuggested && imported.loaded.levelNames.size() < 2 &&
           std::ranges::all_of(
               imported.subjects,
               [](const Subject& subject) {
                   return subject.type == Subject::Type::Layer && subject.basis == Subject::Basis::Remembered;
               });
}

void openMap(Workspace& workspace, const std::filesystem::path& file) {
    ImportChoices choices = rememberedChoices(file);
    Result<ImportedMap> imported;
    const bool finished =
        workspace.runLong(ImportDialog::tr("Reading %1").arg(toQt(file.filename())), [&](WorkProgress& /*progress*/) {
            imported = importWith(file, choices);
            if (!imported && !choices.levelName.empty()) {
                choices.levelName.clear();
                imported = importWith(file, choices);
            }
        });
    if (!finished) {
        return;
    }
    if (!imported) {
        workspace.showError(toQt(imported.error().message()));
    } else if (leavesNothingToChoose(*imported)) {
        workspace.addDocument(std::move(imported->loaded.level), file);
        for (const std::string& warning : imported->loaded.warnings) {
            workspace.showMessage(toQt(warning), Tone::Warning);
        }
    } else if (ImportDialog dialog(file, choices, std::move(*imported), workspace.window());
               dialog.exec() == QDialog::Accepted) {
        workspace.addDocument(dialog.imported().loaded.level, file);
    }
}

} // namespace

void installImport(Workspace& workspace) {
    workspace.addOpener(ImportDialog::tr("Tiled and LDtk maps"), "*.tmx *.tmj *.json *.ldtk",
                        [&workspace](const std::filesystem::path& file) {
                            const bool isMap = isMapFile(file);
                            if (isMap) {
                                openMap(workspace, file);
                            }
                            return isMap;
                        });
}

} // namespace leapwright
