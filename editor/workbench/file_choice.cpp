#include "editor/workbench/file_choice.hpp"

#include "editor/document/qt_text.hpp"
#include "editor/window/file_commands.hpp"
#include "editor/window/prompts.hpp"

#include <QFileDialog>
#include <QMainWindow>

namespace leapwright {

std::optional<std::filesystem::path> askWhatToOpen(const Workspace& workspace, const QString& kind,
                                                   std::string_view suffix) {
    const QString file = QFileDialog::getOpenFileName(workspace.window(), kind,
                                                      toQt(suggestedFile(*workspace.document(), suffix).parent_path()),
                                                      QString("%1 (*%2)").arg(kind, toQt(suffix)));
    return file.isEmpty() ? std::nullopt : std::optional(toPath(file));
}

std::optional<std::filesystem::path> askWhereToSave(Workspace& workspace, const QString& kind,
                                                    std::string_view suffix) {
    const auto file = chooseFileToWrite(workspace.window(), kind, suggestedFile(*workspace.document(), suffix),
                                        {{kind, {toQt(suffix)}}});
    return file && !refuseShipped(workspace, *file) ? file : std::nullopt;
}

} // namespace leapwright
