#include "core/formats/formats.hpp"
#include "core/pack/shipped.hpp"
#include "editor/window/long_work.hpp"
#include "editor/window/recent_files.hpp"
#include "tests/editor/rig/editor_rig.hpp"

#include <QApplication>
#include <QDialog>
#include <QMimeData>
#include <QSemaphore>
#include <QTabBar>
#include <QThreadPool>

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>

namespace leapwright::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class Files : public EditorTest {
protected:
    /// Writes Trail under another name, as another program would.
    void changeOutside(const std::string& name) {
        Level theirs = trailLevel();
        theirs.name = name;
        ASSERT_TRUE(saveLevel(theirs, file));
    }

    bool asksBeforeClosing() {
        dialogs.said.clear();
        dialogs.lenient = true;
        const bool closes = editor->window()->mayClose();
        dialogs.lenient = false;
        EXPECT_EQ(closes, dialogs.said.empty());
        return !closes;
    }

    void undo(int steps) {
        for (; steps > 0; --steps) {
            run("edit.undo");
        }
    }
};

TEST_F(Files, ClosingAsksOnlyWhenThereAreUnsavedChanges) {
    startOn(trailLevel());
    run("play.toggle");
    canvas().session().tick(30);
    run("play.toggle");
    EXPECT_FALSE(asksBeforeClosing());
    nudge();
    nudge();
    nudge();
    undo(1);
    EXPECT_TRUE(asksBeforeClosing());
    undo(2);
    EXPECT_FALSE(asksBeforeClosing());
    nudge();
    run("file.save");
    undo(1);
    EXPECT_TRUE(asksBeforeClosing());

    dialogs.press("Save");
    run("file.close");
    EXPECT_EQ(bytesOf(file), savedBytes(trailLevel(), file));
    EXPECT_EQ(document().title(), "Untitled");
}

TEST_F(Files, ASampleIsACopyThatCannotBeSavedOverTheOriginal) {
    const fs::path sample = shippedLevelsFolder(programFolder()) / "low-orbit/02-updraught.level.json";
    ASSERT_TRUE(levelIn(sample).tuningLink);
    start({sample});
    EXPECT_TRUE(document().file().empty());
    EXPECT_FALSE(level().tuningLink);
    EXPECT_EQ(level().tuning, levelIn(sample).tuning);
    editor->openFile(sample);
    EXPECT_EQ(editor->tabs().size(), 1);

    dialogs.chooseFile(sample.parent_path() / "mine");
    dialogs.press("OK");
    run("file.save");
    EXPECT_THAT(dialogs.said, HasSubstr("samples"));
    dialogs.chooseFile(folder / "<b>R&D é");
    run("file.save");
    EXPECT_EQ(document().file(), folder / "<b>R&D é.level.json");
    EXPECT_EQ(editor->window()->tabBar().tabText(0), "<b>R&&D é");
    EXPECT_EQ(recentFiles(), QStringList{toQt(document().file())});
}

TEST_F(Files, ABadFileGetsOneMessageAndLeavesTheOpenLevelAlone) {
    startOn(trailLevel());
    nudge();
    const Level before = level();
    const fs::path bad = folder / "bad.level.json";
    for (const auto& [bytes, cause] : {std::pair<std::string, const char*>{bytesOf(file).substr(0, 200), "line "},
                                       {R"({"format": "leapwright-level", "version": 99})", "99"},
                                       {"", "empty"}}) {
        ASSERT_TRUE(writeFile(bad, bytes));
        dialogs.press("OK");
        EXPECT_FALSE(editor->openFile(bad));
        EXPECT_THAT(dialogs.said, testing::AllOf(HasSubstr(bad.string()), HasSubstr(cause)));
    }
    EXPECT_EQ(editor->tabs().size(), 1);
    EXPECT_EQ(level(), before);

    QString merged = toQt(bytesOf(file));
    ASSERT_TRUE(writeFile(bad, merged.replace(R"("id": 4,)", R"("id": 3,)").toStdString()));
    dialogs.press("Renumber");
    EXPECT_TRUE(editor->openFile(bad));
    EXPECT_EQ(level().objects.size(), before.objects.size());
    EXPECT_TRUE(document().isModified());
}

