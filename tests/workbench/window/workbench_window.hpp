#pragma once

#include "editor/checker/checker.hpp"
#include "editor/workbench/ghost_track.hpp"
#include "editor/workbench/tuner.hpp"
#include "tests/editor/rig/editor_rig.hpp"

namespace leapwright::test {

/// The real editor on Trail, with a clock that only the test moves.
class WorkbenchWindow : public EditorTest {
protected:
    void SetUp() override;

    const Tuning& tuning() { return document().level().tuning; }
    Checker& checker() { return *editor->findChild<Checker*>(); }
    GhostTrack& track() { return *editor->findChild<GhostTrack*>(); }
    Tuner& tuner() { return *editor->findChild<Tuner*>(); }

    /// Replaces the text of the field, or of the one within the widget, and presses Enter.
    void type(const QString& name, const QString& text);

    void setJump(double jump);
    void moveObject(ObjectId id, Vec2 by);
    void play();
    /// Runs so many ticks of play with the keys down.
    void hold(std::initializer_list<Qt::Key> keys, int ticks);

    /// Waits until the findings about the level as it is have come that far.
    bool checked(Findings::Stage stage = Findings::Stage::Studying);
};

} // namespace leapwright::test
