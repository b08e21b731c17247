#pragma once

#include "editor/canvas/canvas.hpp"
#include "editor/checker/checker.hpp"
#include "editor/window/editor.hpp"
#include "editor/workbench/ghost_track.hpp"
#include "editor/workbench/tuner.hpp"
#include "tests/support/paths.hpp"

#include <gtest/gtest.h>

namespace leapwright::test {

/// The real editor on Trail, with a clock that only the test moves.
class WorkbenchWindow : public testing::Test {
protected:
    void SetUp() override;

    Canvas& canvas() { return *editor->canvas(); }
    Document& document() { return *editor->document(); }
    const Tuning& tuning() { return document().level().tuning; }
    Checker& checker() { return *editor->findChild<Checker*>(); }
    GhostTrack& track() { return *editor->findChild<GhostTrack*>(); }
    Tuner& tuner() { return *editor->findChild<Tuner*>(); }
    template <class Widget = QWidget>
    Widget& find(const QString& name = {}) {
        auto* found = editor->window()->findChild<Widget*>(name);
        if (found == nullptr) {
            throw std::runtime_error("no widget " + name.toStdString());
        }
        return *found;
    }

    void trigger(const QString& action);
    /// Replaces the text of the field, or of the one within the widget, and presses Enter.
    void type(const QString& name, const QString& text);
    static void key(Qt::Key key, Qt::KeyboardModifiers held = {});
    /// With the left button, in several moves.
    static void drag(QWidget& widget, QPointF from, QPointF to);

    void setJump(double jump);
    void moveObject(ObjectId id, Vec2 by);
    void play();
    /// Runs so many ticks of play with the keys down.
    void hold(std::initializer_list<Qt::Key> keys, int ticks);

    static bool comesTrue(const std::function<bool()>& condition);
    /// Waits until the findings about the level as it is have come that far.
    bool checked(Findings::Stage stage = Findings::Stage::Studying);

    ScratchFolder folder;
    std::optional<Editor> editor;
};

} // namespace leapwright::test
