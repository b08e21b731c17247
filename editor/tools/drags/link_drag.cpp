#include "core/edit/links.hpp"
#include "editor/document/qt_text.hpp"
#include "editor/tools/drags/drag.hpp"
#include "editor/tools/marks.hpp"
#include "editor/tools/selection_marks.hpp"

#include <algorithm>

namespace leapwright {
namespace {

class LinkDrag final : public Drag {
    Q_DECLARE_TR_FUNCTIONS(Drag)

public:
    LinkDrag(ToolContext& context, ObjectId id, Handle handle)
        : context_(context), id_(id), handle_(std::move(handle)) {
        context.document().beginGesture(tr("Link"));
    }

    void move(const Pointer& pointer) override {
        const Level& level = context_.level();
        const Object& from = *level.objects.find(id_);
        const std::vector<ObjectId> under = context_.objectsAt(pointer);
        const Link link = *findLink(level, id_, handle_.property);
        const auto fitting =
            std::ranges::find_if(under, [&](ObjectId id) { return mayLink(from, link, *level.objects.find(id)); });
        target_ = fitting != under.end() ? std::optional(*fitting) : std::nullopt;
        refused_ = !target_ && !under.empty();
        end_ = pointer.place;
    }

    void finish() override {
        if (!refused_) {
            Level next = context_.level();
            linkObjects(next, id_, handle_.property, target_);
            context_.document().updateGesture(std::move(next));
        }
    }

    void draw(OverlayPainter& painter) override {
        const Level& level = context_.level();
        const Vec2 start = handle_.place + context_.shiftOf(level.objects.find(id_)->layer);
        painter.line(start, end_, {marks::link, 2.5, target_ ? 0.0 : 5.0});
        QString text = refused_ ? tr("It cannot lead here") : tr("No link");
        if (target_) {
            outlineObjects(painter, context_, std::span(&*target_, 1), marks::link);
            text = toQt(describe(*level.objects.find(*target_)));
        }
        marks::caption(painter, Box::around(end_, {0, 8 * painter.pixel()}), text);
    }

private:
    ToolContext& context_;
    ObjectId id_;
    Handle handle_;
    Vec2 end_;
    std::optional<ObjectId> target_;
    /// Over an object of the wrong kind, where letting go changes nothing.
    bool refused_ = false;
};

} // namespace

std::unique_ptr<Drag> beginLink(ToolContext& context, ObjectId id, Handle handle) {
    return std::make_unique<LinkDrag>(context, id, std::move(handle));
}

} // namespace leapwright
