#pragma once

#include "editor/window/workspace.hpp"

#include <QTimer>
#include <QWidget>

class QLabel;
class QScrollArea;
class QToolButton;

namespace leapwright {

/// A view of the current document that catches up soon after a run of changes, and only while it can be seen, so that
/// no edit waits for it.
class Panel : public QWidget {
    Q_OBJECT

protected:
    Panel(Workspace& workspace, std::chrono::milliseconds delay);

    Workspace& workspace() const { return workspace_; }
    Document& document() const { return *workspace_.document(); }

    /// Called by every change of the level or the tab.
    void invalidate();
    virtual void refresh() = 0;
    void showEvent(QShowEvent* event) override;

private:
    void catchUp();

    Workspace& workspace_;
    QTimer delay_;
    bool stale_ = true;
};

/// `role` is one of those that applyTheme names.
QLabel* plainText(const QString& text, const char* role = "");
QToolButton* iconButton(const QString& icon, const QString& title);
/// Scrolls up and down only.
QScrollArea* scrolling(QWidget* content);

} // namespace leapwright
