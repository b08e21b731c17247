#include "core/pack/shipped.hpp"
#include "editor/packs/pack_commands.hpp"
#include "editor/packs/pack_list.hpp"
#include "editor/window/editor.hpp"
#include "tests/game/window/game_fixture.hpp"

#include <QAction>

namespace leapwright::test {
namespace {

class PackDocumentTest : public testing::Test {
protected:
    void SetUp() override { ASSERT_TRUE(document.open(file)); }

    const ScratchFolder scratch;
    const Pack pack = saveStrolls(scratch.path(), {"a", "b", "c"});
    const std::filesystem::path file = scratch / "strolls.pack.json";
    PackDocument document;
};

TEST_F(PackDocumentTest, EachChangeIsSavedAndCanBeUndone) {
    ASSERT_TRUE(document.moveLevel(0, 2));
    ASSERT_TRUE(document.removeLevel(0));
    ASSERT_TRUE(document.addLevels({pack.levels[0].file, pack.levels[1].file}));
    EXPECT_EQ(loadPack(file).value().levels, (std::vector{pack.levels[2], pack.levels[0], pack.levels[1]}));
    while (document.canUndo()) {
        ASSERT_TRUE(document.undo());
    }
    EXPECT_EQ(loadPack(file).value(), pack);
}

TEST_F(PackDocumentTest, AChangeFromOutsideIsNotOverwritten) {
    Pack theirs = pack;
    theirs.title = "Theirs";
    ASSERT_TRUE(savePack(theirs, file));
    EXPECT_FALSE(document.removeLevel(0));
    EXPECT_EQ(document.pack(), theirs);
    EXPECT_EQ(loadPack(file).value(), theirs);
}

TEST_F(PackDocumentTest, AShippedPackCannotBeChanged) {
    ASSERT_TRUE(document.open(shippedPacks(programFolder()).at(0)));
    EXPECT_FALSE(document.isEditable());
}

TEST_F(PackDocumentTest, VerdictsFollowTheLevelsOnDisk) {
    const PackList list(document);
    const auto comesToSay = [&](int row, const QString& verdict) {
        return eventually([&] { return list.count() > row && list.item(row)->data(PackList::verdictRole) == verdict; });
    };
    EXPECT_TRUE(comesToSay(2, "Finishable"));
    EXPECT_FALSE(document.summaryOf(pack.levels[2])->thumbnail.isNull());

    Level walled = strollLevel("b");
    put(walled, "platform", {200, 0, 20, 304});
    ASSERT_TRUE(saveLevel(walled, pack.levels[1].file));
    EXPECT_TRUE(comesToSay(1, "Not finishable"));
    ASSERT_TRUE(writeFile(pack.levels[1].file, "{"));
    EXPECT_TRUE(comesToSay(1, "Unreadable"));
}

TEST_F(PackDocumentTest, TheEditorOpensReordersExportsAndPlaysOne) {
    GameSettings{.play = {.muted = true}}.save();
    Editor editor;
    editor.start({file});
    EXPECT_EQ(editor.document()->file(), pack.levels[0].file);
    auto* list = editor.window()->findChild<PackList*>();
    ASSERT_TRUE(eventually([&] { return list->isVisible() && list->count() == 3; }));

    list->setCurrentRow(0);
    editor.window()->findChild<QAction*>("pack.down")->trigger();
    EXPECT_EQ(loadPack(file).value().levels, (std::vector{pack.levels[1], pack.levels[0], pack.levels[2]}));
    QTest::keyClick(list, Qt::Key_Up);
    QTest::keyClick(list, Qt::Key_Return);
    EXPECT_EQ(editor.document()->file(), pack.levels[1].file);

    editor.findChild<PackCommands*>()->exportInto(scratch.path());
    EXPECT_EQ(Campaign::open(scratch / "strolls", scratch / "progress").value()->size(), 3U);
    editor.action("pack.play")->trigger();
    EXPECT_EQ(editor.window()->findChild<GameWindow*>()->menu().page().heading, "Strolls");
}

} // namespace
} // namespace leapwright::test
