#include "editor/tiles/sheet_view.hpp"

#include "core/edit/cells.hpp"
#include "editor/tools/marks.hpp"
#include "editor/view/pictures.hpp"
#include "editor/window/theme.hpp"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

#include <algorithm>
#include <cmath>

namespace leapwright {
namespace {

constexpr int columnsOfACollection = 5;

void paintJoins(QPainter& painter, const QRectF& rect, Joins joins) {
    const QSizeF ninth = rect.size() / 3;
    const auto mark = [&](Cell step) {
        const QRectF part(rect.topLeft() + QPointF((step.x + 1) * ninth.width(), (step.y + 1) * ninth.height()), ninth);
        painter.fillRect(part, marks::faded(marks::guide, 140));
    };
    mark({});
    for (unsigned i = 0; i < neighbourSteps.size(); ++i) {
        if ((joins >> i & 1U) != 0) {
            mark(neighbourSteps[i]);
        }
    }
}

} // namespace

SheetView::SheetView(QWidget* parent) : QAbstractScrollArea(parent), tileset_(std::make_shared<Tileset>()) {
    setAccessibleName(tr("Tiles"));
    setFrameShape(NoFrame);
    setMinimumHeight(48);
}

SheetView::~SheetView() = default;

void SheetView::setTileset(std::shared_ptr<const Tileset> tileset) {
    if (tileset == tileset_) {
        return;
    }
    if (tileset->firstTile != tileset_->firstTile || tileset->image != tileset_->image ||
        tileset->tileCount != tileset_->tileCount) {
        anchor_ = cursor_ = {};
        zoom_ = 1;
    }
    tileset_ = std::move(tileset);
    groups_ = autoTilesOf(*tileset_);
    indices_.clear();
    for (const auto& [index, info] : tileset_->tiles) {
        if (tileset_->image.empty() && !info.image.empty()) {
            indices_.push_back(index);
        }
    }
    reloadImages();
}

void SheetView::reloadImages() {
    painter_.reset();
    pictures_.clear();
    layOut();
}

void SheetView::setMarking(bool marking) {
    marking_ = marking;
    viewport()->update();
}

CellRange SheetView::selection() const {
    return rangeBetween(anchor_, cursor_);
}

std::vector<int> SheetView::selectedIndices() const {
    std::vector<int> indices;
    for (const Cell cell : cellsIn(selection())) {
        if (indexAt(cell) >= 0) {
            indices.push_back(indexAt(cell));
        }
    }
    return indices;
}

TilePattern SheetView::selectedPattern() const {
    TilePattern pattern{selection().width, selection().height, {}};
    for (const Cell cell : cellsIn(selection())) {
        pattern.tiles.push_back({indexAt(cell) >= 0 ? tileset_->firstTile + indexAt(cell) : 0});
    }
    return pattern;
}

void SheetView::selectTile(int index) {
    const int slot =
        indices_.empty() ? index : static_cast<int>(std::ranges::lower_bound(indices_, index) - indices_.begin());
    const QSignalBlocker quiet(this);
    selectTo({slot % columns(), slot / columns()}, false);
}

QRectF SheetView::rectOf(Cell cell) const {
    return {QPointF(cell.x * cellSize_.width() - horizontalScrollBar()->value(),
                    cell.y * cellSize_.height() - verticalScrollBar()->value()),
            cellSize_};
}

void SheetView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme().panel);
    for (const Cell cell : cellsIn(rangeBetween(cellAt({}), cellAt(viewport()->rect().bottomRight())))) {
        if (indexAt(cell) >= 0) {
            paintTile(painter, cell);
        }
    }
    const QRectF chosen = rectOf(anchor_).united(rectOf(cursor_));
    painter.fillRect(chosen, marks::faded(theme().accent, 50));
    painter.setPen({hasFocus() ? theme().text : theme().accent, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin});
    painter.drawRect(chosen.adjusted(1, 1, -1, -1));
}

void SheetView::paintTile(QPainter& painter, Cell cell) {
    const int index = indexAt(cell);
    const QRectF rect = rectOf(cell).adjusted(0, 0, -1, -1);
    if (!painter_) {
        painter_ = std::make_unique<LevelPainter>();
        painter_->setLevel({.tilesets = {tileset_}});
    }
    if (!pictures_.contains(index)) {
        const QSize size = (rect.size() * devicePixelRatioF()).toSize();
        pictures_.insert(index, new QImage(painter_->renderTile({tileset_->firstTile + index}, size)));
    }
    painter.fillRect(rect, theme().raised);
    painter.drawImage(rect, *pictures_[index]);

    if (const AutoTileGroup* group = groupOf(groups_, index); group != nullptr && marking_) {
        paintJoins(painter, rect, group->at(index));
    } else if (group != nullptr) {
        painter.fillRect(QRectF(rect.topLeft(), QSizeF(4, 4)), marks::guide);
    }
    if (const std::optional<Role> role = tileset_->roleOf(index); role && !marking_) {
        const QRect badge = QRectF(rect.bottomRight() - QPointF(12, 12), QSizeF(12, 12)).toRect();
        painter.fillRect(badge, marks::ink);
        iconOfRole(*role).paint(&painter, badge.adjusted(1, 1, -1, -1));
    }
}

