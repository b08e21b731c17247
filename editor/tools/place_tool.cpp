#include "core/edit/copies.hpp"
#include "core/edit/links.hpp"
#include "core/elements/kind.hpp"
#include "editor/document/qt_text.hpp"
#include "editor/tools/marks.hpp"
#include "editor/tools/tool_table.hpp"

namespace leapwright {
namespace {

constexpr int mostInARow = 200;
constexpr std::size_t mostPreviewed = 300;

/// Of a level that has objects.
Box unionOfSnappingBoxes(const Level& level) {
    std::optional<Box> all;
    level.objects.forEach([&](const Object& object) {
        const Box box = snappingBoxOf(level, object);
        all = all ? all->united(box) : box;
    });
    return *all;
}

/// Puts down what the palette has chosen or, as the box tool, draws platforms.
class PlaceTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    PlaceTool(ToolContext& context, bool drawsPlatforms) : Tool(context), drawsPlatforms_(drawsPlatforms) {}

    bool press(const Pointer& pointer) override {
        const std::optional<LayerId> layer = context().layerForNewObjects();
        if (!layer || !takeUpChoice()) {
            return false;
        }
        pressed_ = true;
        document().beginGesture(drawsPlatforms_ ? tr("Draw Platform") : tr("Place %1").arg(title_));
        firstOffset_ = snappedOffset(pointer.place, pointer).value;
        firstCorner_ = snappedCorner(pointer.place, pointer).value;
        drag(pointer);
        return true;
    }

    void drag(const Pointer& pointer) override {
        if (drawsPlatforms_ && !pointer.travelled) {
            return;
        }
        Level next = document().gestureBase();
        const std::vector<ObjectId> ids = placeIn(next, pointer);
        if (ids.size() == 1) {
            pairDoorAndKey(next, ids.front());
        }
        if (next.objects != level().objects) {
            document().updateGesture(std::move(next));
        }
        document().select(ids);
    }

    void reset() override {
        pressed_ = false;
        drawn_.reset();
    }

    bool dragsSelection() const override { return true; }

    void draw(OverlayPainter& painter, const Pointer* pointer) override {
        if (pointer == nullptr || (!pressed_ && !takeUpChoice())) {
            return;
        }
        const Vec2 shift = context().shiftOf(document().objectLayer());
        if (!pressed_ && drawsPlatforms_) {
            marks::crosshair(painter, snappedCorner(pointer->place, *pointer).value + shift);
        } else if (!pressed_) {
            drawPreview(painter, snappedOffset(pointer->place, *pointer).value + shift);
        } else if (drawn_) {
            marks::caption(painter, drawn_->moved(shift), marks::sizeText(drawn_->size()));
        }
        marks::guides(painter, guides_, shift);
    }

    QString hint(const Pointer* /*pointer*/) override {
        if (drawsPlatforms_) {
            return tr("Drag to draw a platform · Ctrl turns snapping off · S goes back to selecting");
        }
        if (!pressed_ && !takeUpChoice()) {
            return tr("Choose something in the palette");
        }
        switch (manner_) {
        case Manner::Box:
            return tr("Click to place · Drag to draw it at any size · Esc goes back to selecting");
        case Manner::Row:
            return tr("Click to place · Drag to lay a row · Esc goes back to selecting");
        case Manner::Pair:
            return tr("Click to place a pair · Drag from one end to the other · Esc goes back to selecting");
        case Manner::Whole:
            break;
        }
        return tr("Click to place · Esc goes back to selecting");
    }

private:
    /// What a drag does.
    enum class Manner : std::uint8_t { Whole, Box, Row, Pair };

    /// False if this level has no such kind.
    bool takeUpChoice() {
        const Placeable choice = drawsPlatforms_ ? Placeable{.kind = "platform"} : context().choices().placeable;
        sample_ = choice.stamp ? choice.stamp : std::make_shared<Level>(sampleOf(level(), choice.kind, choice.fields));
        const std::vector<ObjectId> ids = idsOf(*sample_);
        if (ids.empty()) {
            return false;
        }
        first_ = *sample_->objects.find(ids.front());
        footprint_ = choice.stamp ? *boundsOf(*sample_, ids) : footprintOf(*sample_, first_);
        snapping_ = choice.stamp ? unionOfSnappingBoxes(*sample_) : snappingBoxOf(level(), first_);
        // Things stand on their feet, so a box's bottom is what lands on the grid. A stamp keeps to its own grid.
        anchor_ = choice.stamp ? Vec2{} : Vec2{first_.box.left(), first_.box.bottom()};

        const Kind* kind = findKind(choice.kind);
        title_ = kind != nullptr ? toQt(kind->title) : (choice.stamp ? tr("Stamp") : tr("Object"));
        if (choice.stamp) {
            manner_ = Manner::Whole;
        } else if (ids.size() == 2) {
            manner_ = Manner::Pair;
        } else if (!isPoint(first_)) {
            manner_ = Manner::Box;
        } else {
            manner_ = kind != nullptr && kind->name == "coin" ? Manner::Row : Manner::Whole;
        }
        return true;
    }

