#include "core/formats/io/files.hpp"
#include "tests/support/paths.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace leapwright {
namespace {

namespace fs = std::filesystem;

class SafeFiles : public testing::Test {
protected:
    void SetUp() override { ASSERT_TRUE(writeFile(file, "old")); }
    std::ptrdiff_t fileCount() const { return std::distance(fs::directory_iterator(folder.path()), {}); }

    /// Whether `work` gives true in a process of its own.
    template <class Work>
    static bool holdsInChild(Work work) {
        const pid_t child = fork();
        if (child == 0) {
            _exit(work() ? 0 : 1);
        }
        int status = 1;
        waitpid(child, &status, 0);
        return status == 0;
    }

    test::ScratchFolder folder;
    fs::path file = folder / "ein Stück.level.json";
};

TEST_F(SafeFiles, ASaveKeepsPermissionsAndGoesThroughLinks) {
    const auto mode = fs::perms::owner_all | fs::perms::group_read;
    fs::permissions(file, mode);
    fs::create_symlink(file.filename(), folder / "link");
    ASSERT_TRUE(writeFile(folder / "link", "new"));
    EXPECT_TRUE(fs::is_symlink(folder / "link"));
    EXPECT_EQ(readFile(file), "new");
    EXPECT_EQ(fs::status(file).permissions(), mode);

    fs::create_symlink("later", folder / "early");
    ASSERT_TRUE(writeFile(folder / "early", "made"));
    EXPECT_EQ(readFile(folder / "later"), "made");
    fs::create_symlink("loop", folder / "loop");
    EXPECT_FALSE(writeFile(folder / "loop", ""));
}

TEST_F(SafeFiles, AFullDiskLosesNothing) {
    EXPECT_TRUE(holdsInChild([&] {
        std::signal(SIGXFSZ, SIG_IGN);
        const rlimit room{100, 100};
        setrlimit(RLIMIT_FSIZE, &room);
        const std::vector<Companion> large{{"sheet.png", std::string(1000, 'x')}};
        const auto saved = writeFile(file, large[0].bytes);
        return !saved && saved.error().file == file && !writeFiles(file, "fits", large);
    }));
    EXPECT_EQ(readFile(file), "old");
    EXPECT_EQ(fileCount(), 1);
}

TEST_F(SafeFiles, AReadOnlyFolderOrFileLosesNothing) {
    const auto refused = [&] {
        constexpr uid_t nobody = 65534;
        return (geteuid() != 0 || setuid(nobody) == 0) && !writeFile(file, "new");
    };
    chmod(folder.path().c_str(), 0555);
    chmod(file.c_str(), 0666);
    EXPECT_TRUE(holdsInChild(refused));
    chmod(folder.path().c_str(), 0777);
    chmod(file.c_str(), 0444);
    EXPECT_TRUE(holdsInChild(refused));
    EXPECT_EQ(readFile(file), "old");
}

TEST_F(SafeFiles, AKilledSaveLeavesTheOldFileOrTheNew) {
    const std::array versions{std::string(200'000, 'a'), std::string(300'000, 'b')};
    ASSERT_TRUE(writeFile(file, versions[0]));
    for (int round = 0; round < 200; ++round) {
        std::array<int, 2> began{};
        ASSERT_EQ(pipe(began.data()), 0);
        const pid_t saver = fork();
        if (saver == 0) {
            close(began[1]);
            for (int save = round; save < round + 1000; ++save) {
                std::ignore = writeFile(file, versions[save % 2]);
            }
            _exit(0);
        }
        close(began[1]);
        char none = 0;
        EXPECT_EQ(read(began[0], &none, 1), 0);
        close(began[0]);
        std::this_thread::sleep_for(std::chrono::microseconds(round * 25));
        kill(saver, SIGKILL);
        waitpid(saver, nullptr, 0);
        ASSERT_EQ(std::ranges::count(versions, readFile(file).value()), 1) << "round " << round;
    }
}

TEST_F(SafeFiles, CompanionsStayWithinTheFolder) {
    const fs::path out = folder / "out";
    fs::create_directory(out);
    fs::create_directory_symlink(folder.path(), out / "door");
    for (const fs::path& name : {fs::path("../x"), fs::path("a/../../x"), folder / "x", fs::path("door/x")}) {
        EXPECT_FALSE(writeFiles(out / "map.tmx", "", std::vector<Companion>{{name, "!"}})) << name;
    }
    EXPECT_FALSE(fs::exists(folder / "x"));
    EXPECT_FALSE(fs::exists(out / "map.tmx"));

    fs::create_symlink(file, out / "sheet.png");
    ASSERT_TRUE(writeFiles(out / "map.tmx", "", std::vector<Companion>{{"sheet.png", "1"}, {"art/b.png", "2"}}));
    EXPECT_EQ(readFile(file), "old");
    EXPECT_EQ(readFile(out / "sheet.png"), "1");
    EXPECT_EQ(readFile(out / "art/b.png"), "2");
}

TEST_F(SafeFiles, OnlyOrdinaryFilesWithinTheLimitAreTouched) {
    ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
    EXPECT_FALSE(readFile(folder / "pipe"));
    EXPECT_FALSE(writeFile(folder / "pipe", ""));
    EXPECT_FALSE(readFile(folder.path()));
    EXPECT_FALSE(writeFile(folder.path(), ""));
    fs::resize_file(file, limits::fileBytes + 1);
    EXPECT_THAT(readFile(file).error().cause, testing::HasSubstr("limit of 256 MB"));
}

} // namespace
} // namespace leapwright
