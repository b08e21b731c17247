#include "editor/tools/tile_tool.hpp"

#include "editor/tools/marks.hpp"

#include <ranges>

namespace leapwright {
namespace {

constexpr std::int64_t mostPicked = 256 * 256;
constexpr std::size_t mostPreviewedTiles = 1024;

CellRange blockAround(Cell cell, const TilePattern& pattern) {
    return {cell.x - pattern.width / 2, cell.y - pattern.height / 2, pattern.width, pattern.height};
}

/// The layer's cells near the pointer, fading with distance: they need not be those of the level's grid.
void drawCellsAround(OverlayPainter& painter, const Box& cell) {
    constexpr int radius = 4;
    for (int y = 1 - radius; y <= radius && std::min(cell.width, cell.height) >= 8 * painter.pixel(); ++y) {
        for (int x = 1 - radius; x <= radius; ++x) {
            const double nearness = 1 - std::hypot(x - 0.5, y - 0.5) / radius;
            const LineStyle style{marks::faded(marks::ink, static_cast<int>(90 * std::max(nearness, 0.0))), 1};
            const Vec2 corner = cell.corner() + Vec2{x * cell.width, y * cell.height};
            for (const Vec2 arm : {Vec2{cell.width / 2, 0}, Vec2{0, cell.height / 2}}) {
                painter.line(corner - arm, corner + arm, style);
            }
        }
    }
}

} // namespace

bool TileTool::press(const Pointer& pointer) {
    use_ = useOf(pointer);
    if (use_ != Use::Pick && !prepare()) {
        return false;
    }
    const Cell cell = cellOf(pointer);
    stroke_ = {cell, cell, cell};
    if (use_ != Use::Pick) {
        document().beginGesture(use_ == Use::Erase ? tr("Erase Tiles") : tr("Paint Tiles"));
        // Its handles and arcs would be in the way.
        document().select({});
        paint(*stroke_);
    }
    return true;
}

void TileTool::drag(const Pointer& pointer) {
    const Cell cell = cellOf(pointer);
    const bool straight = pointer.has(Qt::ShiftModifier);
    if (cell != stroke_->last || straight != stroke_->straight) {
        stroke_ = {stroke_->first, stroke_->last, cell, straight};
        if (use_ != Use::Pick) {
            paint(*stroke_);
        }
    }
}

void TileTool::release(const Pointer& /*pointer*/) {
    if (use_ == Use::Pick) {
        pick(rangeBetween(stroke_->first, stroke_->last));
    } else {
        stroke_->previous = stroke_->last;
        stroke_->finished = true;
        paint(*stroke_);
    }
}

void TileTool::reset() {
    stroke_.reset();
    base_ = {};
}

void TileTool::draw(OverlayPainter& painter, const Pointer* pointer) {
    if (pointer == nullptr) {
        return;
    }
    const Use use = stroke_ ? use_ : useOf(*pointer);
    const Cell cell = cellOf(*pointer);
    const Layer& target = targetLayer();
    const auto shown = [&](CellRange cells) {
        return boxOfCells(target, cells).moved(context().viewpoint().shiftOf(target));
    };
    const QColor colour = use == Use::Erase ? marks::erasing : marks::hovered;

    drawCellsAround(painter, shown({cell.x, cell.y, 1, 1}));
    if (stroke_) {
        if (const auto cover = use == Use::Pick ? rangeBetween(stroke_->first, stroke_->last) : coverOf(*stroke_)) {
            marks::region(painter, shown(*cover), colour);
            marks::caption(painter, shown(*cover),
                           marks::sizeText({static_cast<double>(cover->width), static_cast<double>(cover->height)}));
            return;
        }
    }
    const TilePattern pattern = use == Use::Paint ? patternIn(level(), context().brush()) : TilePattern{};
    const CellRange dab = blockAround(cell, pattern);
    if (!stroke_ && pattern.tiles.size() <= mostPreviewedTiles) {
        for (const Cell each : cellsIn(dab)) {
            if (const Tile tile = pattern.at(each.x - dab.x, each.y - dab.y); !tile.empty()) {
                painter.tile(target, each, tile);
            }
        }
    }
    marks::region(painter, shown(dab), colour);
}

QString TileTool::hint(const Pointer* /*pointer*/) {
    return plainUse_ == Use::Paint ? tr("%1 · Right button erases · Alt picks · X and Y flip, Z turns").arg(purpose())
                                   : purpose();
}

CellRange TileTool::dabAt(Cell cell) const {
    return blockAround(cell, pattern_);
}

std::vector<Cell> TileTool::dabsAlong(Cell from, Cell to, Cell first) const {
    const auto inStep = [](int at, int origin, int step) {
        return origin + static_cast<int>(roundTo(at - origin, step));
    };
    std::vector<Cell> cells;
    std::optional<Cell> before;
    for (const Cell cell : cellsOnLine(from, to)) {
        const Cell centre{inStep(cell.x, first.x, pattern_.width), inStep(cell.y, first.y, pattern_.height)};
        if (std::exchange(before, centre) != centre) {
            const std::vector<Cell> dab = cellsIn(dabAt(centre));
            cells.insert(cells.end(), dab.begin(), dab.end());
        }
    }
    return cells;
}

void TileTool::paintMore(std::span<const Cell> cells, Cell origin) {
    paintOn(level().findLayer(layerId_) != nullptr && level().tilesets.size() == base_.tilesets.size() ? level()
                                                                                                       : base_,
            cells, origin);
}

void TileTool::paintAfresh(std::span<const Cell> cells, Cell origin) {
    paintOn(base_, cells, origin);
}

void TileTool::paintOn(Level next, std::span<const Cell> cells, Cell origin) {
    const CellRange dab = dabAt(origin);
    TileGrid& grid = next.findLayer(layerId_)->tiles;
    paintCells(grid, cells, pattern_, {dab.x, dab.y}, context().choices().autoTiling ? &*tiler_ : nullptr);
    const Layer* shown = level().findLayer(layerId_);
    if (shown != nullptr ? shown->tiles != grid : !grid.empty()) {
        document().updateGesture(std::move(next));
        document().setCurrentLayer(layerId_);
    }
}

TileTool::Use TileTool::useOf(const Pointer& pointer) const {
    if (pointer.has(Qt::AltModifier) || plainUse_ == Use::Pick) {
        return Use::Pick;
    }
    return pointer.button == Qt::RightButton ? Use::Erase : plainUse_;
}

const Layer& TileTool::targetLayer() {
    if (stroke_ && use_ != Use::Pick) {
        return layer();
    }
    if (const Layer* found = layerToPaint(level(), document().currentLayer(), context().brush())) {
        return *found;
    }
    return unmadeLayer_ = newTileLayer(level(), context().brush());
}

Cell TileTool::cellOf(const Pointer& pointer) {
    const Layer& target = targetLayer();
    return cellUnder(target, pointer.place - context().viewpoint().shiftOf(target));
}

bool TileTool::prepare() {
    const Layer& target = targetLayer();
    if (!context().mayEdit(target)) {
        return false;
    }
    base_ = level();
    const std::optional<LayerId> id = &target == &unmadeLayer_ ? addTileLayer(base_, target) : target.id;
    pattern_ = use_ == Use::Erase ? TilePattern{} : adoptBrush(base_, context().brush());
    tiler_.emplace(base_);
    layerId_ = id.value_or(0);
    return id && (use_ == Use::Erase || !pattern_.isBlank());
}

void TileTool::pick(CellRange range) {
    if (countOf(range) > mostPicked) {
        emit context().noticed(tr("A brush holds no more than %L1 tiles.").arg(mostPicked));
        return;
    }
    // The current layer first, then whatever is seen there.
    std::vector<const Layer*> layers{&targetLayer()};
    for (const Layer& each : std::views::reverse(level().layers)) {
        if (each.visible && each.cellSize == layers.front()->cellSize && each.offset == layers.front()->offset) {
            layers.push_back(&each);
        }
    }
    for (const Layer* source : layers) {
        if (TilePattern picked = patternOf(source->tiles, range); !picked.isBlank()) {
            document().setCurrentLayer(source->id);
            context().setBrush({std::move(picked)});
            if (plainUse_ != Use::Paint) {
                context().settings().set(&ToolChoices::tool, ToolId::Brush);
            }
            return;
        }
    }
}

} // namespace leapwright
