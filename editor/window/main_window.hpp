#pragma once

#include "editor/window/workspace.hpp"

#include <QMainWindow>

class QLabel;
class QStackedWidget;
class QTabBar;

namespace leapwright {

class Notes;

/// The frame around the levels: tabs, bars and notes. It knows nothing of documents.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();

    QTabBar& tabBar() const { return *tabBar_; }
    QStackedWidget& canvases() const { return *canvases_; }
    QToolBar& bar(Bar bar) const { return bar == Bar::Main ? *mainBar_ : *toolsBar_; }
    Notes& notes() const { return *notes_; }
    void showHint(const QString& text);

    /// Makes a field give up what is typed in it, as leaving it would.
    void commitTyping();

    void saveLayout() const;
    void restoreLayout();

    /// Asked before the window closes.
    std::function<bool()> mayClose;

signals:
    void filesDropped(const QStringList& files);
    void activated();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QToolBar* addBar(const QString& name, const QString& title, Qt::ToolBarArea area);

    QTabBar* tabBar_;
    QStackedWidget* canvases_;
    QToolBar* mainBar_;
    QToolBar* toolsBar_;
    QLabel* hint_;
    Notes* notes_;
};

} // namespace leapwright
