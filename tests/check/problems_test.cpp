#include "tests/check/checking.hpp"

namespace leapwright::test {
namespace {

constexpr ObjectId trailStart = 1;
constexpr ObjectId trailGoal = 11;

std::optional<Problem> problemSaying(const Level& level, std::string_view words) {
    for (const Problem& problem : checked(level, 1000).problems) {
        if (problem.message.contains(words)) {
            return problem;
        }
    }
    return std::nullopt;
}

void expectFixable(Level level, std::string_view words) {
    const auto problem = problemSaying(level, words);
    ASSERT_TRUE(problem && problem->fix) << words;
    problem->fix->apply(level);
    EXPECT_FALSE(problemSaying(level, words)) << words;
}

Level trailWithout(ObjectId id) {
    Level level = trailLevel();
    level.objects.erase(std::span(&id, 1));
    return level;
}

TEST(Problems, TrailHasNone) {
    EXPECT_TRUE(checked(trailLevel()).problems.empty());
}

TEST(Problems, AMissingStartOrGoalIsAnErrorWithAFix) {
    expectFixable(trailWithout(trailStart), "no start");
    expectFixable(trailWithout(trailGoal), "no goal");
    EXPECT_EQ(checked(trailWithout(trailStart)).finish.verdict, Verdict::Unreachable);
    const Report aimless = checked(trailWithout(trailGoal));
    EXPECT_EQ(aimless.finish.verdict, Verdict::Unreachable);
    EXPECT_EQ(marksOf(aimless), "++++");
}

TEST(Problems, ABuriedOrSecondStartAndAStrayObjectHaveFixes) {
    Level level = trailLevel();
    put(level, "platform", {40, 260, 64, 44});
    put(level, "start", {600, 100});
    put(level, "coin", {2000, 100});
    expectFixable(level, "buried");
    expectFixable(level, "2 starts");
    expectFixable(level, "outside the world");
}

TEST(Problems, DoorsAndPortalsNeedTheirLinksAndAFreeExit) {
    Level level = trailLevel();
    put(level, "key", {150, 280});
    put(level, "door", {200, 240, 16, 64});
    const ObjectId lonely = put(level, "portal", {420, 100, 32, 48});
    put(level, "portal", {640, 100, 32, 48}, {{"partner", put(level, "portal", {900, 290, 32, 48})}});
    expectFixable(level, "no key");
    expectFixable(level, "does not lead back");
    expectFixable(level, "inside a solid");
    EXPECT_EQ(problemSaying(level, "no partner").value().ids, std::vector{lonely});
}

TEST(Problems, AStartInViewNamesTheWatcher) {
    Level level = trailLevel();
    const ObjectId guard = put(level, "guard", {160, 274, 30, 30});
    EXPECT_EQ(problemSaying(level, "in view of guard").value().ids, (std::vector{trailStart, guard}));
}

} // namespace
} // namespace leapwright::test
