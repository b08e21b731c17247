#include "editor/tools/object_commands.hpp"

#include "core/edit/copies.hpp"
#include "editor/tools/tool.hpp"

#include <algorithm>
#include <set>

namespace leapwright {

const Object* soleSelected(const Document& document) {
    const Level& level = document.level();
    const Object* object = document.selection().size() == 1 ? level.objects.find(document.selection()[0]) : nullptr;
    return object != nullptr && isEditable(level.findLayer(object->layer)) ? object : nullptr;
}

std::optional<Handle> handleUnder(const ToolContext& context, const Pointer& pointer) {
    const Object* object = pointer.onlySelects() ? nullptr : soleSelected(context.document());
    if (object == nullptr) {
        return std::nullopt;
    }
    const Vec2 place = pointer.place - context.shiftOf(object->layer);
    const std::vector<Handle> handles = handlesOf(context.level(), *object, pointer.pixel);
    const auto distanceTo = [&](const Handle& handle) { return length(handle.place - place); };
    const auto nearest = std::ranges::min_element(handles, {}, distanceTo);
    return nearest != handles.end() && distanceTo(*nearest) <= pointer.reach() ? std::optional(*nearest) : std::nullopt;
}

Document::Ids editableSelection(const Document& document) {
    const Level& level = document.level();
    Document::Ids ids = document.selection();
    if (!std::ranges::all_of(level.layers, [](const Layer& layer) { return isEditable(&layer); })) {
        std::erase_if(ids, [&](ObjectId id) { return !isEditable(level.findLayer(level.objects.find(id)->layer)); });
    }
    return ids;
}

void editSelection(Document& document, const QString& stepName, const std::function<void(Level&, IdSpan)>& change) {
    if (const Document::Ids ids = editableSelection(document); !ids.empty()) {
        document.edit(stepName, [&](Level& level) { change(level, ids); });
    }
}

void selectAll(Document& document) {
    document.select(editableObjects(document.level()));
}

void invertSelection(Document& document) {
    Document::Ids rest;
    std::ranges::set_difference(editableObjects(document.level()), document.selection(), std::back_inserter(rest));
    document.select(std::move(rest));
}

void selectSameKinds(Document& document) {
    const Level& level = document.level();
    std::set<std::string_view> chosen;
    forEachOf(level, document.selection(), [&](const Object& object) { chosen.insert(object.kind); });
    Document::Ids ids = editableObjects(level);
    std::erase_if(ids, [&](ObjectId id) { return !chosen.contains(level.objects.find(id)->kind); });
    document.select(std::move(ids));
}

void selectNext(Document& document, int direction) {
    const Document::Ids ids = editableObjects(document.level());
    const Document::Ids& selection = document.selection();
    if (ids.empty()) {
        return;
    }
    if (direction > 0) {
        const auto next = selection.empty() ? ids.end() : std::ranges::upper_bound(ids, selection.back());
        document.select({next != ids.end() ? *next : ids.front()});
    } else {
        const auto next = selection.empty() ? ids.begin() : std::ranges::lower_bound(ids, selection.front());
        document.select({next != ids.begin() ? *std::prev(next) : ids.back()});
    }
}

void selectForMenu(ToolContext& context, const Pointer& pointer) {
    Document& document = context.document();
    const std::vector<ObjectId> under = context.objectsAt(pointer);
    if (!under.empty() && std::ranges::none_of(under, [&](ObjectId id) { return document.isSelected(id); })) {
        document.select({under.front()});
    }
}

void nudgeSelection(Document& document, Vec2 by) {
    const Document::Ids ids = editableSelection(document);
    document.editMerging(Tool::tr("Nudge"), [&](Level& level) { moveObjects(level, ids, by); });
}

void deleteSelection(Document& document) {
    editSelection(document, Tool::tr("Delete"), removeObjects);
}

void duplicateSelection(ToolContext& context) {
    Document& document = context.document();
    const Document::Ids originals = editableSelection(document);
    Level next = document.level();
    const Vec2 offset{next.cellSize, next.cellSize};
    Document::Ids ids = paste(next, copyOf(next, originals), {.offset = offset, .atHome = true});
    if (!ids.empty()) {
        document.setLevel(Tool::tr("Duplicate"), std::move(next), std::move(ids));
    } else if (!originals.empty()) {
        emit context.noticed(Tool::tr("A level has only one of these."));
    }
}

} // namespace leapwright
