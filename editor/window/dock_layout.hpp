#pragma once

#include "editor/window/workspace.hpp"

#include <QCoreApplication>

namespace leapwright {

/// A window's docks and their default arrangement.
class DockLayout {
    Q_DECLARE_TR_FUNCTIONS(DockLayout)

public:
    explicit DockLayout(QMainWindow& window);

    QDockWidget* add(const QString& id, const QString& title, QWidget* content, DockPlace place, bool shownAtFirst);
    /// Puts every dock where it is at first.
    void reset();

private:
    struct Placed {
        QDockWidget* dock;
        DockPlace place;
        bool shownAtFirst;
    };

    /// The one that is in front at first; null if none is shown.
    QDockWidget* frontOf(DockPlace place) const;
    void dressTitles();
    void setDefaultSizes();

    QMainWindow& window_;
    std::vector<Placed> docks_;
};

} // namespace leapwright
