#include "core/formats/formats.hpp"
#include "core/formats/native/level_file.hpp"
#include "core/formats/native/replay_file.hpp"
#include "core/formats/native/tuning_file.hpp"
#include "core/movement/presets.hpp"
#include "tests/formats/samples.hpp"
#include "tests/support/paths.hpp"

#include <gmock/gmock.h>

namespace leapwright {
namespace {

using testing::HasSubstr;
using testing::Not;

class SharedTuning : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_TRUE(writeFile(
            shared,
            R"({"format": "leapwright-tuning", "version": 1, "by": "us", "tuning": {"speed": 99, "jump": 300}})"));
        ASSERT_TRUE(writeFile(
            file, test::levelText("", R"("tuning": {"jump": 333, "preset": "ninja", "file": "hero.tuning.json"},)")));
    }

    test::ScratchFolder folder;
    std::filesystem::path shared = folder / "hero.tuning.json";
    std::filesystem::path file = folder / "a.level.json";
};

TEST_F(SharedTuning, ComesAfterThePresetAndBeforeTheLevel) {
    const Level level = loadLevel(file).value().level;
    EXPECT_EQ(level.tuning.gravity, findPreset("ninja")->tuning.gravity);
    EXPECT_EQ(level.tuning.speed, 99);
    EXPECT_EQ(level.tuning.jump, 333);
    EXPECT_EQ(level.tuningLink->shared.jump, 300);

    ASSERT_TRUE(saveLevel(level, file));
    EXPECT_THAT(readFile(file).value(), testing::AllOf(HasSubstr("\"jump\""), Not(HasSubstr("\"speed\""))));
    EXPECT_EQ(loadLevel(file).value().level, level);
}

TEST_F(SharedTuning, IsNeededByTheFileButNotByTheLevelsText) {
    const Level level = loadLevel(file).value().level;
    std::filesystem::remove(shared);
    EXPECT_EQ(levelFromText(levelToText(level)).value(), level);
    EXPECT_TRUE(isBrokenTuningLink(loadLevel(file).error()));
    const LoadedLevel unlinked = loadLevel(file, {.unlinkBrokenTuning = true}).value();
    EXPECT_FALSE(unlinked.level.tuningLink);
    EXPECT_THAT(unlinked.warnings, testing::ElementsAre(HasSubstr("hero.tuning.json")));
}

TEST_F(SharedTuning, IsSavedWholeWithItsUnknownKeys) {
    for (const Preset& preset : presets()) {
        const TuningFile mine{"Mine", "trail", preset.tuning};
        ASSERT_TRUE(saveTuning(mine, shared));
        EXPECT_EQ(loadTuning(shared).value(), mine) << preset.name;
    }
    EXPECT_THAT(readFile(shared).value(), HasSubstr(R"("by": "us")"));
}

Result<Replay> typedReplay(const std::string& inputs) {
    return readReplayBytes(R"({"format": "leapwright-replay", "version": 1, "inputs": )" + inputs + "}");
}

TEST(ReplayFile, ComesBack) {
    const Replay replay{{{30, Key::Right}, {1, Key::Right | Key::Jump}, {45, {}}}};
    EXPECT_EQ(readReplayBytes(replayToText(replay)).value(), replay);
    EXPECT_EQ(typedReplay(R"([[3e1, "R"], [0, "L"], [1.0, "jr"], [45, ""]])").value(), replay);
}

TEST(ReplayFile, RefusesWhatIsNotAnInput) {
    EXPECT_THAT(typedReplay("{}").error().cause, HasSubstr("must be a list"));
    EXPECT_THAT(typedReplay(R"([["R", 1]])").error().cause, HasSubstr("such as"));
    EXPECT_THAT(typedReplay(R"([[-1, "R"]])").error().cause, HasSubstr("not -1"));
    EXPECT_THAT(typedReplay(R"([[1, "Q"]])").error().cause, HasSubstr("not \"Q\""));
    EXPECT_THAT(typedReplay(R"([[5e6, ""], [5e6, ""]])").error().message(),
                HasSubstr("column 69: the replay is longer"));
}

} // namespace
} // namespace leapwright
