#include "core/formats/native/replay_file.hpp"
#include "core/formats/native/tuning_file.hpp"
#include "core/pack/pack_export.hpp"
#include "tests/game/short_pack.hpp"
#include "tests/support/paths.hpp"

namespace leapwright::test {
namespace {

namespace fs = std::filesystem;

std::set<std::string> filesBelow(const fs::path& folder) {
    std::set<std::string> files;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        if (!entry.is_directory()) {
            files.insert(entry.path().lexically_relative(folder).generic_string());
        }
    }
    return files;
}

class PackExportTest : public testing::Test {
protected:
    void saveFirst(const Level& level) const { ASSERT_TRUE(saveLevel(level, pack.levels[0].file)); }

    const ScratchFolder scratch;
    const fs::path source = fs::canonical(scratch.path()) / "source";
    const fs::path out = fs::canonical(scratch.path()) / "out";
    const std::string picture = R"(<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>)";
    Pack pack = saveStrolls(source, {"one", "two"});
};

TEST_F(PackExportTest, TheFolderNeedsNothingOutsideIt) {
    fs::create_directory(source / "other");
    ASSERT_TRUE(writeFile(source / "sky.svg", picture));
    ASSERT_TRUE(writeFile(source / "other/sky.svg", picture + "\n"));
    Level level = strollLevel("one");
    level.art.background.path = source / "sky.svg";
    level.art.hero.path = source / "other/sky.svg";
    level.tilesets.push_back(std::make_shared<Tileset>(Tileset{.image = {source / "sky.svg"}}));
    saveFirst(level);
    pack.tuning = source / "fast.tuning.json";
    ASSERT_TRUE(saveTuning({.tuning = {.speed = 300}}, pack.tuning));
    ASSERT_TRUE(saveReplay({{{200, Key::Right}}}, replayFileOf(pack.levels[0].file)));

    const PackExport exported = exportPack(pack, out).value();
    fs::remove_all(source);
    fs::rename(out, scratch / "sent");

    EXPECT_TRUE(exported.warnings.empty());
    EXPECT_EQ(filesBelow(scratch.path()).size(), 7U);
    const Pack sent = loadPack(scratch / "sent" / exported.packFile.filename()).value();
    const Level first = loadPackLevel(sent, sent.levels.at(0)).value().level;
    EXPECT_EQ(first.tuning.speed, 300);
    EXPECT_EQ(readFile(first.art.background.path).value(), picture);
    EXPECT_EQ(readFile(first.art.hero.path).value(), picture + "\n");
    EXPECT_EQ(first.tilesets.at(0)->image.path, first.art.background.path);
    EXPECT_TRUE(loadReplay(replayFileOf(sent.levels[0].file)));
}

TEST_F(PackExportTest, CopiesNothingButPicturesAndWritesNowhereElse) {
    ASSERT_TRUE(writeFile(source / "diary.txt", "private <svg"));
    ASSERT_TRUE(writeFile(source / "notes.png", "private"));
    fs::create_symlink(source / "diary.txt", source / "link.svg");
    Level level = strollLevel("../../elsewhere");
    level.art.background.path = source / "notes.png";
    level.art.hero.path = source / "link.svg";
    level.userKinds.push_back({.name = "thing", .image = {source / "diary.txt"}});
    saveFirst(level);
    pack.title = "../up";

    EXPECT_EQ(exportPack(pack, out).value().warnings.size(), 3U);
    EXPECT_EQ(filesBelow(out), (std::set<std::string>{"01-elsewhere.level.json", "02-two.level.json", "up.pack.json"}));
    EXPECT_EQ(readFile(out / "01-elsewhere.level.json").value().find("source"), std::string::npos);
    EXPECT_EQ(std::distance(fs::directory_iterator(scratch.path()), {}), 2);
}

TEST_F(PackExportTest, LeavesAFolderThatHoldsSomethingAlone) {
    const auto before = filesBelow(source);
    EXPECT_FALSE(exportPack(pack, source));
    EXPECT_EQ(filesBelow(source), before);

    fs::create_directory(out);
    EXPECT_TRUE(exportPack(pack, out / ""));
}

TEST_F(PackExportTest, AFaultOrACancelLeavesNothingBehind) {
    EXPECT_FALSE(exportPack(pack, out, [](double share) { return share == 0; }));
    fs::remove(pack.levels[1].file);
    EXPECT_EQ(exportPack(pack, out).error().file, pack.levels[1].file);
    EXPECT_EQ(std::distance(fs::directory_iterator(scratch.path()), {}), 1);
}

} // namespace
} // namespace leapwright::test
