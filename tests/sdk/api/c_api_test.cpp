#include <gtest/gtest.h>
#include <leapwright.h>

#include <cmath>
#include <memory>
#include <string_view>

namespace {

using OwnedRun = std::unique_ptr<LwRun, decltype(&lw_close)>;

OwnedRun openMeadow() {
    constexpr std::string_view text = R"({"format": "leapwright-level", "version": 1,
        "bounds": {"x": 0, "y": 0, "width": 640, "height": 360}, "objects": [
        {"id": 1, "kind": "start", "x": 40, "y": 284},
        {"id": 2, "kind": "platform", "x": 0, "y": 300, "width": 640, "height": 60},
        {"id": 3, "kind": "coin", "x": 200, "y": 284},
        {"id": 4, "kind": "goal", "x": 400, "y": 250, "width": 40, "height": 50}]})";
    return {lw_open_text(text.data(), text.size(), nullptr), lw_close};
}

TEST(CApi, PlaysToTheFinishAndRestarts) {
    const OwnedRun run = openMeadow();
    ASSERT_NE(run, nullptr) << lw_error();
    ASSERT_EQ(lw_object_count(run.get()), 4U);
    EXPECT_STREQ(lw_object(run.get(), 2).kind, "coin");
    EXPECT_EQ(lw_object(run.get(), 4).kind, nullptr);
    EXPECT_EQ(lw_bounds(run.get()).width, 640);

    std::uint32_t happened = 0;
    for (int tick = 0; tick < 200; ++tick) {
        happened |= lw_tick(run.get(), LW_RIGHT);
    }
    EXPECT_EQ(happened & (LW_USED | LW_FINISHED | LW_JUMPED), LW_USED | LW_FINISHED);
    EXPECT_TRUE(lw_state(run.get()).finished);
    EXPECT_EQ(lw_state(run.get()).coins, 1);
    EXPECT_FALSE(lw_object(run.get(), 2).present);

    lw_restart(run.get());
    EXPECT_EQ(lw_state(run.get()).x, 40);
    EXPECT_TRUE(lw_object(run.get(), 2).present);
}

TEST(CApi, TunesByName) {
    const OwnedRun run = openMeadow();
    ASSERT_TRUE(lw_set_tuning(run.get(), "speed", 120));
    lw_tick(run.get(), LW_RIGHT);
    EXPECT_DOUBLE_EQ(lw_state(run.get()).x, 42);

    for (const char* name : {"arc", "whole_pixels"}) {
        EXPECT_EQ(lw_tuning(run.get(), name), 0);
        EXPECT_TRUE(lw_set_tuning(run.get(), name, 1));
        EXPECT_EQ(lw_tuning(run.get(), name), 1);
    }
    EXPECT_FALSE(lw_set_tuning(run.get(), "sped", 1));
    EXPECT_NE(std::string_view(lw_error()).find("\"speed\""), std::string_view::npos);
    EXPECT_FALSE(lw_set_tuning(run.get(), "speed", std::nan("")));
    EXPECT_TRUE(std::isnan(lw_tuning(run.get(), "sped")));
}

TEST(CApi, SaysWhyAFileDoesNotOpen) {
    EXPECT_EQ(lw_open("no-such.level.json"), nullptr);
    EXPECT_TRUE(std::string_view(lw_error()).starts_with("no-such.level.json: "));
    EXPECT_EQ(lw_replay_open("no-such.replay.json"), nullptr);
    EXPECT_EQ(lw_open_text("{", 1, "typed"), nullptr);
    EXPECT_TRUE(std::string_view(lw_error()).starts_with("typed: line 1"));
}

} // namespace
