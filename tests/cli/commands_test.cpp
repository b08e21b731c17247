#include "core/formats/formats.hpp"
#include "core/formats/json/json_reader.hpp"
#include "core/formats/native/replay_file.hpp"
#include "core/formats/native/tuning_file.hpp"
#include "core/movement/presets.hpp"
#include "core/pack/pack.hpp"
#include "tests/formats/shell.hpp"
#include "tests/support/levels.hpp"

#include <gmock/gmock.h>

namespace leapwright {
namespace {

using testing::HasSubstr;

class CommandLine : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_TRUE(saveLevel(test::trailLevel(), folder / "trail.level.json"));
        ASSERT_TRUE(saveReplay(replay, folder / "hop.replay.json"));
    }

    test::ShellResult cli(const std::string& words) const {
        return test::runShell(folder.path(), "leapwright-cli " + words);
    }
    Record json(const std::string& words) const { return parseJson(cli(words + " --json").out).value().record(); }
    List checked(const std::string& words) const { return json("check --steps 5000000 " + words)["levels"].list(); }

    test::ScratchFolder folder;
    Replay replay{{{10, Key::Right}, {20, Key::Right | Key::Jump}}};
};

TEST_F(CommandLine, SaysWhatItIs) {
    EXPECT_THAT(cli("--version").out, testing::StartsWith("leapwright-cli 0."));
    EXPECT_THAT(cli("--help").out, HasSubstr("simulate"));
    EXPECT_THAT(cli("check --help").out, HasSubstr("--safe-range"));
}

TEST_F(CommandLine, BadUsageIsOneMessageAndStatusTwo) {
    const std::map<std::string, std::string> causes{
        {"frobnicate", "frobnicate"},
        {"convert trail.level.json", "OUT"},
        {"convert absent.level.json out.lua", "absent.level.json"},
        {"convert hop.replay.json out.lua", "hop.replay.json"},
        {"convert trail.level.json out.lua --level Other", "no level \"Other\""},
        {"convert trail.level.json out.lua --set jump", "NAME=VALUE"},
        {"convert trail.level.json out.lua --set jump=4,5", "must be a number from"},
        {"convert trail.level.json out.lua --set preset=ninj", "ninja"},
        {"check . --set gravty=1", "did you mean \"gravity\""},
        {"check . --safe-range arc", "only a number"},
        {"check . --budget nan", "--budget"},
        {"check . --budget -1", "--budget"}};
    for (const auto& [words, cause] : causes) {
        const auto result = cli(words);
        EXPECT_EQ(result.status, 2) << words;
        EXPECT_THAT(result.err, HasSubstr(cause));
        EXPECT_EQ(std::ranges::count(result.err, '\n'), 1) << result.err;
        EXPECT_EQ(result.out, "");
    }
    EXPECT_FALSE(std::filesystem::exists(folder / "out.lua"));
}

TEST_F(CommandLine, SimulateGivesEveryBit) {
    const Simulation wanted = simulate(World(test::trailLevel()), replay);
    const Record result = json("simulate trail.level.json hop.replay.json");
    EXPECT_EQ(pointsOf(result["positions"]), wanted.positions);
    EXPECT_TRUE(result["finished_at"].isNull());
    EXPECT_THAT(cli("simulate trail.level.json hop.replay.json").out, HasSubstr("Not finished after 30 ticks"));
}

TEST_F(CommandLine, ThePresetComesBeforeOtherSettings) {
    ASSERT_EQ(
        cli("convert --set jump=321 --set preset=ninja trail.level.json out.level.json --set whole_pixels=true").status,
        0);
    Tuning wanted = findPreset("ninja")->tuning;
    wanted.jump = 321;
    wanted.wholePixels = true;
    EXPECT_EQ(loadLevel(folder / "out.level.json")->level.tuning, wanted);
}

