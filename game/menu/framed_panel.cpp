#include "game/menu/framed_panel.hpp"

#include "game/menu/menu_painter.hpp"

#include <QAbstractButton>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QVBoxLayout>

#include <algorithm>

namespace leapwright {

FramedPanel::FramedPanel(QWidget* content, std::function<bool()> isBusy) : isBusy_(std::move(isBusy)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(content, 0, Qt::AlignVCenter);
    for (QAbstractButton* button : findChildren<QAbstractButton*>()) {
        button->installEventFilter(this);
    }
}

void FramedPanel::fit(const QRectF& place, double scale) {
    using namespace gameColours;
    setStyleSheet(QString("* { font-size: %1px; font-weight: 600; color: %3; }"
                          "QPushButton { background: %4; border: none; outline: none; border-radius: %2px;"
                          "              padding: %2px; min-width: 0; }"
                          "QPushButton:hover { color: %5; }"
                          "QPushButton:focus { background: %5; color: %6; }")
                      .arg(qRound(13 * scale))
                      .arg(qRound(7 * scale))
                      .arg(cream.name(), slate.name(), gold.name(), ink.name()));
    setGeometry(place.toRect());
}

void FramedPanel::enter() {
    if (const auto all = buttons(); !all.isEmpty()) {
        all.front()->setFocus();
    }
}

bool FramedPanel::obey(MenuCommand command) {
    if (isBusy_()) {
        return true;
    }
    QAbstractButton* const current = focusedButton();
    if (command == MenuCommand::Choose && current != nullptr) {
        current->click();
        return true;
    }
    const auto all = buttons();
    if (command > MenuCommand::Down || all.isEmpty()) {
        return false;
    }
    // The page's own buttons count as one more place, below all of these.
    std::vector<QRectF> places;
    for (const QAbstractButton* button : all) {
        places.emplace_back(button->mapTo(this, QPoint()), button->size());
    }
    places.emplace_back(0, 2 * height(), width(), 1);
    const std::size_t from = current != nullptr ? all.indexOf(current) : all.size();
    const auto next = static_cast<qsizetype>(neighbourOf(places, from, command));
    (next < all.size() ? all[next] : parentWidget())->setFocus();
    parentWidget()->update();
    return true;
}

/// Buttons would take the arrows for themselves.
bool FramedPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress || isBusy_()) {
        return false;
    }
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool isArrow = key >= Qt::Key_Left && key <= Qt::Key_Down;
    return isArrow && QCoreApplication::sendEvent(parentWidget(), event);
}

QList<QAbstractButton*> FramedPanel::buttons() const {
    auto all = findChildren<QAbstractButton*>();
    all.removeIf([this](const QAbstractButton* button) { return !button->isVisibleTo(this) || !button->isEnabled(); });
    return all;
}

QAbstractButton* FramedPanel::focusedButton() const {
    QWidget* const focused = window()->focusWidget();
    return isAncestorOf(focused) ? qobject_cast<QAbstractButton*>(focused) : nullptr;
}

} // namespace leapwright
