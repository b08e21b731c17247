#include "core/formats/exports/game_export.hpp"
#include "core/formats/exports/schemas.hpp"
#include "core/formats/native/level_file.hpp"
#include "core/formats/native/replay_file.hpp"
#include "core/formats/native/tuning_file.hpp"
#include "tests/formats/samples.hpp"
#include "tests/support/paths.hpp"

#include <gtest/gtest.h>

// RapidJSON 1.1 adds to a null pointer when a stack of its own first grows, which the sanitizer would stop at.
#ifdef __clang__
#pragma clang attribute push(__attribute__((no_sanitize("undefined"))), apply_to = function)
#endif
#include <rapidjson/schema.h>
#ifdef __clang__
#pragma clang attribute pop
#endif

namespace leapwright {
namespace {

bool fitsSchema(std::string_view schema, const std::string& text) {
    rapidjson::Document rules;
    rapidjson::Document file;
    EXPECT_FALSE(rules.Parse(schemaText(schema).c_str()).HasParseError());
    EXPECT_FALSE(file.Parse(text.c_str()).HasParseError());
    const rapidjson::SchemaDocument compiled(rules);
    rapidjson::SchemaValidator validator(compiled);
    return file.Accept(validator);
}

TEST(Schemas, AcceptWhatWeWrite) {
    const test::ScratchFolder folder;
    const Level level = test::fullLevel(folder.path());
    EXPECT_TRUE(fitsSchema("level", writeLevelFile(level, folder / "a").value().bytes));
    EXPECT_TRUE(fitsSchema("game", writeGameJson(level, {}).value().bytes));
    EXPECT_TRUE(fitsSchema("replay", replayToText({{{3, Key::Left | Key::Action}}})));
    saveTuning({}, folder / "a");
    EXPECT_TRUE(fitsSchema("tuning", readFile(folder / "a").value()));
}

TEST(Schemas, RefuseWhatWeRefuse) {
    EXPECT_FALSE(fitsSchema("level", test::levelText(R"({"id": 1, "kind": "platform", "x": 0, "y": 0})")));
    EXPECT_FALSE(fitsSchema(
        "level",
        test::levelText(R"({"id": 1, "kind": "slope", "x": 0, "y": 0, "width": 1, "height": 1, "rises": "up"})")));
    EXPECT_FALSE(fitsSchema("level", test::levelText("", R"("tuning": {"jmup": 1},)")));
}

} // namespace
} // namespace leapwright