TEST_F(CommandLine, FeelMeasuresALevelOrATuningFile) {
    saveTuning({.tuning = findPreset("floaty")->tuning}, folder / "mine.tuning.json").value();
    EXPECT_EQ(json("feel mine.tuning.json"), json("feel --set preset=floaty"));
    EXPECT_EQ(json("feel trail.level.json"), json("feel"));
    EXPECT_NE(json("feel mine.tuning.json"), json("feel"));
}

TEST_F(CommandLine, CheckWritesRoutesThatFinish) {
    const auto result = cli("check trail.level.json --steps 5000000 --routes routes");
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.out, "trail.level.json: can be finished; 4 of 4 pickups reachable\n");
    EXPECT_TRUE(json("simulate trail.level.json routes/trail.replay.json")["finished_at"].isNumber());
    EXPECT_THAT(json("simulate trail.level.json routes/trail.coin-9.replay.json")["collected"].list(),
                testing::Contains(9));
}

TEST_F(CommandLine, AStrangersFolderCannotLeadAWriteOutOfIt) {
    std::filesystem::create_directory(folder / "gift");
    std::filesystem::copy(folder / "trail.level.json", folder / "gift");
    ASSERT_TRUE(writeFile(folder / "mine", "untouched"));
    std::filesystem::create_symlink("../mine", folder / "gift/trail.replay.json");
    EXPECT_EQ(cli("check gift --steps 5000000 --routes gift").status, 0);
    EXPECT_EQ(readFile(folder / "mine").value(), "untouched");
    EXPECT_TRUE(loadReplay(folder / "gift/trail.replay.json"));
}

TEST_F(CommandLine, CheckHasAStatusForEachOutcome) {
    EXPECT_EQ(cli("check . --steps 0").status, 3);
    saveLevel(Level(), folder / "empty.level.json").value();
    EXPECT_EQ(cli("check . --steps 0").status, 1);
    writeFile(folder / "cut.level.json", "{").value();
    EXPECT_EQ(cli("check . --steps 0 --routes routes").status, 2);
    EXPECT_FALSE(std::filesystem::exists(folder / "routes"));
}

TEST_F(CommandLine, CheckTellsWhatAChangeBreaks) {
    saveLevel(Level(), folder / "empty.level.json").value();
    const List levels = checked(". --set jump=360");
    ASSERT_EQ(levels.size(), 2U);
    EXPECT_EQ(levels[0].record()["broken"].record()["finish"], false);
    EXPECT_EQ(levels[1].record()["broken"], (Record{{"finish", true}, {"targets", List{7, 8, 9, 10}}}));
    EXPECT_THAT(cli("check . --steps 5000000 --set jump=360").out,
                HasSubstr("breaks 1 level:\n  ./trail.level.json: the finish and 4 pickups"));
}

TEST_F(CommandLine, CheckPlaysAPackWithItsTuning) {
    saveTuning({.tuning = {.jump = 360}}, folder / "weak.tuning.json").value();
    savePack({.title = "Weak", .levels = {{folder / "trail.level.json"}}, .tuning = folder / "weak.tuning.json"},
             folder / "weak.pack.json")
        .value();
    EXPECT_EQ(checked("weak.pack.json").at(0).record()["finish"].record()["verdict"], "unreachable");
}

TEST_F(CommandLine, CheckGoesBeyondYesAndNo) {
    const Record level = checked("trail.level.json --slack --fastest --traps --safe-range jump").at(0).record();
    EXPECT_FALSE(level["slack"].list().empty());
    EXPECT_GT(level["fastest"].record()["ticks"].number(), 300);
    EXPECT_EQ(level["safe_ranges"].record()["jump"].list().at(0).record()["verdict"], "unreachable");
}

TEST_F(CommandLine, NamesCannotDriveTheTerminal) {
    saveLevel(Level(), folder / "\033[2J.level.json").value();
    EXPECT_THAT(cli("check . --steps 0").out, HasSubstr("\\x1b[2J"));
}

} // namespace
} // namespace leapwright
