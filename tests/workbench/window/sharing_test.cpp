#include "core/formats/formats.hpp"
#include "editor/checker/sharer_check.hpp"
#include "editor/workbench/shared_tunings.hpp"
#include "tests/support/levels.hpp"
#include "tests/workbench/window/workbench_window.hpp"

#include <QAbstractButton>
#include <QListWidget>

namespace leapwright::test {
namespace {

/// Two levels that share a tuning: "flat", which is open and needs no jump, and "steps", which is Trail.
class SharingWindow : public WorkbenchWindow {
protected:
    void SetUp() override {
        WorkbenchWindow::SetUp();
        ASSERT_TRUE(saveTuning({}, shared));
        Level level = trailLevel();
        linkTuning(level, shared, {});
        ASSERT_TRUE(saveLevel(level, folder / "steps.level.json"));
        level.objects.erase(std::array<ObjectId, 8>{3, 4, 5, 6, 7, 8, 9, 10});
        ASSERT_TRUE(saveLevel(level, folder / "flat.level.json"));
        ASSERT_TRUE(editor->openFile(folder / "flat.level.json"));
    }

    std::filesystem::path shared = folder / "feel.tuning.json";
};

TEST_F(SharingWindow, AChangeNamesTheLevelsThatItBreaks) {
    auto& sharers = *editor->findChild<SharerCheck*>();
    find<QAbstractButton>("editSharedTuning").click();
    type("jump", "360");
    ASSERT_TRUE(eventually([&] { return !sharers.isBusy(); }));
    auto& list = find<QListWidget>("problems");
    ASSERT_EQ(list.count(), 1);
    EXPECT_TRUE(list.item(0)->text().startsWith("This change breaks \"steps\"")) << list.item(0)->text().toStdString();
    EXPECT_EQ(loadTuning(shared)->tuning.jump, 450);

    emit list.itemActivated(list.item(0));
    EXPECT_EQ(document().file().filename(), "steps.level.json");
    EXPECT_EQ(tuning().jump, 360);
}

TEST_F(SharingWindow, OverridesStayInTheLevelAndSharedValuesGoToTheFile) {
    type("speed", "200");
    find<QAbstractButton>("editSharedTuning").click();
    type("jump", "500");
    run("file.save");
    ASSERT_TRUE(eventually([&] { return !document().isModified(); }));
    EXPECT_EQ(loadTuning(shared)->tuning, Tuning{.jump = 500});
    EXPECT_EQ(loadLevel(folder / "flat.level.json")->level.tuning, (Tuning{.speed = 200, .jump = 500}));
    EXPECT_EQ(loadLevel(folder / "steps.level.json")->level.tuning, Tuning{.jump = 500});
}

TEST_F(SharingWindow, AFileThatChangesOutsideIsFollowed) {
    for (const double gravity : {900.0, 800.0}) {
        ASSERT_TRUE(saveTuning({.tuning = {.gravity = gravity}}, shared));
        ASSERT_TRUE(eventually([&] { return tuning().gravity == gravity; }));
        EXPECT_FALSE(document().isModified());
    }
}

} // namespace
} // namespace leapwright::test
