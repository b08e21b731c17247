#include "core/edit/objects.hpp"
#include "core/formats/formats.hpp"
#include "editor/document/stored_level.hpp"
#include "tests/editor/rig/editor_rig.hpp"

#include <QSignalSpy>

#include <fstream>
#include <thread>

namespace leapwright::test {
namespace {

Level renamed(Level level, std::string name) {
    level.name = std::move(name);
    return level;
}

TEST(Documents, AGestureIsOneStepOrNone) {
    Document document(trailLevel());
    for (const char* last : {"b", "c"}) {
        document.beginGesture("Rename");
        document.updateGesture(renamed(document.level(), "a"));
        document.updateGesture(renamed(document.level(), last));
        EXPECT_TRUE(document.isModified());
        document.history().count() == 0 ? document.commitGesture() : document.undo();
    }
    document.updateGesture(renamed(document.level(), "too late"));
    EXPECT_EQ(document.level().name, "b");
    EXPECT_EQ(document.history().count(), 1);
    document.undo();
    EXPECT_EQ(document.level(), trailLevel());
    EXPECT_FALSE(document.isModified());
}

TEST(Documents, EditsDoNotMergeAcrossASave) {
    Document document(trailLevel());
    const auto setJump = [&](double jump) {
        document.editMerging("Jump", [=](Level& next) { next.tuning.jump = jump; });
    };
    setJump(500);
    setJump(510);
    EXPECT_EQ(document.history().count(), 1);
    document.markSaved("a.level.json");
    setJump(520);
    EXPECT_TRUE(document.isModified());
    document.undo();
    EXPECT_EQ(document.level().tuning.jump, 510);
    EXPECT_FALSE(document.isModified());
}

TEST(Documents, DeletingThousandsIsOneStepAndOneSelectionUpdate) {
    Level level;
    for (int coin = 0; coin < 5000; ++coin) {
        put(level, "coin", {coin * 8.0, 0});
    }
    Document document(level);
    document.select(editableObjects(level));
    const QSignalSpy updates(&document, &Document::selectionChanged);
    document.edit("Delete", [&](Level& next) { removeObjects(next, document.selection()); });
    EXPECT_TRUE(document.selection().empty());
    document.undo();
    EXPECT_EQ(document.selection().size(), 5000);
    document.redo();
    EXPECT_EQ(updates.count(), 3);
    EXPECT_EQ(document.history().count(), 1);
}

TEST(StoredLevels, OfSaversThatBeganFromOneContentOnlyOneWrites) {
    const ScratchFolder folder;
    const auto file = folder / "a.level.json";
    ASSERT_TRUE(saveLevel(trailLevel(), file));
    const FileStamp base = stampOfFile(file);
    std::array<bool, 4> saved{};
    {
        std::vector<std::jthread> savers;
        for (std::size_t saver = 0; saver < saved.size(); ++saver) {
            savers.emplace_back([&, saver] {
                const Export made = makeLevelFile(renamed(trailLevel(), std::to_string(saver)), file).value();
                saved[saver] = saveIfUnchanged(made.bytes, file, base, folder / "locks").value().saved;
            });
        }
    }
    ASSERT_EQ(std::ranges::count(saved, true), 1);
    EXPECT_EQ(levelIn(file).name, std::to_string(std::ranges::find(saved, true) - saved.begin()));
}

class Journals : public testing::Test {
protected:
    std::vector<AbandonedJournal> abandoned() { return AbandonedJournal::findIn(folder.path()); }
    bool holdsAnEntry() { return !QDir(toQt(folder.path())).entryList(QDir::Dirs | QDir::NoDotAndDotDot).isEmpty(); }

    ScratchFolder folder;
    Document document{trailLevel(), "/levels/ü.level.json"};
    std::optional<Journal> journal{std::in_place, document, folder.path()};
};

TEST_F(Journals, AreWrittenInMidDragAndOfferedOnlyOnceTheirEditorHasGone) {
    journal->setBase(FileStamp{~0ULL});
    document.beginGesture("Drag");
    ASSERT_TRUE(eventually([&] {
        document.updateGesture(renamed(document.level(), document.level().name + "x"));
        return holdsAnEntry();
    }));
    EXPECT_TRUE(abandoned().empty());

    journal.reset();
    auto found = abandoned();
    ASSERT_EQ(found.size(), 1);
    EXPECT_TRUE(abandoned().empty());
    EXPECT_EQ(found[0].file, document.file());
    EXPECT_EQ(found[0].base, FileStamp{~0ULL});
    EXPECT_EQ(savedBytes(found[0].level().value(), {}), savedBytes(document.level(), {}));
    found[0].remove();
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST_F(Journals, GoWhenNothingIsUnsaved) {
    document.setLevel("Rename", renamed(document.level(), "new"));
    ASSERT_TRUE(journal->flush());
    document.undo();
    journal.reset();
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST_F(Journals, SayOnceThatTheyCannotBeWritten) {
    std::ofstream(folder / "taken") << "a file where the folder should be";
    journal.emplace(document, folder / "taken");
    const QSignalSpy failures(&*journal, &Journal::failed);
    document.setLevel("Rename", renamed(document.level(), "new"));
    EXPECT_FALSE(journal->flush());
    EXPECT_FALSE(journal->flush());
    EXPECT_EQ(failures.count(), 1);
}

} // namespace
} // namespace leapwright::test
