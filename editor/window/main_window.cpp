#include "editor/window/main_window.hpp"

#include "editor/window/notes.hpp"

#include <QApplication>
#include <QCloseEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>
#include <QToolBar>
#include <QVBoxLayout>

namespace leapwright {
namespace {

QStringList localFilesIn(const QMimeData& dragged) {
    QStringList files;
    for (const QUrl& url : dragged.urls()) {
        if (url.isLocalFile()) {
            files << url.toLocalFile();
        }
    }
    return files;
}

} // namespace

MainWindow::MainWindow()
    : tabBar_(new QTabBar), canvases_(new QStackedWidget),
      mainBar_(addBar("mainBar", tr("Toolbar"), Qt::TopToolBarArea)),
      toolsBar_(addBar("toolsBar", tr("Tools"), Qt::LeftToolBarArea)), hint_(new QLabel) {
    setAcceptDrops(true);
    const QSize roomForFrame(16, 48);
    resize(QSize(1600, 960).boundedTo(screen()->availableSize() - roomForFrame));

    tabBar_->setAccessibleName(tr("Open levels"));
    tabBar_->setTabsClosable(true);
    tabBar_->setMovable(true);
    tabBar_->setExpanding(false);
    tabBar_->setElideMode(Qt::ElideMiddle);
    canvases_->setMinimumSize(320, 200);
    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(tabBar_);
    layout->addWidget(canvases_, 1);
    setCentralWidget(centre);
    notes_ = new Notes(centre);

    hint_->setObjectName("hint");
    hint_->setTextFormat(Qt::PlainText);
    hint_->setProperty("role", "faint");
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(hint_, 1);

    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* now) {
        if (qobject_cast<QLineEdit*>(now) != nullptr && now->window() == this) {
            now->installEventFilter(this);
        }
    });
}

void MainWindow::showHint(const QString& text) {
    hint_->setText(text);
}

void MainWindow::commitTyping() {
    for (QLineEdit* field : findChildren<QLineEdit*>()) {
        if (field->isModified() && field->hasFocus()) {
            emit field->editingFinished();
            return;
        }
    }
}

void MainWindow::saveLayout() const {
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/layout", saveState());
}

void MainWindow::restoreLayout() {
    const QSettings settings;
    restoreGeometry(settings.value("window/geometry").toByteArray());
    restoreState(settings.value("window/layout").toByteArray());
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::WindowActivate) {
        emit activated();
    }
    return QMainWindow::event(event);
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    // A field claims undo and redo even when nothing is being typed in it; then they belong to the level.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* field = qobject_cast<QLineEdit*>(watched);
        const auto* key = static_cast<QKeyEvent*>(event);
        return field != nullptr && !field->isModified() &&
               (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
    }
    return false;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(!mayClose || mayClose());
    if (event->isAccepted()) {
        saveLayout();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFilesIn(*event->mimeData()).isEmpty()) {
        // Never a move, after which a file manager would delete the file.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    emit filesDropped(localFilesIn(*event->mimeData()));
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && canvases_->currentWidget() != nullptr) {
        notes_->dismissAll();
        canvases_->currentWidget()->setFocus();
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

QToolBar* MainWindow::addBar(const QString& name, const QString& title, Qt::ToolBarArea area) {
    auto* bar = new QToolBar(title);
    bar->setObjectName(name);
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    addToolBar(area, bar);
    return bar;
}

} // namespace leapwright
