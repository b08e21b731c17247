#include "editor/workbench/file_choice.hpp"

#include "editor/document/qt_text.hpp"

#include <QFileDialog>
#include <QMainWindow>

namespace leapwright {
namespace {

std::optional<std::filesystem::path> askForFile(const Workspace& workspace, const QString& kind,
                                                std::string_view suffix, QFileDialog::AcceptMode mode) {
    const Document& document = *workspace.document();
    QFileDialog dialog(workspace.window(), kind, toQt(document.file().parent_path()),
                       QString("%1 (*%2)").arg(kind, toQt(suffix)));
    dialog.setAcceptMode(mode);
    if (mode == QFileDialog::AcceptSave) {
        dialog.setDefaultSuffix(toQt(suffix));
        dialog.selectFile(document.title().replace('/', '-') + toQt(suffix));
    } else {
        dialog.setFileMode(QFileDialog::ExistingFile);
    }
    return dialog.exec() == QDialog::Accepted ? std::optional(toPath(dialog.selectedFiles().front())) : std::nullopt;
}

} // namespace

std::optional<std::filesystem::path> askWhatToOpen(const Workspace& workspace, const QString& kind,
                                                   std::string_view suffix) {
    return askForFile(workspace, kind, suffix, QFileDialog::AcceptOpen);
}

std::optional<std::filesystem::path> askWhereToSave(const Workspace& workspace, const QString& kind,
                                                    std::string_view suffix) {
    return askForFile(workspace, kind, suffix, QFileDialog::AcceptSave);
}

} // namespace leapwright
