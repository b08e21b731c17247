#pragma once

#include "editor/tools/tool_context.hpp"

// The clipboard holds the text of a small level file, so it works across levels, windows and chats.

namespace leapwright {

void copySelection(Document& document);
void cutSelection(Document& document);
/// Around `place`, moved by whole cells while snapping is on; with no place, where they were copied from.
void pasteClipboard(ToolContext& context, std::optional<Vec2> place);

} // namespace leapwright
