#include "editor/tools/drags/drag.hpp"
#include "editor/tools/marks.hpp"
#include "editor/tools/selection_marks.hpp"

#include <algorithm>

namespace leapwright {
namespace {

class RegionDrag final : public Drag {
public:
    explicit RegionDrag(ToolContext& context) : context_(context) {}

    void move(const Pointer& pointer) override {
        region_ = Box::between(pointer.origin, pointer.place);
        met_ = objectsIn(context_.level(), context_.index(), context_.viewpoint(), region_);
    }

    void finish() override {
        Document::Ids all;
        std::ranges::set_union(context_.document().selection(), met_, std::back_inserter(all));
        context_.document().select(std::move(all));
    }

    void draw(OverlayPainter& painter) override {
        outlineObjects(painter, context_, met_, marks::selected);
        marks::region(painter, region_, marks::hovered);
    }

private:
    ToolContext& context_;
    Box region_;
    std::vector<ObjectId> met_;
};

} // namespace

std::unique_ptr<Drag> beginRegion(ToolContext& context) {
    return std::make_unique<RegionDrag>(context);
}

} // namespace leapwright
