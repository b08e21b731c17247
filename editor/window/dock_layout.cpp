#include "editor/window/dock_layout.hpp"

#include "editor/window/theme.hpp"

#include <QDockWidget>
#include <QLabel>
#include <QMainWindow>
#include <QTabBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace leapwright {
namespace {

/// A title with a close button, which shrinks to a strip to drag by while a tab shows the same title, and
/// under the canvas, where height is dear.
class DockTitle : public QWidget {
public:
    DockTitle(QMainWindow& window, QDockWidget* dock) : window_(window), dock_(dock) {
        setObjectName("dockTitle");
        setAttribute(Qt::WA_StyledBackground);
        auto* label = new QLabel(dock->windowTitle());
        label->setProperty("role", "heading");
        auto* close = new QToolButton;
        close->setIcon(themedIcon("close", &Theme::faintText));
        close->setIconSize({14, 14});
        close->setAccessibleName(DockLayout::tr("Close %1").arg(dock->windowTitle()));
        close->setFocusPolicy(Qt::NoFocus);
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins(10, 3, 4, 2);
        layout->addWidget(label, 1);
        layout->addWidget(close);
        connect(dock, &QWidget::windowTitleChanged, label, &QLabel::setText);
        connect(close, &QToolButton::clicked, dock, &QWidget::close);
    }

    void followTabs() {
        const auto others = window_.tabifiedDockWidgets(dock_);
        const bool tabbed = !std::ranges::all_of(others, &QWidget::isHidden);
        const bool slim = !dock_->isFloating() && (tabbed || window_.dockWidgetArea(dock_) == Qt::BottomDockWidgetArea);
        for (QWidget* part : findChildren<QWidget*>()) {
            part->setHidden(slim);
        }
    }

private:
    QMainWindow& window_;
    QDockWidget* dock_;
};

Qt::DockWidgetArea areaOf(DockPlace place) {
    if (place == DockPlace::Bottom) {
        return Qt::BottomDockWidgetArea;
    }
    return place <= DockPlace::LeftBottom ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea;
}

} // namespace

DockLayout::DockLayout(QMainWindow& window) : window_(window) {
    window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::AllowNestedDocks);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
}

QDockWidget* DockLayout::add(const QString& id, const QString& title, QWidget* content, DockPlace place,
                             bool shownAtFirst) {
    auto* dock = new QDockWidget(title, &window_);
    dock->setObjectName(id);
    auto* body = new QWidget;
    body->setObjectName("dockBody");
    dock->setWidget(body);
    dock->setTitleBarWidget(new DockTitle(window_, dock));
    const auto followTabs = [this] { dressTitles(); };
    QObject::connect(dock, &QDockWidget::visibilityChanged, dock, followTabs, Qt::QueuedConnection);
    QObject::connect(dock, &QDockWidget::dockLocationChanged, dock, followTabs, Qt::QueuedConnection);
    docks_.push_back({dock, place, shownAtFirst});
    window_.addDockWidget(areaOf(place), dock);

    // The content comes last, as each change of parent styles all of it again.
    auto* layout = new QVBoxLayout(body);
    layout->setContentsMargins({});
    layout->addWidget(content);
    return dock;
}

void DockLayout::reset() {
    std::ranges::stable_sort(docks_, {}, &Placed::place);
    for (const Placed& placed : docks_) {
        placed.dock->setFloating(false);
        window_.removeDockWidget(placed.dock);
    }
    const Placed* previous = nullptr;
    for (const Placed& placed : docks_) {
        window_.addDockWidget(areaOf(placed.place), placed.dock);
        if (previous != nullptr && previous->place == placed.place) {
            window_.tabifyDockWidget(previous->dock, placed.dock);
        }
        placed.dock->setVisible(placed.shownAtFirst);
        previous = &placed;
    }
    for (const Placed& placed : docks_) {
        if (placed.dock == frontOf(placed.place)) {
            placed.dock->raise();
        }
    }
    dressTitles();
    setDefaultSizes();
}

void DockLayout::dressTitles() {
    for (const Placed& placed : docks_) {
        static_cast<DockTitle*>(placed.dock->titleBarWidget())->followTabs();
    }
    // The window makes these as docks come together.
    for (QTabBar* tabs : window_.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
        tabs->setDrawBase(false);
        tabs->setAccessibleName(tr("Panels"));
    }
}

QDockWidget* DockLayout::frontOf(DockPlace place) const {
    const auto found = std::ranges::find_if(
        docks_, [place](const Placed& placed) { return placed.place == place && placed.shownAtFirst; });
    return found == docks_.end() ? nullptr : found->dock;
}

void DockLayout::setDefaultSizes() {
    const auto resize = [this](Qt::Orientation way, std::initializer_list<std::pair<DockPlace, int>> wanted) {
        QList<QDockWidget*> docks;
        QList<int> sizes;
        for (const auto& [place, size] : wanted) {
            if (QDockWidget* dock = frontOf(place)) {
                docks << dock;
                sizes << size;
            }
        }
        window_.resizeDocks(docks, sizes, way);
    };
    const int height = window_.height();
    const int inspector = std::max(height * 36 / 100, 300);
    resize(Qt::Horizontal, {{DockPlace::LeftTop, 232},
                            {DockPlace::LeftBottom, 232},
                            {DockPlace::RightTop, 292},
                            {DockPlace::RightBottom, 292}});
    resize(Qt::Vertical, {{DockPlace::LeftTop, height * 64 / 100},
                          {DockPlace::LeftBottom, height * 36 / 100},
                          {DockPlace::RightTop, height - inspector},
                          {DockPlace::RightBottom, inspector},
                          {DockPlace::Bottom, 1}});
}

} // namespace leapwright
