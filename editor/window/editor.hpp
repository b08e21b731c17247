#pragma once

#include "editor/document/stored_level.hpp"
#include "editor/window/action_registry.hpp"
#include "editor/window/dock_layout.hpp"
#include "editor/window/level_tab.hpp"
#include "editor/window/main_window.hpp"

namespace leapwright {

class FileCommands;

/// One editor window with all its features and open levels.
class Editor : public Workspace {
    Q_OBJECT

public:
    /// It has no level until `start`.
    Editor();
    ~Editor() override;

    /// Opens the files (with none, those of the last time), or Trail if none of them opens, and shows the window.
    void start(const std::vector<std::filesystem::path>& files = {}, EarlyReading early = {});

    MainWindow* window() const override { return window_.get(); }
    Document* document() const override { return current_ != nullptr ? &current_->document : nullptr; }
    Canvas* canvas() const override { return current_ != nullptr ? current_->canvas : nullptr; }
    std::vector<Document*> documents() const override;
    Canvas* canvasOf(const Document* document) const override;
    bool openFile(const std::filesystem::path& file) override;
    Document* addDocument(Level level, const std::filesystem::path& source) override;
    void addOpener(const QString& description, const QString& patterns, Opener opener) override;
    QAction* addAction(const ActionSpec& spec, std::function<void()> triggered = {}) override;
    QAction* action(const QString& id) const override;
    QDockWidget* addDock(const QString& id, const QString& title, QWidget* content, DockPlace place,
                         bool shownAtFirst = true) override;
    QToolBar* toolBar(Bar bar) const override { return &window_->bar(bar); }
    void addStatusWidget(QWidget* widget) override;
    void showHint(const QString& text) override { window_->showHint(text); }
    void showMessage(const QString& text, Tone tone = Tone::Plain) override;
    void showError(const QString& text) override;
    bool runLong(const QString& title, const std::function<void(WorkProgress&)>& work) override;

    ActionRegistry& actions() { return actions_; }
    DockLayout& docks() { return docks_; }

    const std::vector<std::unique_ptr<LevelTab>>& tabs() const { return tabs_; }
    LevelTab& currentTab() const { return *current_; }
    /// The tab whose level is saved in that file, by whatever link; null if there is none.
    LevelTab* tabOfFile(const std::filesystem::path& file) const;
    LevelTab& addTab(Level level, const std::filesystem::path& file, const std::filesystem::path& source = {});
    void setCurrent(LevelTab& tab);
    /// Asks nothing. The last tab gives way to a new level.
    void removeTab(LevelTab& tab);

    /// Where journals and locks are kept.
    static std::filesystem::path stateFolder();

signals:
    void tabAdded(leapwright::LevelTab* tab);

private:
    int indexOf(const LevelTab& tab) const;
    void showStatusOf(const LevelTab& tab);

    std::unique_ptr<MainWindow> window_;
    ActionRegistry actions_;
    DockLayout docks_;
    QMenu* panelsMenu_ = nullptr;
    std::vector<std::unique_ptr<LevelTab>> tabs_;
    LevelTab* current_ = nullptr;
    FileCommands* files_ = nullptr;
};

} // namespace leapwright