TEST_F(Files, AFullDiskLosesNothing) {
    startOn(trailLevel());
    const std::string old = bytesOf(file);
    nudge();
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{old.size() / 2, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    dialogs.press("OK");
    run("file.save");
    setrlimit(RLIMIT_FSIZE, &usual);

    EXPECT_THAT(dialogs.said, HasSubstr(file.string()));
    EXPECT_EQ(bytesOf(file), old);
    EXPECT_TRUE(document().isModified());
}

TEST_F(Files, PicturesAndIdsSurviveSaveAsAndReopening) {
    Level pictured = trailLevel();
    pictured.art.background.path = folder / "gone.png";
    startOn(pictured);
    EXPECT_EQ(toQt(notes()).count("gone.png"), 1);
    document().select({11});
    run("edit.delete");
    fs::create_directory(folder / "deeper");
    const fs::path copy = folder / "deeper/copy.level.json";
    dialogs.chooseFile(copy);
    run("file.save_as");
    EXPECT_THAT(bytesOf(copy), HasSubstr("\"../gone.png\""));
    undo(1);
    EXPECT_EQ(level().art.background.path, folder / "gone.png");

    Level reopened = levelIn(copy);
    EXPECT_EQ(reopened.art.background.path, folder / "gone.png");
    EXPECT_EQ(put(reopened, "coin", {}), 12);
}

TEST_F(Files, DroppedFilesOpenInTabsWithHistoriesOfTheirOwnAndComeBackNextTime) {
    startOn(trailLevel());
    nudge();
    const fs::path second = folder / "second.level.json";
    fs::copy_file(file, second);
    fs::create_symlink(second, folder / "link.level.json");
    QMimeData dragged;
    dragged.setUrls({QUrl::fromLocalFile(toQt(second)), QUrl::fromLocalFile(toQt(folder / "link.level.json"))});
    const QPoint over = canvas().mapTo(editor->window(), canvas().rect().center());
    QDragEnterEvent enter(over, Qt::CopyAction | Qt::MoveAction, &dragged, Qt::LeftButton, {});
    QDropEvent drop(over, Qt::CopyAction | Qt::MoveAction, &dragged, Qt::LeftButton, {});
    QApplication::sendEvent(editor->window()->windowHandle(), &enter);
    QApplication::sendEvent(editor->window()->windowHandle(), &drop);
    ASSERT_TRUE(eventually([&] { return document().file() == second; }));
    EXPECT_EQ(editor->tabs().size(), 2);
    EXPECT_FALSE(editor->action("edit.undo")->isEnabled());
    run("view.next_tab");
    undo(1);

    EXPECT_TRUE(editor->window()->close());
    start();
    EXPECT_EQ(editor->tabs().size(), 2);
    EXPECT_EQ(document().file(), file);
}

TEST_F(Files, ExportsRepeatByKeyAndOnEverySave) {
    startOn(trailLevel());
    const fs::path exported = folder / "out.game.json";
    dialogs.chooseFile(folder / "out");
    run("file.export_on_save");
    EXPECT_THAT(bytesOf(exported), HasSubstr(R"("x": 240,)"));
    nudge();
    run("file.export_again");
    EXPECT_THAT(bytesOf(exported), HasSubstr(R"("x": 241,)"));

    editor->currentTab().journal.discard();
    start({file});
    nudge();
    nudge();
    run("file.save");
    EXPECT_THAT(bytesOf(exported), HasSubstr(R"("x": 242,)"));
    dialogs.chooseFile(folder / "copy");
    nudge();
    run("file.save_as");
    EXPECT_THAT(bytesOf(exported), HasSubstr(R"("x": 242,)"));

    dialogs.chooseFile(folder / "picture");
    run("file.export_picture");
    const QImage picture(toQt(folder / "picture.png"));
    ASSERT_EQ(picture.size(), QSize(2560, 720));
    EXPECT_GT(picture.pixelColor(1280, 690).red(), picture.pixelColor(1280, 690).blue() + 40) << "soil";
}

TEST_F(Files, AChangeOutsideReloadsOrAsks) {
    startOn(trailLevel());
    changeOutside("first");
    ASSERT_TRUE(eventually([&] { return level().name == "first"; }));
    EXPECT_FALSE(document().isModified());

    ASSERT_TRUE(writeFile(file, "<<<<<<< a merge"));
    ASSERT_TRUE(eventually([&] { return toQt(notes()).contains("cannot be read"); }));
    EXPECT_EQ(level().name, "first");

    nudge();
    const Level mine = level();
    dialogs.press("Reload");
    changeOutside("second");
    ASSERT_TRUE(eventually([&] { return level().name == "second"; }));
    undo(1);
    EXPECT_EQ(level(), mine);

    activate();
    dialogs.press("Keep Mine");
    changeOutside("third");
    ASSERT_TRUE(eventually([&] { return dialogs.isDone(); }));
    dialogs.press("Overwrite");
    run("file.save");
    EXPECT_EQ(bytesOf(file), savedBytes(mine, file));

    fs::remove(file);
    ASSERT_TRUE(eventually([&] { return document().isModified(); }));
}

TEST_F(Files, TwoWindowsCannotOverwriteEachOtherInSilence) {
    startOn(trailLevel());
    Editor other;
    other.start({file});
    activate();
    other.document()->edit("Rename", [](Level& next) { next.name = "theirs"; });
    nudge();
    run("file.save");
    dialogs.press("Cancel");
    other.action("file.save")->trigger();
    EXPECT_THAT(dialogs.said, HasSubstr("changed outside"));
    EXPECT_EQ(bytesOf(file), savedBytes(level(), file));
    EXPECT_TRUE(other.document()->isModified());
}

TEST_F(Files, UnsavedLevelsAreOfferedUntilRecoveredOrDiscarded) {
    startOn(trailLevel());
    nudge();
    const std::string edited = savedBytes(level(), file);
    run("file.new");
    document().edit("Rename", [](Level& next) { next.name = "never saved"; });

    dialogs.press("Ask Next Time");
    start({file});
    changeOutside("meanwhile");
    dialogs.press("Recover");
    start({file});
    ASSERT_TRUE(eventually([&] { return editor->tabs().size() == 2; }));
    EXPECT_EQ(editor->tabs()[1]->document.level().name, "never saved");
    editor->setCurrent(*editor->tabs()[0]);
    EXPECT_EQ(savedBytes(level(), file), edited);
    dialogs.press("Cancel");
    run("file.save");
    EXPECT_EQ(levelIn(file).name, "meanwhile");

    dialogs.press("Discard");
    start({file});
    ASSERT_TRUE(eventually([&] { return dialogs.isDone(); }));
    EXPECT_TRUE(AbandonedJournal::findIn(Editor::stateFolder()).empty());
}

TEST_F(Files, TheChangesOfAnEditorThatWasSlowToDieAreOfferedToo) {
    Document theirs(trailLevel());
    theirs.markModified();
    std::optional<Journal> dying(std::in_place, theirs, Editor::stateFolder());
    ASSERT_TRUE(dying->flush());
    start();
    dying.reset();
    dialogs.press("Recover");
    EXPECT_TRUE(eventually([&] { return editor->tabs().size() == 2; }));
}

TEST(LongWork, ShowsProgressAndCanBeCancelled) {
    QTimer cancelling;
    QObject::connect(&cancelling, &QTimer::timeout, [] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            dialog->reject();
        }
    });
    cancelling.start(10);
    bool ended = false;
    EXPECT_FALSE(runWithProgress(nullptr, "Working", OnCancel::WaitForWork, [&](WorkProgress& progress) {
        while (!progress.cancelled) {
            QThread::msleep(1);
        }
        ended = true;
    }));
    EXPECT_TRUE(ended);

    const auto release = std::make_shared<QSemaphore>();
    const auto make = [release] {
        release->acquire();
        return Result<int>(1);
    };
    bool wrote = false;
    const auto write = [&](int /*made*/) {
        wrote = true;
        return Result<int>(1);
    };
    EXPECT_FALSE(makeThenWrite(nullptr, "Saving", make, write));
    release->release();
    QThreadPool::globalInstance()->waitForDone();
    EXPECT_FALSE(wrote);
}

} // namespace
} // namespace leapwright::test
