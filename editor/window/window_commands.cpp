#include "editor/window/command_palette.hpp"
#include "editor/window/commands.hpp"
#include "editor/window/editor.hpp"
#include "editor/window/prompts.hpp"
#include "editor/window/shortcuts_dialog.hpp"
#include "editor/window/theme.hpp"

#include <QApplication>
#include <QSettings>
#include <QTabBar>
#include <QToolBar>
#include <QToolButton>

namespace leapwright {
namespace {

constexpr const char* lightThemeSetting = "window/lightTheme";

} // namespace

void applySavedTheme() {
    // Styling anew is slow, and a second window finds it done.
    const bool dark = !QSettings().value(lightThemeSetting).toBool();
    if (qApp->styleSheet().isEmpty() || theme().dark != dark) {
        applyTheme(dark);
    }
}

void installWindowCommands(Editor& editor) {
    MainWindow* window = editor.window();
    const auto turnTab = [window](int by) {
        return [&bar = window->tabBar(), by] {
            bar.setCurrentIndex((bar.currentIndex() + by + bar.count()) % bar.count());
        };
    };
    editor.addAction({"view.reset_layout", Editor::tr("Reset &Layout"), Menu::View, {}, {}, "panels"}, [&editor] {
        editor.toolBar(Bar::Main)->show();
        editor.toolBar(Bar::Tools)->show();
        editor.docks().reset();
    });
    editor.addAction({"view.next_tab", Editor::tr("&Next Level"), Menu::View, QKeySequence("Ctrl+Tab"), {}, "tabs"},
                     turnTab(1));
    editor.addAction(
        {"view.previous_tab", Editor::tr("Pre&vious Level"), Menu::View, QKeySequence("Ctrl+Shift+Tab"), {}, "tabs"},
        turnTab(-1));
    editor.addAction({"view.full_screen", Editor::tr("F&ull Screen"), Menu::View, Qt::Key_F11, {}, "window"},
                     [window] { window->setWindowState(window->windowState() ^ Qt::WindowFullScreen); });
    QAction* light =
        editor.addAction({"view.light_theme", Editor::tr("Light &Theme"), Menu::View, {}, {}, "window"}, [&editor] {
            QSettings().setValue(lightThemeSetting, theme().dark);
            applySavedTheme();
            emit editor.themeChanged();
        });
    light->setCheckable(true);
    light->setChecked(!theme().dark);

    editor.addAction(
        {"help.commands", Editor::tr("Find a &Command…"), Menu::Help, QKeySequence("Ctrl+P"), "search", "find"},
        [&editor] { (new CommandPalette(editor.actions(), editor.window()))->show(); });
    editor.addAction({"help.shortcuts", Editor::tr("&Shortcuts…"), Menu::Help, Qt::Key_F1, "keyboard", "find"},
                     [&editor] { ShortcutsDialog(editor.actions(), editor.window()).exec(); });
    editor.addAction({"help.about", Editor::tr("&About Leapwright"), Menu::Help, {}, "info", "about"}, [window] {
        tell(window, Editor::tr("Leapwright %1").arg(QCoreApplication::applicationVersion()),
             Editor::tr("A platformer level editor with live play.\nMIT licence. Uses Qt %1.").arg(qVersion()));
    });
}

void fillMainBar(Editor& editor) {
    QToolBar* bar = editor.toolBar(Bar::Main);
    QAction* features = bar->actions().value(0);
    const auto add = [&](QAction* before, std::initializer_list<const char*> ids) {
        for (const char* id : ids) {
            bar->insertAction(before, editor.action(id));
        }
    };
    add(features, {"file.new", "file.open", "file.save", "file.export"});
    bar->insertSeparator(features);
    add(features, {"edit.undo", "edit.redo"});
    if (features != nullptr && !features->isSeparator()) {
        bar->insertSeparator(features);
    }
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    add(nullptr, {"play.toggle", "play.from_pointer", "play.pause", "play.restart"});
    bar->addSeparator();
    add(nullptr, {"play.mute", "help.commands"});

    auto* play = qobject_cast<QToolButton*>(bar->widgetForAction(editor.action("play.toggle")));
    play->setObjectName("playButton");
    play->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

} // namespace leapwright
