#include "editor/tools/selection_marks.hpp"

#include "core/edit/objects.hpp"
#include "editor/tools/marks.hpp"
#include "editor/tools/tool.hpp"

#include <algorithm>

namespace leapwright {
namespace {

constexpr std::size_t mostOutlines = 400;
/// Of a view, in the level's pixels, that is searched for the members of a large selection.
constexpr double widestSearch = 4096;

std::vector<ObjectId> thoseInView(ToolContext& context, std::span<const ObjectId> ids, const Box& area) {
    // The index lags behind a drag, which has moved all of them alike.
    const Object* now = context.level().objects.find(ids.front());
    const Object* before = context.document().gestureBase().objects.find(ids.front());
    std::vector<ObjectId> found;
    if (now != nullptr && before != nullptr && std::max(area.width, area.height) <= widestSearch) {
        context.index().forEachNear(area.moved(before->box.corner() - now->box.corner()), [&](ObjectId id) {
            if (found.size() <= mostOutlines && std::ranges::binary_search(ids, id)) {
                found.push_back(id);
            }
        });
    }
    return found.size() <= mostOutlines ? found : std::vector<ObjectId>();
}

} // namespace

void outlineObjects(OverlayPainter& painter, ToolContext& context, std::span<const ObjectId> ids,
                    const QColor& colour) {
    std::vector<ObjectId> inView;
    if (ids.size() > mostOutlines) {
        inView = thoseInView(context, ids, painter.visibleArea());
        ids = inView;
    }
    const Level& level = context.level();
    forEachOf(level, ids, [&](const Object& object) {
        const Vec2 shift = context.shiftOf(object.layer);
        const Box home = footprintOf(level, object);
        if (const Box shown = footprintAt(level, object, context.viewpoint().clock); shown != home) {
            painter.strokeBox(shown.moved(shift), {colour, 1.5, 4});
        }
        marks::outline(painter, home.moved(shift), colour);
    });
}

SelectionMarks::SelectionMarks(ToolContext& context) : context_(context) {
    const auto forget = [this] { boundsAreStale_ = true; };
    connect(&context.document(), &Document::levelChanged, this, forget);
    connect(&context.document(), &Document::selectionChanged, this, forget);
}

void SelectionMarks::draw(OverlayPainter& painter) {
    const Document::Ids& selection = context_.document().selection();
    outlineObjects(painter, context_, selection, marks::selected);
    if (selection.size() > 1) {
        if (std::exchange(boundsAreStale_, false)) {
            bounds_ = boundsOf(context_.level(), selection);
        }
        const Box around = bounds_->grown(5 * painter.pixel());
        painter.strokeBox(around, {marks::selected, 1.25, 5});
        if (selection.size() > mostOutlines) {
            marks::caption(painter, around, Tool::tr("%n selected", nullptr, static_cast<int>(selection.size())));
        }
    }
}

} // namespace leapwright