    Vec2 inLayer(Vec2 place) const { return place - context().shiftOf(document().objectLayer()); }

    /// How far to move the sample to have it under the pointer.
    Snapped snappedOffset(Vec2 place, const Pointer& pointer) {
        const Vec2 by = inLayer(place) - footprint_.centre();
        return noted(context().snapperNear(snapping_.moved(by), pointer).move(snapping_, anchor_, by));
    }

    Snapped snappedCorner(Vec2 place, const Pointer& pointer) {
        return noted(context().snapperNear(Box::around(inLayer(place), {}), pointer).point(inLayer(place)));
    }

    Snapped noted(Snapped snapped) {
        guides_ = snapped.guides;
        return snapped;
    }

    std::vector<ObjectId> pasteAt(Level& next, Vec2 offset) const {
        return paste(next, *sample_, {offset, document().objectLayer()});
    }

    std::vector<ObjectId> placeIn(Level& next, const Pointer& pointer) {
        const Vec2 offset = snappedOffset(pointer.place, pointer).value;
        if (sample_->objects.size() == 1) {
            if (const std::optional<ObjectId> sole = soleObjectOf(next, first_.kind)) {
                std::vector<ObjectId> ids{*sole};
                changeObjects(next, ids, [&](Object& object) { object.box = withinLimits(first_.box.moved(offset)); });
                return ids;
            }
        }
        if (!pointer.travelled || manner_ == Manner::Whole) {
            return pasteAt(next, pointer.travelled ? offset : firstOffset_);
        }
        if (manner_ == Manner::Row) {
            return layRow(next, offset - firstOffset_);
        }
        std::vector<ObjectId> ids = pasteAt(next, firstOffset_);
        if (manner_ == Manner::Box) {
            drawn_ = boxDrawnTo(pointer);
        }
        const Box box = withinLimits(drawn_.value_or(first_.box.moved(offset)));
        changeObjects(next, IdSpan(ids).last(1), [&](Object& object) { object.box = box; });
        return ids;
    }

    std::vector<ObjectId> layRow(Level& next, Vec2 way) const {
        const double spacing = std::ceil(1.5 * footprint_.width / next.cellSize) * next.cellSize;
        const int gaps = std::min(static_cast<int>(length(way) / spacing), mostInARow - 1);
        std::vector<ObjectId> ids;
        for (int i = 0; i <= gaps; ++i) {
            const Vec2 along = i > 0 ? way * (i * spacing / length(way)) : Vec2{};
            ids.push_back(pasteAt(next, firstOffset_ + Vec2{roundTo(along.x, 1), roundTo(along.y, 1)}).front());
        }
        return ids;
    }

    Box boxDrawnTo(const Pointer& pointer) {
        Box box = Box::between(firstCorner_, snappedCorner(pointer.place, pointer).value);
        // A stroke along a line still makes something that can be seen.
        box.width = box.width >= 1 ? box.width : std::min(level().cellSize, first_.box.width);
        box.height = box.height >= 1 ? box.height : std::min(level().cellSize, first_.box.height);
        return box;
    }

    void drawPreview(OverlayPainter& painter, Vec2 offset) const {
        if (sample_->objects.size() <= mostPreviewed) {
            for (const Object* source : sample_->objects.inOrder()) {
                Object object = *source;
                object.box = object.box.moved(offset);
                painter.object(object);
            }
        }
        painter.strokeBox(footprint_.moved(offset), {marks::hovered, 1, 3});
    }

    bool drawsPlatforms_;
    std::shared_ptr<const Level> sample_;
    QString title_;
    Object first_;
    Box footprint_;
    Box snapping_;
    Vec2 anchor_;
    Manner manner_ = Manner::Whole;

    bool pressed_ = false;
    Vec2 firstOffset_;
    Vec2 firstCorner_;
    std::optional<Box> drawn_;
    std::vector<Guide> guides_;
};

} // namespace

std::unique_ptr<Tool> makePlaceTool(ToolContext& context) {
    return withHandles(context, std::make_unique<PlaceTool>(context, false));
}

std::unique_ptr<Tool> makeBoxTool(ToolContext& context) {
    return std::make_unique<PlaceTool>(context, true);
}

} // namespace leapwright
