#include "editor/panels/panel.hpp"

#include "editor/document/qt_text.hpp"
#include "editor/window/theme.hpp"

#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

namespace leapwright {

Panel::Panel(Workspace& workspace, std::chrono::milliseconds delay) : workspace_(workspace) {
    delay_.setSingleShot(true);
    delay_.setInterval(delay);
    connect(&delay_, &QTimer::timeout, this, &Panel::catchUp);
    connect(&workspace, &Workspace::levelChanged, this, &Panel::invalidate);
    // At once, so that nothing shown refers to a document that may be about to close.
    connect(&workspace, &Workspace::currentChanged, this, [this] {
        stale_ = true;
        catchUp();
    });
}

void Panel::invalidate() {
    stale_ = true;
    if (!delay_.isActive()) {
        delay_.start();
    }
}

void Panel::showEvent(QShowEvent* /*event*/) {
    catchUp();
}

void Panel::catchUp() {
    if (stale_ && isVisible() && workspace_.document() != nullptr) {
        stale_ = false;
        refresh();
    }
}

QLabel* plainText(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QToolButton* iconButton(const QString& icon, const QString& title) {
    auto* button = new QToolButton;
    button->setIcon(themedIcon(icon));
    button->setIconSize({16, 16});
    button->setAccessibleName(title);
    button->setToolTip(plainTip(title));
    return button;
}

QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

} // namespace leapwright
