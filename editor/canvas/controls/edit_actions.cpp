#include "core/edit/arrange.hpp"
#include "editor/canvas/canvas.hpp"
#include "editor/canvas/controls/canvas_actions.hpp"
#include "editor/canvas/controls/object_palette.hpp"
#include "editor/tools/clipboard.hpp"
#include "editor/tools/object_commands.hpp"
#include "editor/tools/tool_table.hpp"

#include <QAction>

namespace leapwright {
namespace {

/// An action that is on while at least `least` objects are selected.
QAction* addSelectionAction(Workspace& workspace, const ActionSpec& spec, std::function<void(Document&)> act,
                            std::size_t least = 1) {
    QAction* action = workspace.addAction(spec, [&workspace, act = std::move(act)] { act(*workspace.document()); });
    QObject::connect(&workspace, &Workspace::selectionChanged, action, [&workspace, action, least] {
        action->setEnabled(workspace.document()->selection().size() >= least);
    });
    return action;
}

template <class Change, class... Arguments>
void addArrangeAction(Workspace& workspace, const ActionSpec& spec, std::size_t least, Change change,
                      Arguments... arguments) {
    const auto act = [=](Document& document) {
        editSelection(document, spec.text, [&](Level& level, IdSpan ids) { change(level, ids, arguments...); });
    };
    addSelectionAction(workspace, spec, act, least);
}

/// Flips the brush while a tile tool is in hand, and otherwise the selection.
void addFlipAction(Workspace& workspace, const ActionSpec& spec, Axis axis) {
    workspace.addAction(spec, [&workspace, name = spec.text, axis] {
        ToolContext& tools = currentTools(workspace);
        if (entryOf(tools.choices().tool).paintsTiles) {
            tools.setBrush({flipped(tools.brush().pattern, axis), tools.brush().isTerrain});
        } else {
            editSelection(tools.document(), name, [axis](Level& level, IdSpan ids) { flipObjects(level, ids, axis); });
        }
    });
}

void addSelectingActions(Workspace& workspace) {
    const auto add = [&](const char* id, const QString& text, const char* keys, std::function<void(Document&)> act,
                         std::size_t least = 0) {
        addSelectionAction(workspace, {id, text, Menu::Edit, QKeySequence(keys), {}, "select"}, std::move(act), least);
    };
    const auto stepping = [&workspace](int direction) {
        return [&workspace, direction](Document& document) {
            selectNext(document, direction);
            Canvas& canvas = *workspace.canvas();
            if (const auto bounds = boundsOf(document.level(), document.selection());
                bounds && !canvas.visibleArea().overlaps(*bounds)) {
                canvas.centreOn(bounds->centre());
            }
            canvas.setFocus();
        };
    };
    add("edit.select_all", Tool::tr("Select All"), "Ctrl+A", selectAll);
    add(
        "edit.select_none", Tool::tr("Select None"), "Ctrl+Shift+A", [](Document& document) { document.select({}); },
        1);
    add("edit.invert_selection", Tool::tr("Invert Selection"), "Ctrl+I", invertSelection);
    add("edit.select_same_kind", Tool::tr("Select All of This Kind"), "", selectSameKinds, 1);
    add("edit.select_next", Tool::tr("Select Next Object"), "]", stepping(1));
    add("edit.select_previous", Tool::tr("Select Previous Object"), "[", stepping(-1));
}

} // namespace

void addEditActions(Workspace& workspace, ObjectPalette& palette) {
    const auto spec = [](const char* id, const QString& text, const char* keys, const char* icon = "") {
        return ActionSpec{id, text, Menu::Edit, QKeySequence(keys), icon, "clipboard"};
    };
    addSelectionAction(workspace, spec("edit.cut", Tool::tr("Cut"), "Ctrl+X", "cut"), cutSelection);
    addSelectionAction(workspace, spec("edit.copy", Tool::tr("Copy"), "Ctrl+C", "copy"), copySelection);
    workspace.addAction(spec("edit.paste", Tool::tr("Paste"), "Ctrl+V", "paste"), [&workspace] {
        const Canvas& canvas = *workspace.canvas();
        pasteClipboard(currentTools(workspace), canvas.pointerPlace().value_or(canvas.camera().centre));
    });
    workspace.addAction(spec("edit.paste_in_place", Tool::tr("Paste in Place"), "Ctrl+Shift+V"),
                        [&workspace] { pasteClipboard(currentTools(workspace), std::nullopt); });
    addSelectionAction(workspace, spec("edit.duplicate", Tool::tr("Duplicate"), "Ctrl+D"),
                       [&workspace](Document&) { duplicateSelection(currentTools(workspace)); });
    addSelectionAction(workspace, spec("edit.delete", Tool::tr("Delete"), "Del", "remove"), deleteSelection);
    addSelectionAction(workspace, spec("edit.make_stamp", Tool::tr("Save as Stamp…"), "", "stamp"),
                       [&palette](Document&) { palette.makeStamp(); });
    addSelectingActions(workspace);
}

void addArrangeActions(Workspace& workspace) {
    const auto spec = [](const QString& name, const QString& text, const char* group, const char* keys = "") {
        return ActionSpec{"arrange." + name, text, Menu::Arrange, QKeySequence(keys), name, group};
    };
    constexpr Axis across = Axis::Horizontal;
    constexpr Axis down = Axis::Vertical;
    const auto align = [&](const char* name, const QString& text, Axis axis, double share) {
        addArrangeAction(workspace, spec(name, text, "align"), 1, alignObjects, axis, share);
    };
    align("align-left", Tool::tr("Align Left"), across, 0);
    align("align-centre", Tool::tr("Align Centres"), across, 0.5);
    align("align-right", Tool::tr("Align Right"), across, 1);
    align("align-top", Tool::tr("Align Tops"), down, 0);
    align("align-middle", Tool::tr("Align Middles"), down, 0.5);
    align("align-bottom", Tool::tr("Align Bottoms"), down, 1);
    addArrangeAction(workspace, spec("distribute-across", Tool::tr("Distribute Across"), "distribute"), 3,
                     distributeObjects, across);
    addArrangeAction(workspace, spec("distribute-down", Tool::tr("Distribute Down"), "distribute"), 3,
                     distributeObjects, down);
    addFlipAction(workspace, spec("flip-across", Tool::tr("Flip Left to Right"), "flip", "X"), across);
    addFlipAction(workspace, spec("flip-down", Tool::tr("Flip Top to Bottom"), "flip", "Y"), down);

    const auto reorder = [&](const char* name, const QString& text, const char* keys, Reorder how) {
        addArrangeAction(workspace, spec(name, text, "order", keys), 1, reorderObjects, how);
    };
    reorder("to-front", Tool::tr("Bring to Front"), "Shift+PgUp", Reorder::ToFront);
    reorder("forward", Tool::tr("Bring Forward"), "Ctrl+]", Reorder::Forward);
    reorder("backward", Tool::tr("Send Backward"), "Ctrl+[", Reorder::Backward);
    reorder("to-back", Tool::tr("Send to Back"), "Shift+PgDown", Reorder::ToBack);

    workspace.addAction({"level.fit_world", Tool::tr("Fit the World to Its Contents"), Menu::Level, {}, {}, "world"},
                        [&workspace] { workspace.document()->edit(Tool::tr("Resize World"), fitWorldToContents); });
}

} // namespace leapwright
