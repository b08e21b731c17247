#include "core/edit/objects.hpp"
#include "core/formats/formats.hpp"
#include "tests/editor/rig/editor_rig.hpp"

#include <QDirIterator>
#include <QProcess>

#include <gmock/gmock.h>

#include <random>
#include <thread>

// The real program, with xdotool at its keyboard.

namespace leapwright::test {
namespace {

namespace fs = std::filesystem;

class EditorProcess : public EditorTest {
protected:
    void TearDown() override { kill(); }

    void launch() { program.start(toQt(programFolder() / "leapwright"), {toQt(file)}); }

    void focusWindow(const QString& title) {
        // Not xdotool's own wait, which gives up if some window goes while it looks.
        ASSERT_TRUE(eventually([&] {
            QTest::qWait(100);
            return QProcess::execute("xdotool",
                                     {"search", "--all", "--onlyvisible", "--pid", QString::number(program.processId()),
                                      "--name", title, "windowfocus"}) == 0;
        })) << title.toStdString();
    }

    /// Returns at once. The keys come over and over until the next call or `kill`.
    void keepPressing(const QStringList& keys) {
        stopPressing();
        keyboard_.start("xdotool", QStringList{"key", "--delay", "30", "--repeat", "100000"} + keys);
    }

    void kill() {
        program.kill();
        program.waitForFinished(patience);
        stopPressing();
    }

    /// The test fails unless the file is, byte for byte, the level with all its objects moved right by one distance.
    double distanceMoved(Level level) {
        const double distance = levelIn(file).objects.find(1)->box.x - level.objects.find(1)->box.x;
        moveObjects(level, editableObjects(level), {distance, 0});
        EXPECT_TRUE(bytesOf(file) == savedBytes(level, file));
        return distance;
    }

    std::string refusalWith(const char* variable, const char* value) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            environment.remove(name);
        }
        environment.insert(variable, value);
        program.setProcessEnvironment(environment);
        launch();
        EXPECT_TRUE(program.waitForFinished(patience));
        EXPECT_EQ(program.exitStatus(), QProcess::NormalExit);
        EXPECT_EQ(program.exitCode(), 2);
        return program.readAllStandardError().toStdString();
    }

    QProcess program;

private:
    void stopPressing() {
        keyboard_.kill();
        if (keyboard_.waitForFinished(patience)) {
            QProcess::execute("xdotool", {"keyup", "ctrl", "a", "s", "Right", "Return"});
        }
    }

    QProcess keyboard_;
};

TEST_F(EditorProcess, SaysWhatToDoWithNoDisplayOrNoOpenGl) {
    EXPECT_THAT(refusalWith("DISPLAY", ""), testing::HasSubstr("leapwright-cli"));
    EXPECT_THAT(refusalWith("QT_QPA_PLATFORM", "offscreen"), testing::HasSubstr("OpenGL"));
}

TEST_F(EditorProcess, KilledInMidEditOffersTheChangesBack) {
    ASSERT_TRUE(saveLevel(trailLevel(), file));
    launch();
    focusWindow("^trail");
    keepPressing({"ctrl+a", "Right"});
    ASSERT_TRUE(eventually([] {
        return QDirIterator(toQt(Editor::stateFolder()), {"*.journal"}, QDir::Files, QDirIterator::Subdirectories)
            .hasNext();
    }));
    kill();
    EXPECT_EQ(distanceMoved(trailLevel()), 0);

    launch();
    focusWindow("^Leapwright$");
    keepPressing({"Return"});
    focusWindow(R"(^trail\*)");
    keepPressing({"ctrl+s"});
    ASSERT_TRUE(eventually([this] { return bytesOf(file) != savedBytes(trailLevel(), file); }));
    EXPECT_GT(distanceMoved(trailLevel()), 0);
}

TEST_F(EditorProcess, KilledDuringSavesLeavesTheOldFileOrTheNew) {
    Level level = trailLevel();
    for (int coin = 0; coin < 500; ++coin) {
        put(level, "decoration", {coin * 2.0, 100, 16, 16});
    }
    const fs::path real = folder / "real.level.json";
    ASSERT_TRUE(saveLevel(level, real));
    fs::permissions(real, fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink(real, file);
    // It is there for just as long as a save is under way.
    const fs::path saveLock = Editor::stateFolder() / (keyOfPath(file) + ".lock");

    std::mt19937 random(1);
    double distance = 0;
    int newFiles = 0;
    const int wanted = countFrom("LEAPWRIGHT_KILLS", 3);
    for (int kills = 0; kills < wanted && !HasFailure();) {
        fs::remove_all(Editor::stateFolder());
        launch();
        ASSERT_NO_FATAL_FAILURE(focusWindow("^trail"));
        keepPressing({"ctrl+a", "Right", "ctrl+s"});
        for (const QDeadlineTimer limit(patience); !fs::exists(saveLock);) {
            ASSERT_FALSE(limit.hasExpired());
            std::this_thread::sleep_for(std::chrono::microseconds(100));
        }
        std::this_thread::sleep_for(std::chrono::microseconds(random() % (1U << random() % 13)));
        kill();
        const double before = std::exchange(distance, distanceMoved(level));
        EXPECT_GE(distance, before);
        if (fs::exists(saveLock)) {
            ++kills;
            newFiles += distance > before ? 1 : 0;
        }
    }
    std::cout << wanted << " kills during saves; " << newFiles << " left a new file\n";
    EXPECT_TRUE(fs::is_symlink(file));
    EXPECT_EQ(fs::status(real).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

} // namespace
} // namespace leapwright::test
