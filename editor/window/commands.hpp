#pragma once

// The editor's own commands, a file for each job.

namespace leapwright {

class Editor;

/// Export, its repetition, and pictures.
void installExport(Editor& editor);
/// Reloads files that change on disk, or asks.
void installOutsideChanges(Editor& editor);
/// Undo and redo.
void installHistory(Editor& editor);
/// Play, and the player's settings.
void installPlay(Editor& editor);
/// Tabs, layout, theme, the command palette and help.
void installWindowCommands(Editor& editor);
/// Puts the editor's own buttons around those that features added.
void fillMainBar(Editor& editor);

void applySavedTheme();
/// Offers back the unsaved changes of editors that did not close.
void offerRecovery(Editor& editor);

} // namespace leapwright
