#pragma once

#include "editor/document/document.hpp"

#include <QKeySequence>
#include <QObject>

#include <atomic>
#include <functional>

class QAction;
class QDockWidget;
class QMainWindow;
class QToolBar;

namespace leapwright {

class Canvas;

/// `None` is for an action that only the command palette, a shortcut or a button gives.
enum class Menu : std::uint8_t { None, File, Edit, Arrange, Tools, Level, Play, View, Help };

struct ActionSpec {
    /// Such as "edit.duplicate". Rebound shortcuts are saved under it, and it is the action's object name.
    QString id;
    QString text;
    Menu menu = Menu::None;
    /// The default; no two actions may share one.
    QKeySequence shortcut;
    /// For themedIcon.
    QString icon;
    /// Actions of one group stand together in their menu, between separators.
    QString group;
};

/// Docks of one place are tabs of each other, in the order in which they were added.
enum class DockPlace : std::uint8_t { LeftTop, LeftBottom, RightTop, RightBottom, Bottom };

/// `Main` lies above the canvas, after the file and undo buttons; `Tools` stands at the left edge.
enum class Bar : std::uint8_t { Main, Tools };

enum class Tone : std::uint8_t { Plain, Good, Warning, Bad };

/// What work on another thread shares with its progress dialog.
struct WorkProgress {
    /// From 0 to 1; negative while not known.
    std::atomic<double> share = -1;
    std::atomic<bool> cancelled = false;
};

/// What a feature plugs into. There is always a current document, and a canvas for each document, except that while
/// the features are being installed there is none yet: `currentChanged` follows.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// Gives false for a file that is not of its kind. Otherwise it calls `addDocument`, or tells the user why not.
    using Opener = std::function<bool(const std::filesystem::path&)>;

    using QObject::QObject;

    /// The parent for dialogs.
    virtual QMainWindow* window() const = 0;
    virtual Document* document() const = 0;
    virtual Canvas* canvas() const = 0;
    /// In the order of their tabs.
    virtual std::vector<Document*> documents() const = 0;
    virtual Canvas* canvasOf(const Document* document) const = 0;

    /// Opens a file in a tab, or turns to the tab that has it. A fault is shown to the user, and gives false.
    virtual bool openFile(const std::filesystem::path& file) = 0;
    /// Opens a level that has no file of its own yet, such as an imported map, in a new tab.
    virtual Document* addDocument(Level level, const std::filesystem::path& source) = 0;
    /// `openFile` tries openers before it reads the file as a level. `patterns` is like "*.tmx *.tmj".
    virtual void addOpener(const QString& description, const QString& patterns, Opener opener) = 0;

    /// The action is in its menu and the command palette, and its shortcut can be rebound.
    virtual QAction* addAction(const ActionSpec& spec, std::function<void()> triggered = {}) = 0;
    /// Null if there is none.
    virtual QAction* action(const QString& id) const = 0;
    /// Takes `content`, and adds the action "panel.ID" that shows it.
    virtual QDockWidget* addDock(const QString& id, const QString& title, QWidget* content, DockPlace place,
                                 bool shownAtFirst = true) = 0;
    virtual QToolBar* toolBar(Bar bar) const = 0;
    virtual void addStatusWidget(QWidget* widget) = 0;

    /// Stays in the status bar until the next hint. All text here is shown as plain text.
    virtual void showHint(const QString& text) = 0;
    /// A note over the canvas that takes no focus. A good or plain one goes by itself.
    virtual void showMessage(const QString& text, Tone tone = Tone::Plain) = 0;
    /// A dialog that waits for the user.
    virtual void showError(const QString& text) = 0;
    /// Runs `work` on another thread and waits, with progress and Cancel if it takes long. False if cancelled.
    virtual bool runLong(const QString& title, const std::function<void(WorkProgress&)>& work) = 0;

signals:
    /// Another tab is current.
    void currentChanged();
    void documentAdded(leapwright::Document* document);
    /// Sent while the document and its canvas still exist.
    void documentClosing(leapwright::Document* document);
    void documentSaved(leapwright::Document* document);
    /// The current document's own signals, so that a panel need not connect anew. Both also follow `currentChanged`.
    void levelChanged();
    void selectionChanged();
    void themeChanged();
};

} // namespace leapwright
