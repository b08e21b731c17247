#pragma once

#include "editor/canvas/canvas.hpp"
#include "editor/document/qt_text.hpp"
#include "editor/window/editor.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/paths.hpp"

#include <QTest>

#include <gtest/gtest.h>

#include <deque>

class QDialog;

namespace leapwright::test {

inline constexpr int patience = 120'000;

/// Runs events until the condition holds. False if it never does.
bool eventually(const std::function<bool()>& condition);
/// The number in an environment variable, for a longer run than the usual one.
int countFrom(const char* variable, int usual);
std::string bytesOf(const std::filesystem::path& file);
/// What saving the level there would write.
std::string savedBytes(const Level& level, const std::filesystem::path& file);
Level levelIn(const std::filesystem::path& file);

/// Stands in for the user at dialogs, in the order of its calls. A dialog that it was not told of fails the test.
class DialogScript {
public:
    DialogScript();
    ~DialogScript();

    void press(const QString& button);
    void chooseFile(const std::filesystem::path& file);
    /// `act` must end the dialog.
    void next(std::function<void(QDialog&)> act);
    bool isDone() const { return steps_.empty(); }

    /// All the text of the last prompt.
    std::string said;
    /// Cancels what it was not told of, with no failure.
    bool lenient = false;

private:
    void look();

    std::deque<std::function<void(QDialog&)>> steps_;
    QTimer looking_;
};

/// A real editor window, with no settings or journals left from before.
class EditorTest : public testing::Test {
protected:
    EditorTest();

    /// Ends the editor that there is, as a crash would, and starts another.
    void start(const std::vector<std::filesystem::path>& files = {});
    /// Saves the level as `file` and starts on it.
    void startOn(const Level& level);
    void activate();

    Canvas& canvas() { return *editor->canvas(); }
    Document& document() { return *editor->document(); }
    const Level& level() { return document().level(); }
    const Object& object(ObjectId id) { return *level().objects.find(id); }
    template <class Widget = QWidget>
    Widget& find(const QString& name = {}) {
        auto* found = editor->window()->findChild<Widget*>(name);
        if (found == nullptr) {
            throw std::runtime_error("There is no widget " + name.toStdString());
        }
        return *found;
    }
    /// The notes over the canvas, one a line.
    std::string notes();

    void run(const QString& actionId);
    /// Sends it where the focus is.
    static void key(Qt::Key key, Qt::KeyboardModifiers held = {});
    /// Moves a platform of Trail by a pixel, as one undo step.
    void nudge();
    static void moveMouse(QWidget& widget, QPoint point, Qt::MouseButtons buttons = {},
                          Qt::KeyboardModifiers held = {});
    static void dragIn(QWidget& widget, QPointF from, QPointF to, int moves = 2);
    void drag(Vec2 from, Vec2 to, int moves = 2);

    ScratchFolder folder;
    std::filesystem::path file = folder / "trail.level.json";
    DialogScript dialogs;
    std::optional<Editor> editor;
};

} // namespace leapwright::test
