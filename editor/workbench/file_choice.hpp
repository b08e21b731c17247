#pragma once

#include "editor/window/workspace.hpp"

namespace leapwright {

// Dialogs for the files that go with the current level. They begin in its folder; nothing means cancelled.

std::optional<std::filesystem::path> askWhatToOpen(const Workspace& workspace, const QString& kind,
                                                   std::string_view suffix);
std::optional<std::filesystem::path> askWhereToSave(Workspace& workspace, const QString& kind, std::string_view suffix);

} // namespace leapwright
