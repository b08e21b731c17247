#include "editor/packs/pack_panel.hpp"
#include "editor/window/features.hpp"

#include <QAction>
#include <QDockWidget>

namespace leapwright {

void installPacks(Workspace& workspace) {
    auto* commands = new PackCommands(workspace);
    workspace.addAction({.id = "pack.new", .text = PackCommands::tr("New Pack…"), .menu = Menu::File, .group = "pack"},
                        [commands] { commands->askToCreate(); });
    QAction* exportFolder = workspace.addAction({.id = "pack.export",
                                                 .text = PackCommands::tr("Export Pack…"),
                                                 .menu = Menu::File,
                                                 .icon = "export",
                                                 .group = "pack"},
                                                [commands] { commands->askToExport(); });
    QAction* play = workspace.addAction(
        {.id = "pack.play", .text = PackCommands::tr("Play Pack"), .menu = Menu::Play, .icon = "play", .group = "pack"},
        [commands] { commands->play(); });
    const auto followPack = [=] {
        const bool hasLevels = !commands->document().pack().levels.empty();
        exportFolder->setEnabled(hasLevels);
        play->setEnabled(hasLevels);
    };
    followPack();
    QObject::connect(&commands->document(), &PackDocument::changed, play, followPack);

    QDockWidget* dock = workspace.addDock("pack", PackCommands::tr("Pack"),
                                          new PackPanel(*commands, play, exportFolder), DockPlace::LeftTop, false);
    // Queued, since a pack named on the command line is opened before the docks are laid out.
    QObject::connect(
        commands, &PackCommands::opened, dock,
        [dock] {
            dock->show();
            dock->raise();
        },
        Qt::QueuedConnection);
    workspace.addOpener(PackCommands::tr("Packs"), "*.pack.json", [commands](const std::filesystem::path& file) {
        if (isPackFile(file)) {
            commands->open(file);
        }
        return isPackFile(file);
    });
}

} // namespace leapwright
