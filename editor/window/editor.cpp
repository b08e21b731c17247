#include "editor/window/editor.hpp"

#include "editor/canvas/canvas.hpp"
#include "editor/document/qt_text.hpp"
#include "editor/document/starter_level.hpp"
#include "editor/window/commands.hpp"
#include "editor/window/features.hpp"
#include "editor/window/file_commands.hpp"
#include "editor/window/long_work.hpp"
#include "editor/window/notes.hpp"
#include "editor/window/prompts.hpp"

#include <QCoreApplication>
#include <QDockWidget>
#include <QMenu>
#include <QStackedWidget>
#include <QStandardPaths>
#include <QStatusBar>
#include <QTabBar>

namespace leapwright {
namespace {

void focusFirstIn(QWidget* panel) {
    for (QWidget* next = panel->nextInFocusChain(); next != panel; next = next->nextInFocusChain()) {
        if (panel->isAncestorOf(next) && next->isVisible() && next->isEnabled() &&
            (next->focusPolicy() & Qt::TabFocus) != 0) {
            next->activateWindow();
            next->setFocus(Qt::TabFocusReason);
            return;
        }
    }
}

/// The theme comes first, so that no widget is styled twice.
std::unique_ptr<MainWindow> makeThemedWindow() {
    applySavedTheme();
    return std::make_unique<MainWindow>();
}

} // namespace

Editor::Editor() : window_(makeThemedWindow()), actions_(*window_), docks_(*window_) {
    QTabBar* tabBar = &window_->tabBar();
    connect(tabBar, &QTabBar::currentChanged, this, [this](int index) { setCurrent(*tabs_[index]); });
    connect(tabBar, &QTabBar::tabMoved, this, [this](int from, int to) {
        auto moved = std::move(tabs_[from]);
        tabs_.erase(tabs_.begin() + from);
        tabs_.insert(tabs_.begin() + to, std::move(moved));
    });

    files_ = new FileCommands(*this);
    installExport(*this);
    installOutsideChanges(*this);
    installHistory(*this);
    installPlay(*this);
    panelsMenu_ = actions_.addSubmenu(Menu::View, "panels", tr("&Panels"));
    // Packs come before the import, which takes any other JSON file for a map.
    for (const auto install :
         {installTools, installTiles, installPanels, installWorkbench, installChecker, installPacks, installImport}) {
        install(*this);
    }
    files_->addClosingActions();
    installWindowCommands(*this);
    fillMainBar(*this);
}

Editor::~Editor() {
    for (const auto& tab : tabs_) {
        tab->canvas->stop();
        emit documentClosing(&tab->document);
    }
    // Features go first, then the levels that they look at, then the window.
    window_->hide();
    window_->disconnect();
    disconnect();
    while (!children().isEmpty()) {
        delete children().back();
    }
    qDeleteAll(window_->findChildren<QDockWidget*>());
    current_ = nullptr;
    tabs_.clear();
}

void Editor::start(const std::vector<std::filesystem::path>& files, EarlyReading early) {
    files_->expect(std::move(early));
    for (const auto& file : files) {
        openFile(file);
    }
    if (files.empty()) {
        files_->reopenLast();
    }
    if (tabs_.empty()) {
        files_->openFirstSample();
    }
    docks_.reset();
    window_->restoreLayout();
    // Not sooner: loading the plug-in that reads it would wait for the graphics driver to load.
    window_->setWindowIcon(QIcon(":/icons/leapwright.svg"));
    window_->show();
    canvas()->setFocus();
    // Layouts settle one level of nesting at a time, and each round would otherwise be a frame.
    for (int round = 0; round < 3; ++round) {
        QCoreApplication::sendPostedEvents();
    }
    QMetaObject::invokeMethod(this, [this] { offerRecovery(*this); }, Qt::QueuedConnection);
}

std::vector<Document*> Editor::documents() const {
    std::vector<Document*> documents;
    for (const auto& tab : tabs_) {
        documents.push_back(&tab->document);
    }
    return documents;
}

Canvas* Editor::canvasOf(const Document* document) const {
    const auto found = std::ranges::find_if(tabs_, [&](const auto& tab) { return &tab->document == document; });
    return found == tabs_.end() ? nullptr : (*found)->canvas;
}

bool Editor::openFile(const std::filesystem::path& file) {
    return files_->open(file);
}

Document* Editor::addDocument(Level level, const std::filesystem::path& source) {
    return &addTab(std::move(level), {}, source).document;
}

void Editor::addOpener(const QString& description, const QString& patterns, Opener opener) {
    files_->addOpener({description, patterns, std::move(opener)});
}

QAction* Editor::addAction(const ActionSpec& spec, std::function<void()> triggered) {
    QAction* action = actions_.add(spec);
    connect(action, &QAction::triggered, this, [this, triggered = std::move(triggered)] {
        window_->commitTyping();
        if (triggered) {
            triggered();
        }
    });
    return action;
}

QAction* Editor::action(const QString& id) const {
    const auto* entry = actions_.find(id);
    return entry != nullptr ? entry->action : nullptr;
}

QDockWidget* Editor::addDock(const QString& id, const QString& title, QWidget* content, DockPlace place,
                             bool shownAtFirst) {
    QDockWidget* dock = docks_.add(id, title, content, place, shownAtFirst);
    panelsMenu_->addAction(dock->toggleViewAction());
    addAction({.id = "panel." + id, .text = tr("Show %1 Panel").arg(title)}, [dock] {
        dock->show();
        dock->raise();
        focusFirstIn(dock->widget());
    });
    return dock;
}

void Editor::addStatusWidget(QWidget* widget) {
    window_->statusBar()->addPermanentWidget(widget);
}

void Editor::showMessage(const QString& text, Tone tone) {
    window_->notes().show(text, tone);
}

void Editor::showError(const QString& text) {
    ask(window(), text, {}, {{tr("OK"), QMessageBox::RejectRole}});
}

bool Editor::runLong(const QString& title, const std::function<void(WorkProgress&)>& work) {
    return runWithProgress(window(), title, OnCancel::WaitForWork, work);
}

LevelTab* Editor::tabOfFile(const std::filesystem::path& file) const {
    const auto found = std::ranges::find_if(tabs_, [&](const auto& tab) {
        return !tab->document.file().empty() && keyOfPath(tab->document.file()) == keyOfPath(file);
    });
    return found == tabs_.end() ? nullptr : found->get();
}

LevelTab& Editor::addTab(Level level, const std::filesystem::path& file, const std::filesystem::path& source) {
    LevelTab& tab = *tabs_.emplace_back(std::make_unique<LevelTab>(std::move(level), file, stateFolder()));
    tab.document.setSource(source);
    window_->canvases().addWidget(tab.canvas);
    {
        const QSignalBlocker quiet(window_->tabBar());
        window_->tabBar().addTab({});
    }

    const auto relay = [this, &tab](void (Workspace::*signal)()) {
        return [this, &tab, signal] {
            if (current_ == &tab) {
                (this->*signal)();
            }
        };
    };
    connect(&tab.document, &Document::levelChanged, this, relay(&Workspace::levelChanged));
    connect(&tab.document, &Document::selectionChanged, this, relay(&Workspace::selectionChanged));
    connect(&tab.document, &Document::statusChanged, this, [this, &tab] { showStatusOf(tab); });
    connect(&tab.journal, &Journal::failed, this, [this](const QString& why) {
        showMessage(tr("Unsaved changes cannot be kept safe from a crash, so save often.\n%1").arg(why), Tone::Warning);
    });
    emit tabAdded(&tab);
    emit documentAdded(&tab.document);
    setCurrent(tab);
    return tab;
}

void Editor::setCurrent(LevelTab& tab) {
    if (current_ == &tab) {
        return;
    }
    if (current_ != nullptr) {
        window_->commitTyping();
        current_->document.commitGesture();
        current_->canvas->stop();
    }
    current_ = &tab;
    window_->tabBar().setCurrentIndex(indexOf(tab));
    window_->canvases().setCurrentWidget(tab.canvas);
    if (!window_->tabBar().hasFocus()) {
        tab.canvas->setFocus();
    }
    showStatusOf(tab);
    emit currentChanged();
    emit levelChanged();
    emit selectionChanged();
}

void Editor::removeTab(LevelTab& tab) {
    if (tabs_.size() == 1) {
        addTab(starterLevel(), {});
    }
    const int index = indexOf(tab);
    if (current_ == &tab) {
        setCurrent(*tabs_[index + 1 < std::ssize(tabs_) ? index + 1 : index - 1]);
    }
    emit documentClosing(&tab.document);
    tab.journal.discard();
    tab.document.disconnect(this);
    const auto removed = std::move(tabs_[index]);
    tabs_.erase(tabs_.begin() + index);
    window_->tabBar().removeTab(index);
}

std::filesystem::path Editor::stateFolder() {
    return toPath(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)) / "unsaved";
}

int Editor::indexOf(const LevelTab& tab) const {
    return static_cast<int>(std::ranges::find(tabs_, &tab, &std::unique_ptr<LevelTab>::get) - tabs_.begin());
}

void Editor::showStatusOf(const LevelTab& tab) {
    const Document& shown = tab.document;
    QTabBar& bar = window_->tabBar();
    bar.setTabText(indexOf(tab), plainLabel(shown.title().left(60)) + (shown.isModified() ? " •" : ""));
    const QString unsaved = shown.source().empty() ? tr("Not saved yet") : tr("A copy of %1").arg(toQt(shown.source()));
    bar.setTabToolTip(indexOf(tab), plainTip(shown.file().empty() ? unsaved : toQt(shown.file())));
    if (current_ == &tab) {
        window_->setWindowTitle(shown.title().replace("[*]", "[*][*]") + "[*] – Leapwright");
        window_->setWindowModified(shown.isModified());
    }
}

} // namespace leapwright
