#pragma once

#include "core/edit/handles.hpp"
#include "core/edit/objects.hpp"
#include "editor/tools/tool_context.hpp"

// What menus and keys do to the selection. Each is one undo step, and leaves hidden and locked layers alone.

namespace leapwright {

/// The object that shows its handles: one that is selected alone and may be changed. Null if there is none.
const Object* soleSelected(const Document& document);
/// Of that object. With Shift or Alt held the pointer only selects, and is on none.
std::optional<Handle> handleUnder(const ToolContext& context, const Pointer& pointer);
/// Those of the selected objects that may be changed.
Document::Ids editableSelection(const Document& document);
void editSelection(Document& document, const QString& stepName, const std::function<void(Level&, IdSpan)>& change);

void selectAll(Document& document);
void invertSelection(Document& document);
void selectSameKinds(Document& document);
/// The editable object whose id comes next in a direction, 1 or -1, going round at the ends.
void selectNext(Document& document, int direction);
/// Selects what is under the pointer, unless something there is selected.
void selectForMenu(ToolContext& context, const Pointer& pointer);

/// Those of one held key are one step.
void nudgeSelection(Document& document, Vec2 by);
void deleteSelection(Document& document);
void duplicateSelection(ToolContext& context);

} // namespace leapwright
