#include "tests/editor/rig/editor_rig.hpp"

#include "core/edit/objects.hpp"
#include "core/formats/formats.hpp"
#include "editor/window/notes.hpp"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QSettings>

namespace leapwright::test {

bool eventually(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, patience);
}

int countFrom(const char* variable, int usual) {
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : usual;
}

namespace {

template <class Type>
Type valueOrFailure(Result<Type> result) {
    if (!result) {
        ADD_FAILURE() << result.error().message();
    }
    return std::move(result).value_or(Type());
}

} // namespace

std::string bytesOf(const std::filesystem::path& file) {
    return valueOrFailure(readFile(file));
}

std::string savedBytes(const Level& level, const std::filesystem::path& file) {
    return valueOrFailure(levelFormat().write(level, file)).bytes;
}

Level levelIn(const std::filesystem::path& file) {
    return valueOrFailure(loadLevel(file)).level;
}

DialogScript::DialogScript() {
    QObject::connect(&looking_, &QTimer::timeout, [this] { look(); });
    looking_.start(10);
}

DialogScript::~DialogScript() {
    EXPECT_TRUE(isDone()) << "A dialog did not come";
}

void DialogScript::press(const QString& button) {
    next([button](QDialog& dialog) {
        for (QAbstractButton* offered : dialog.findChildren<QAbstractButton*>()) {
            if (offered->text().remove('&') == button) {
                offered->click();
                return;
            }
        }
        ADD_FAILURE() << "There is no button " << button.toStdString();
        dialog.reject();
    });
}

void DialogScript::chooseFile(const std::filesystem::path& file) {
    next([this, file](QDialog& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        if (name == nullptr) {
            ADD_FAILURE() << "This is no file dialog: " << said;
            dialog.reject();
            return;
        }
        // A selection in the list would win over the name.
        dialog.findChild<QAbstractItemView*>("listView")->clearSelection();
        name->setText(toQt(file));
        dialog.accept();
    });
}

void DialogScript::next(std::function<void(QDialog&)> act) {
    steps_.push_back(std::move(act));
}

void DialogScript::look() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr || dialog->objectName() == "progress") {
        return;
    }
    if (const auto* prompt = qobject_cast<QMessageBox*>(dialog)) {
        said = (prompt->text() + '\n' + prompt->informativeText()).toStdString();
    }
    if (steps_.empty()) {
        EXPECT_TRUE(lenient) << "A dialog came: " << dialog->windowTitle().toStdString() << ": " << said;
        dialog->reject();
        return;
    }
    const auto act = std::move(steps_.front());
    steps_.pop_front();
    act(*dialog);
}

EditorTest::EditorTest() {
    QSettings().clear();
    std::filesystem::remove_all(Editor::stateFolder());
}

void EditorTest::start(const std::vector<std::filesystem::path>& files) {
    editor.emplace();
    editor->window()->resize(1280, 720);
    editor->start(files);
    activate();
}

void EditorTest::startOn(const Level& level) {
    ASSERT_TRUE(saveLevel(level, file));
    start({file});
}

void EditorTest::activate() {
    // With no window manager, nothing gives the focus back after a dialog.
    ASSERT_TRUE(eventually([this] {
        editor->window()->activateWindow();
        return QApplication::activeWindow() == editor->window();
    }));
}

std::string EditorTest::notes() {
    return editor->window()->notes().texts().join('\n').toStdString();
}

void EditorTest::run(const QString& actionId) {
    QAction* action = editor->action(actionId);
    ASSERT_TRUE(action != nullptr && action->isEnabled()) << actionId.toStdString();
    action->trigger();
}

void EditorTest::key(Qt::Key key, Qt::KeyboardModifiers held) {
    ASSERT_NE(QApplication::focusWidget(), nullptr);
    QTest::keyClick(QApplication::focusWidget(), key, held);
}

void EditorTest::nudge() {
    document().edit("Nudge", [](Level& next) { moveObjects(next, std::array<ObjectId, 1>{3}, {1, 0}); });
}

void EditorTest::moveMouse(QWidget& widget, QPoint point, Qt::MouseButtons buttons, Qt::KeyboardModifiers held) {
    QMouseEvent move(QEvent::MouseMove, point, widget.mapToGlobal(point), Qt::NoButton, buttons, held);
    QApplication::sendEvent(&widget, &move);
}

void EditorTest::dragIn(QWidget& widget, QPointF from, QPointF to, int moves) {
    QTest::mousePress(&widget, Qt::LeftButton, {}, from.toPoint());
    for (int move = 1; move <= moves; ++move) {
        moveMouse(widget, (from + (to - from) * move / moves).toPoint(), Qt::LeftButton);
    }
    QTest::mouseRelease(&widget, Qt::LeftButton, {}, to.toPoint());
}

void EditorTest::drag(Vec2 from, Vec2 to, int moves) {
    dragIn(canvas(), canvas().toScreen(from), canvas().toScreen(to), moves);
}

} // namespace leapwright::test
