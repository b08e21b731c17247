#include "editor/tools/clipboard.hpp"

#include "core/edit/copies.hpp"
#include "core/elements/kind.hpp"
#include "core/formats/limits.hpp"
#include "core/formats/native/level_file.hpp"
#include "editor/document/qt_text.hpp"
#include "editor/tools/object_commands.hpp"
#include "editor/tools/tool.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QUuid>

namespace leapwright {
namespace {

constexpr auto homeFormat = "application/x-leapwright-home";
constexpr auto homeProperty = "clipboardHome";

/// Why the level cannot keep the pasted objects. Anyone may have written the clipboard's text.
std::optional<QString> faultInPasted(const Level& level, IdSpan ids) {
    if (level.objects.size() > limits::objects) {
        return Tool::tr("A level holds no more than %L1 objects.").arg(limits::objects);
    }
    for (const ObjectId id : ids) {
        if (const std::optional<std::string> fault = faultIn(level, *level.objects.find(id))) {
            return toQt(*fault);
        }
    }
    return std::nullopt;
}

} // namespace

void copySelection(Document& document) {
    if (document.selection().empty()) {
        return;
    }
    if (!document.property(homeProperty).isValid()) {
        document.setProperty(homeProperty, QUuid::createUuid().toByteArray());
    }
    auto data = std::make_unique<QMimeData>();
    data->setText(toQt(levelToText(copyOf(document.level(), document.selection()))));
    data->setData(homeFormat, document.property(homeProperty).toByteArray());
    QGuiApplication::clipboard()->setMimeData(data.release());
}

void cutSelection(Document& document) {
    document.select(editableSelection(document));
    copySelection(document);
    editSelection(document, Tool::tr("Cut"), removeObjects);
}

void pasteClipboard(ToolContext& context, std::optional<Vec2> place) {
    Document& document = context.document();
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const Result<Level> copy = levelFromText(data != nullptr ? data->text().toStdString() : "");
    if (!copy || copy->objects.empty()) {
        emit context.noticed(Tool::tr("The clipboard holds no objects."));
        return;
    }
    const std::optional<LayerId> layer = context.layerForNewObjects();
    if (!layer) {
        return;
    }

    Level next = document.level();
    Pasting how{.layer = layer};
    how.atHome = data->hasFormat(homeFormat) && data->data(homeFormat) == document.property(homeProperty).toByteArray();
    if (place) {
        const Vec2 way = *place - context.shiftOf(*layer) - boundsOf(*copy, idsOf(*copy))->centre();
        const double step = context.choices().snapping ? next.cellSize : 1;
        how.offset = {roundTo(way.x, step), roundTo(way.y, step)};
    }
    Document::Ids ids = paste(next, *copy, how);
    if (const std::optional<QString> fault = faultInPasted(next, ids)) {
        emit context.noticed(Tool::tr("Nothing was pasted: %1").arg(*fault));
    } else if (ids.empty()) {
        emit context.noticed(Tool::tr("A level has only one of these."));
    } else {
        document.setLevel(Tool::tr("Paste"), std::move(next), std::move(ids));
    }
}

} // namespace leapwright
