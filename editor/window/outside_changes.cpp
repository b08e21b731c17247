#include "editor/document/qt_text.hpp"
#include "editor/document/stored_level.hpp"
#include "editor/window/commands.hpp"
#include "editor/window/editor.hpp"
#include "editor/window/long_work.hpp"
#include "editor/window/prompts.hpp"

#include <QApplication>

namespace leapwright {
namespace {

class OutsideChanges : public QObject {
    Q_DECLARE_TR_FUNCTIONS(OutsideChanges)

public:
    explicit OutsideChanges(Editor& editor) : QObject(&editor), editor_(editor) {
        soon_.setSingleShot(true);
        connect(&soon_, &QTimer::timeout, this, &OutsideChanges::lookAtAll);
        const auto lookSoon = [this] { soon_.start(0); };
        connect(&editor, &Editor::currentChanged, this, lookSoon);
        connect(editor.window(), &MainWindow::activated, this, lookSoon);
        connect(&editor, &Editor::tabAdded, this, [this, lookSoon](LevelTab* tab) {
            connect(&tab->watch, &FileWatch::touched, this, [tab, lookSoon] {
                tab->mayBeOutdated = true;
                lookSoon();
            });
        });
    }

private:
    void lookAtAll() {
        for (const auto& tab : editor_.tabs()) {
            if (!tab->mayBeOutdated) {
                continue;
            }
            if (QApplication::activeModalWidget() != nullptr || tab->document.inGesture()) {
                soon_.start(300);
                return;
            }
            // A question waits until the user is looking at the level.
            if (!tab->document.isModified() ||
                (tab.get() == &editor_.currentTab() && editor_.window()->isActiveWindow())) {
                tab->mayBeOutdated = false;
                lookAt(*tab);
            }
        }
    }

    void lookAt(LevelTab& tab) {
        const FileStamp found = stampOfFile(tab.document.file());
        if (found == tab.stamp() || found == tab.declined) {
            return;
        }
        tab.declined = found;
        const QString name = toQt(tab.document.file().filename());
        if (found == FileStamp::Missing) {
            tab.document.markModified();
            editor_.showMessage(tr("%1 is no longer on disk. Save to keep the level.").arg(name), Tone::Warning);
        } else if (!tab.document.isModified() ||
                   ask(editor_.window(), tr("%1 was changed outside this window.").arg(name),
                       tr("You have unsaved changes here. If you reload, Undo brings them back."),
                       {{tr("Keep Mine"), QMessageBox::RejectRole}, {tr("Reload"), QMessageBox::AcceptRole}}) ==
                       QMessageBox::AcceptRole) {
            reload(tab, name);
        }
    }

    void reload(LevelTab& tab, const QString& name) {
        const std::filesystem::path file = tab.document.file();
        auto stored = computeWithProgress(editor_.window(), tr("Reloading %1…").arg(name),
                                          [file] { return readStoredLevel(file, {}); });
        if (stored && *stored) {
            tab.document.setLevel(tr("Reload"), std::move((*stored)->loaded.level));
            tab.setStamp((*stored)->stamp);
            tab.document.markSaved(file);
            editor_.showMessage(tr("%1 changed on disk and was reloaded.").arg(name));
        } else if (stored) {
            editor_.showMessage(tr("The file changed on disk but cannot be read, so the level stays as it was.\n%1")
                                    .arg(toQt(stored->error().message())),
                                Tone::Warning);
        }
    }

    Editor& editor_;
    QTimer soon_;
};

} // namespace

void installOutsideChanges(Editor& editor) {
    new OutsideChanges(editor);
}

} // namespace leapwright
