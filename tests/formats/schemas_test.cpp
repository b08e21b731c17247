#include "core/formats/exports/game_export.hpp"
#include "core/formats/exports/schemas.hpp"
#include "core/formats/native/level_file.hpp"
#include "core/formats/native/replay_file.hpp"
#include "core/formats/native/tuning_file.hpp"
#include "tests/formats/samples.hpp"
#include "tests/formats/shell.hpp"

#include <gtest/gtest.h>

namespace leapwright {
namespace {

bool fitsSchema(std::string_view schema, const std::string& text) {
    const test::ScratchFolder folder;
    EXPECT_TRUE(writeFile(folder / "schema", schemaText(schema)) && writeFile(folder / "file", text));
    return test::runShell(folder.path(), "jsonschema --instance file schema").status == 0;
}

TEST(Schemas, AcceptWhatWeWrite) {
    const test::ScratchFolder folder;
    const Level level = test::fullLevel(folder.path());
    EXPECT_TRUE(fitsSchema("level", writeLevelFile(level, folder / "a").value().bytes));
    EXPECT_TRUE(fitsSchema("game", writeGameJson(level, {}).value().bytes));
    EXPECT_TRUE(fitsSchema("replay", replayToText({{{3, Key::Left | Key::Action}}})));
    ASSERT_TRUE(saveTuning({}, folder / "a"));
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
