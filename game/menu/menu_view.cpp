#include "game/menu/menu_view.hpp"

#include "game/menu/framed_panel.hpp"
#include "game/menu/menu_painter.hpp"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QWheelEvent>

#include <algorithm>

namespace leapwright {

MenuView::MenuView(QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    connect(&pad_, &MenuPad::commanded, this, [this](MenuCommand command) {
        if (isActiveWindow()) {
            obey(command);
        }
    });
}

void MenuView::open(Builder builder, FramedPanel* panel) {
    dismiss();
    builder_ = std::move(builder);
    panel_ = panel;
    refresh();
    show();
    setFocus();
    pad_.setListening(true);
    if (panel != nullptr) {
        panel->setParent(this);
        panel->fit(stageToWidget().mapRect(layout_.gallery), stageToWidget().m11());
        panel->show();
        panel->enter();
    }
}

void MenuView::dismiss() {
    if (panel_) {
        panel_->hide();
        std::exchange(panel_, nullptr)->deleteLater();
    }
    builder_ = {};
    page_ = {};
    layout_ = {};
    firstRow_ = 0;
    pad_.setListening(false);
    hide();
}

void MenuView::refresh() {
    if (!builder_) {
        return;
    }
    const QString focused = focusedId();
    page_ = builder_();
    scrollTo(firstRow_);
    setAccessibleName(page_.heading);
    const std::size_t item = indexOf(focused.isEmpty() ? page_.firstFocus : focused).value_or(0);
    if (focused.isEmpty()) {
        focusOn(item);
    } else {
        focus_ = item;
    }
}

void MenuView::showNotice(const QString& text) {
    notice_ = text;
    update();
}

void MenuView::configure(const PlaySettings& settings) {
    bindings_ = settings.bindings;
    pad_.configure(settings.bindings, settings.deadZone);
}

QString MenuView::focusedId() const {
    return focus_ < page_.items.size() ? page_.items[focus_].id : QString();
}

QRect MenuView::placeOf(const QString& id) const {
    const auto item = indexOf(id);
    return item ? stageToWidget().mapRect(layout_.items[*item]).toRect() : QRect();
}

void MenuView::obey(MenuCommand command) {
    if (panel_ && panel_->obey(command)) {
        return;
    }
    showNotice({});
    switch (command) {
    case MenuCommand::Choose:
        return activate(0);
    case MenuCommand::Back:
        return perform(page_.back);
    case MenuCommand::Pause:
        return perform(page_.resume);
    case MenuCommand::Retry:
        return perform(page_.retry);
    default:
        return moveFocus(command);
    }
}

void MenuView::moveFocus(MenuCommand direction) {
    if (page_.items.empty()) {
        return;
    }
    const bool sideways = direction == MenuCommand::Left || direction == MenuCommand::Right;
    if (sideways && page_.items[focus_].adjust) {
        return activate(direction == MenuCommand::Left ? -1 : 1);
    }
    // The buttons under a gallery come after its last row, however far that is scrolled away.
    std::vector<QRectF> places = layout_.items;
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (!page_.items[i].card) {
            places[i].translate(0, menuStage.height() * layout_.hiddenRows);
        }
    }
    if (const std::size_t next = neighbourOf(places, focus_, direction); next != focus_) {
        focusOn(next);
        emit moved();
    }
}

/// A step of 0 chooses the item, or takes a setting to its next value.
void MenuView::activate(int step) {
    if (page_.items.empty() || page_.items[focus_].locked) {
        return;
    }
    const MenuItem& item = page_.items[focus_];
    perform(item.adjust ? [adjust = item.adjust, step] { adjust(step); } : item.choose);
}

/// By value, because an action may replace the page that holds it.
void MenuView::perform(std::function<void()> action) {
    if (action) {
        std::exchange(action, nullptr)();
        refresh();
        emit chosen();
    }
}

void MenuView::focusOn(std::size_t item) {
    focus_ = item;
    if (item < page_.items.size()) {
        setAccessibleDescription(page_.items[item].text + ' ' + page_.items[item].value);
        while (!layout_.shows(page_, item)) {
            scrollTo(firstRow_ + (layout_.items[item].top() < layout_.gallery.top() ? -1 : 1));
        }
    }
    update();
}

void MenuView::scrollTo(int firstRow) {
    firstRow_ = std::clamp(firstRow, 0, layOut(page_, 0).hiddenRows);
    layout_ = layOut(page_, firstRow_);
    update();
}

QTransform MenuView::stageToWidget() const {
    const double scale = std::min(width() / menuStage.width(), height() / menuStage.height());
    const QSizeF spare = QSizeF(size()) - menuStage * scale;
    return QTransform::fromTranslate(spare.width() / 2, spare.height() / 2).scale(scale, scale);
}

std::optional<std::size_t> MenuView::indexOf(const QString& id) const {
    const auto found = std::ranges::find(page_.items, id, &MenuItem::id);
    return found == page_.items.end() ? std::nullopt : std::optional<std::size_t>(found - page_.items.begin());
}

std::optional<std::size_t> MenuView::itemAt(QPointF point) const {
    const QPointF onStage = stageToWidget().inverted().map(point);
    for (std::size_t i = 0; i < page_.items.size(); ++i) {
        if (layout_.shows(page_, i) && layout_.items[i].contains(onStage)) {
            return i;
        }
    }
    return std::nullopt;
}

void MenuView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (page_.layout != MenuPage::Layout::Title) {
        QColor veil = gameColours::ink;
        veil.setAlpha(page_.layout == MenuPage::Layout::Panel ? 110 : 236);
        painter.fillRect(rect(), veil);
    }
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.setTransform(stageToWidget());
    const bool panelHasFocus = panel_ && panel_->isEntered();
    paintPage(painter, page_, layout_, panelHasFocus ? page_.items.size() : focus_, firstRow_);
    if (!notice_.isEmpty()) {
        paintNotice(painter, notice_);
    }
}

void MenuView::resizeEvent(QResizeEvent* /*event*/) {
    if (panel_) {
        panel_->fit(stageToWidget().mapRect(layout_.gallery), stageToWidget().m11());
    }
}

void MenuView::keyPressEvent(QKeyEvent* event) {
    if (const auto command = menuCommandOf(*event, bindings_)) {
        obey(*command);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void MenuView::mouseMoveEvent(QMouseEvent* event) {
    if (const auto item = itemAt(event->position()); item && *item != focus_) {
        focusOn(*item);
        emit moved();
    }
}

void MenuView::mousePressEvent(QMouseEvent* event) {
    showNotice({});
    const auto item = itemAt(event->position());
    if (event->button() != Qt::LeftButton) {
        perform(page_.back);
    } else if (item) {
        focusOn(*item);
        const QRectF value = stageToWidget().mapRect(valuePlaceOf(layout_.items[*item]));
        const int side = event->position().x() < value.center().x() ? -1 : 1;
        activate(value.contains(event->position()) ? side : 0);
    }
}

void MenuView::wheelEvent(QWheelEvent* event) {
    if (const int turn = event->angleDelta().y(); turn != 0) {
        scrollTo(firstRow_ + (turn > 0 ? -1 : 1));
    }
}

} // namespace leapwright
