#include "core/feel/tuning_edits.hpp"

#include <gtest/gtest.h>

namespace leapwright {
namespace {

Level linkedLevel() {
    Level level;
    linkTuning(level, "/game/feel.tuning.json", {.speed = 200});
    return level;
}

TEST(TuningEdits, AnOverrideStaysWhileTheRestFollows) {
    Level level = linkedLevel();
    retune(level, {.speed = 200, .jump = 500}, TuningScope::Level);
    EXPECT_EQ(level.tuningLink->shared, Tuning{.speed = 200});

    followShared(level, {.speed = 220, .jump = 400});
    EXPECT_EQ(level.tuning, (Tuning{.speed = 220, .jump = 500}));

    resetValue(level, *findTuningRow("jump"), TuningScope::Level);
    EXPECT_EQ(level.tuning, level.tuningLink->shared);
    EXPECT_TRUE(level.tuningLink->overrides.empty());
}

TEST(TuningEdits, ASharedChangeLeavesOtherOverridesOutOfTheFile) {
    Level level = linkedLevel();
    retune(level, {.speed = 200, .jump = 500}, TuningScope::Level);
    retune(level, {.speed = 240, .jump = 500}, TuningScope::Shared);
    EXPECT_EQ(level.tuningLink->shared, Tuning{.speed = 240});
    EXPECT_TRUE(isOverridden(level, *findTuningRow("jump")));
    EXPECT_FALSE(isOverridden(level, *findTuningRow("speed")));
}

TEST(TuningEdits, ChangesMadeApartAreBothKept) {
    EXPECT_EQ(withChanges({.speed = 90}, {}, {.jump = 300}), (Tuning{.speed = 90, .jump = 300}));
}

} // namespace
} // namespace leapwright
