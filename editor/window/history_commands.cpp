#include "editor/document/qt_text.hpp"
#include "editor/window/commands.hpp"
#include "editor/window/editor.hpp"

#include <QAction>

namespace leapwright {

void installHistory(Editor& editor) {
    QAction* undo =
        editor.addAction({"edit.undo", Editor::tr("&Undo"), Menu::Edit, QKeySequence("Ctrl+Z"), "undo", "undo"},
                         [&editor] { editor.document()->undo(); });
    QAction* redo =
        editor.addAction({"edit.redo", Editor::tr("&Redo"), Menu::Edit, QKeySequence("Ctrl+Shift+Z"), "redo", "undo"},
                         [&editor] { editor.document()->redo(); });
    const auto refresh = [&editor, undo, redo] {
        const QUndoStack& history = editor.document()->history();
        undo->setEnabled(history.canUndo() || editor.document()->inGesture());
        undo->setText(Editor::tr("&Undo %1").arg(plainLabel(history.undoText())).trimmed());
        redo->setEnabled(history.canRedo());
        redo->setText(Editor::tr("&Redo %1").arg(plainLabel(history.redoText())).trimmed());
    };
    QObject::connect(&editor, &Editor::levelChanged, undo, refresh);
    QObject::connect(&editor, &Editor::documentAdded, undo, [undo, refresh](const Document* document) {
        QObject::connect(&document->history(), &QUndoStack::indexChanged, undo, refresh);
        QObject::connect(document, &Document::gestureEnded, undo, refresh);
    });
}

} // namespace leapwright
