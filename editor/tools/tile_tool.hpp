#pragma once

#include "core/edit/cells.hpp"
#include "editor/tools/tool.hpp"

namespace leapwright {

/// What the tile tools share: the layer, the brush, erasing with the right button and picking with Alt.
class TileTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    enum class Use : std::uint8_t { Paint, Erase, Pick };

    /// `use` is that of the left button with no key held.
    explicit TileTool(ToolContext& context, Use use = Use::Paint) : Tool(context), plainUse_(use) {}

    bool press(const Pointer& pointer) final;
    void drag(const Pointer& pointer) final;
    void release(const Pointer& pointer) final;
    void reset() final;
    bool takesRightButton() const final { return true; }
    void draw(OverlayPainter& painter, const Pointer* pointer) final;
    QString hint(const Pointer* pointer) final;

protected:
    /// The press, and each move to another cell since.
    struct Stroke {
        Cell first;
        Cell previous;
        Cell last;
        bool straight = false;
        bool finished = false;
    };

    virtual void paint(const Stroke& /*stroke*/) {}
    /// What the left button does, for the hint.
    virtual QString purpose() const = 0;
    /// The cells to outline during a stroke, if not those of the brush.
    virtual std::optional<CellRange> coverOf(const Stroke& /*stroke*/) const { return std::nullopt; }

    /// As it was before the stroke.
    const Layer& layer() const { return *base_.findLayer(layerId_); }
    const AutoTiler& tiler() const { return *tiler_; }
    /// The block that the brush covers with the pointer in a cell.
    CellRange dabAt(Cell cell) const;
    /// Beside what the stroke has painted so far.
    void paintMore(std::span<const Cell> cells, Cell origin);
    /// In place of it.
    void paintAfresh(std::span<const Cell> cells, Cell origin);
    /// A dab for each cell of a line. Those of a large brush lie side by side, counting from `first`.
    std::vector<Cell> dabsAlong(Cell from, Cell to, Cell first) const;

private:
    Use useOf(const Pointer& pointer) const;
    /// The one that would be painted on, which may be yet to make.
    const Layer& targetLayer();
    Cell cellOf(const Pointer& pointer);
    bool prepare();
    void paintOn(Level next, std::span<const Cell> cells, Cell origin);
    void pick(CellRange range);

    Use plainUse_;
    Use use_ = Use::Paint;
    std::optional<Stroke> stroke_;
    /// The level with the layer and the tileset that the stroke needs.
    Level base_;
    LayerId layerId_ = 0;
    Layer unmadeLayer_;
    TilePattern pattern_;
    std::optional<AutoTiler> tiler_;
};

} // namespace leapwright