void SheetView::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

void SheetView::mousePressEvent(QMouseEvent* event) {
    const Cell cell = cellAt(event->position());
    const QPointF within = event->position() - rectOf(cell).topLeft();
    const auto third = [](double at, int size) { return static_cast<int>(std::floor(3 * at / size)) - 1; };
    selecting_ = event->button() == Qt::LeftButton &&
                 !clickJoin(cell, {third(within.x(), cellSize_.width()), third(within.y(), cellSize_.height())});
    if (selecting_) {
        selectTo(cell, event->modifiers().testFlag(Qt::ShiftModifier));
    }
}

void SheetView::mouseMoveEvent(QMouseEvent* event) {
    if (selecting_ && cellAt(event->position()) != cursor_) {
        selectTo(cellAt(event->position()), true);
    }
}

void SheetView::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoom_ = std::clamp(zoom_ * std::pow(1.25, event->angleDelta().y() / 120.0), 0.4, 4.0);
        layOut();
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
}

void SheetView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const Cell step{static_cast<int>(key == Qt::Key_Right) - static_cast<int>(key == Qt::Key_Left),
                    static_cast<int>(key == Qt::Key_Down) - static_cast<int>(key == Qt::Key_Up)};
    if (step != Cell{}) {
        selectTo({cursor_.x + step.x, cursor_.y + step.y}, event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (const int digit = key - Qt::Key_1;
               digit < 0 || digit > 8 || !clickJoin(cursor_, {digit % 3 - 1, 1 - digit / 3})) {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

int SheetView::columns() const {
    return indices_.empty() ? std::max(tileset_->columns, 1) : columnsOfACollection;
}

int SheetView::rows() const {
    const int count = indices_.empty() ? tileset_->tileCount : static_cast<int>(indices_.size());
    return std::max((count + columns() - 1) / columns(), 1);
}

int SheetView::indexAt(Cell cell) const {
    const int slot = cell.y * columns() + cell.x;
    if (indices_.empty()) {
        return slot < tileset_->tileCount ? slot : -1;
    }
    return slot < std::ssize(indices_) ? indices_[slot] : -1;
}

Cell SheetView::cellAt(QPointF point) const {
    const QPointF within = point - rectOf({}).topLeft();
    return {std::clamp(static_cast<int>(within.x() / cellSize_.width()), 0, columns() - 1),
            std::clamp(static_cast<int>(within.y() / cellSize_.height()), 0, rows() - 1)};
}

void SheetView::layOut() {
    const double side = std::clamp((width() - 10.0) / columns(), 19.0, 48.0) * zoom_;
    const double shape = indices_.empty() ? std::clamp(tileset_->tileSize.y / tileset_->tileSize.x, 0.25, 4.0) : 1;
    const QSize size(static_cast<int>(side), std::max(static_cast<int>(side * shape), 4));
    if (std::exchange(cellSize_, size) != size) {
        pictures_.clear();
    }
    const auto fit = [](QScrollBar& bar, int count, int step, int seen) {
        bar.setRange(0, static_cast<int>(std::clamp(static_cast<double>(count) * step - seen, 0.0, 1e9)));
        bar.setSingleStep(step);
        bar.setPageStep(seen);
    };
    fit(*horizontalScrollBar(), columns(), size.width(), viewport()->width());
    fit(*verticalScrollBar(), rows(), size.height(), viewport()->height());
    viewport()->update();
}

void SheetView::selectTo(Cell cell, bool extending) {
    cursor_ = {std::clamp(cell.x, 0, columns() - 1), std::clamp(cell.y, 0, rows() - 1)};
    if (!extending) {
        anchor_ = cursor_;
    }
    const QRect rect = rectOf(cursor_).toRect();
    const auto bringIn = [](QScrollBar& bar, int low, int high, int seen) {
        bar.setValue(bar.value() + std::min(low, std::max(high - seen, 0)));
    };
    bringIn(*horizontalScrollBar(), rect.left(), rect.right() + 1, viewport()->width());
    bringIn(*verticalScrollBar(), rect.top(), rect.bottom() + 1, viewport()->height());
    viewport()->update();
    emit selected();
}

bool SheetView::clickJoin(Cell cell, Cell step) {
    const auto neighbour = std::ranges::find(neighbourSteps, step);
    const bool hits = marking_ && neighbour != neighbourSteps.end() && groupOf(groups_, indexAt(cell)) != nullptr;
    if (hits) {
        emit joinClicked(indexAt(cell), static_cast<int>(neighbour - neighbourSteps.begin()));
    }
    return hits;
}

} // namespace leapwright
