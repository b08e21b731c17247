// The canvas's mouse and keyboard.

#include "editor/canvas/canvas.hpp"
#include "editor/canvas/navigator.hpp"
#include "editor/tools/object_commands.hpp"
#include "editor/tools/tool_box.hpp"

#include <QKeyEvent>
#include <QMimeData>
#include <QMouseEvent>
#include <QScopedValueRollback>

namespace leapwright {
namespace {

Vec2 directionOfArrow(int key) {
    return {static_cast<double>(key == Qt::Key_Right) - static_cast<double>(key == Qt::Key_Left),
            static_cast<double>(key == Qt::Key_Down) - static_cast<double>(key == Qt::Key_Up)};
}

Qt::KeyboardModifiers modifierOfKey(int key) {
    switch (key) {
    case Qt::Key_Control:
        return Qt::ControlModifier;
    case Qt::Key_Shift:
        return Qt::ShiftModifier;
    case Qt::Key_Alt:
        return Qt::AltModifier;
    default:
        return Qt::NoModifier;
    }
}

} // namespace

bool Canvas::event(QEvent* event) {
    return (navigator_ && navigator_->take(*event)) || LevelView::event(event);
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    if (isDragging() && event->button() != dragButton_) {
        tools_->cancel();
    } else if (isDragging()) {
        tools_->release();
    } else if (tools_->takesButton(event->button())) {
        dragButton_ = event->button();
        tools_->press(pointerFor(dragButton_));
    } else if (event->button() == Qt::RightButton) {
        selectForMenu(tools_->context(), pointerFor(Qt::RightButton));
        showMenu(event->globalPosition().toPoint());
    }
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || isDragging()) {
        mousePressEvent(event);
        return;
    }
    mouseMoveEvent(event);
    dragButton_ = event->button();
    tools_->doubleClick(pointerFor(dragButton_));
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    if (!inMenu_) {
        tools_->setCrosshair(false);
        pointAt(event->position(), event->modifiers());
    }
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == dragButton_) {
        if (point_ != event->position()) {
            mouseMoveEvent(event);
        }
        tools_->release();
    }
}

void Canvas::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasFormat(placingFormat));
}

void Canvas::dragMoveEvent(QDragMoveEvent* event) {
    pointAt(event->position(), event->modifiers());
}

void Canvas::dragLeaveEvent(QDragLeaveEvent* event) {
    leaveEvent(event);
}

void Canvas::dropEvent(QDropEvent* event) {
    pointAt(event->position(), event->modifiers());
    tools_->press(pointerFor(Qt::LeftButton));
    tools_->release();
    tools_->context().settings().set(&ToolChoices::tool, ToolId::Select);
    setFocus();
    event->acceptProposedAction();
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    if (const Qt::KeyboardModifiers modifier = modifierOfKey(event->key())) {
        modifiers_ |= modifier;
        repoint();
    } else if (event->key() == Qt::Key_Escape) {
        tools_->escape();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        pressByKey(*event);
    } else if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace) {
        tools_->erase();
    } else if (event->key() == Qt::Key_Menu) {
        showMenu(mapToGlobal(point_.value_or(rect().center()).toPoint()));
    } else if (!moveByArrow(*event)) {
        LevelView::keyPressEvent(event);
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (const Qt::KeyboardModifiers modifier = modifierOfKey(event->key())) {
        modifiers_ &= ~modifier;
        repoint();
    } else if (directionOfArrow(event->key()) != Vec2{} && !event->isAutoRepeat()) {
        document_.endMerging();
    }
    LevelView::keyReleaseEvent(event);
}

void Canvas::focusOutEvent(QFocusEvent* event) {
    // The release may never come.
    tools_->release();
    modifiers_ = Qt::NoModifier;
    LevelView::focusOutEvent(event);
}

void Canvas::leaveEvent(QEvent* event) {
    if (!isDragging() && !inMenu_) {
        point_.reset();
        tools_->leave();
        emit pointerMoved();
    }
    LevelView::leaveEvent(event);
}

Pointer Canvas::pointerFor(Qt::MouseButton button) const {
    return {toWorld(*point_), modifiers_, 1 / zoom(), button};
}

void Canvas::pointAt(QPointF point, Qt::KeyboardModifiers modifiers) {
    point_ = point;
    modifiers_ = modifiers;
    repoint();
}

void Canvas::repoint() {
    // In play, what a drag changes can move the camera, which leads back here.
    if (point_ && !repointing_) {
        const QScopedValueRollback busy(repointing_, true);
        tools_->move(pointerFor(Qt::LeftButton));
        emit pointerMoved();
    }
}

void Canvas::afterTools() {
    if (const Qt::CursorShape shape = navigator_->cursor().value_or(tools_->cursor()); shape != cursor().shape()) {
        setCursor(shape);
    }
    navigator_->followDrag(isDragging() ? point_ : std::nullopt);
    update();
    if (std::exchange(wasDragging_, isDragging()) != isDragging()) {
        emit dragChanged();
    }
}

void Canvas::showMenu(const QPoint& place) {
    // Paste and Play from the Pointer mean the place of the click, not wherever the menu took the pointer.
    const QScopedValueRollback inMenu(inMenu_, true);
    emit menuRequested(place);
}

bool Canvas::moveByArrow(const QKeyEvent& event) {
    const Vec2 direction = directionOfArrow(event.key());
    if (direction == Vec2{}) {
        return false;
    }
    // An arrow that is still held from a run, or pressed at its finish, is not meant to edit.
    if (!event.isAutoRepeat()) {
        arrowEdits_ = session_->state() != PlaySession::State::Finished;
    }
    if (!arrowEdits_) {
        return true;
    }
    const Qt::KeyboardModifiers held = event.modifiers();
    const double cell = document_.level().cellSize;
    if (tools_->context().choices().tool == ToolId::Select && !document_.selection().empty() && !isDragging() &&
        !held.testFlag(Qt::AltModifier)) {
        nudgeSelection(document_, direction * (held.testFlag(Qt::ShiftModifier) ? cell : 1));
        return true;
    }

    const double step = held.testFlag(Qt::ControlModifier) ? 1 : cell * (held.testFlag(Qt::ShiftModifier) ? 4 : 1);
    const Vec2 place = pointerPlace().value_or(camera().centre) + direction * step;
    if (!visibleArea().contains(place)) {
        point_.reset();
        centreOn(place);
    }
    tools_->setCrosshair(true);
    pointAt(toScreen(place), held & Qt::ControlModifier);
    return true;
}

void Canvas::pressByKey(const QKeyEvent& event) {
    if (event.isAutoRepeat()) {
        return;
    }
    const bool holds = !isDragging() && event.modifiers().testFlag(Qt::ShiftModifier);
    if (!isDragging()) {
        tools_->setCrosshair(true);
        pointAt(point_.value_or(rect().center()), event.modifiers() & (Qt::ControlModifier | Qt::AltModifier));
        dragButton_ = Qt::LeftButton;
        tools_->press(pointerFor(dragButton_));
    }
    if (!holds) {
        tools_->release();
    }
}

} // namespace leapwright
