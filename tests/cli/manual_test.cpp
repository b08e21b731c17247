#include "core/formats/formats.hpp"
#include "tests/formats/shell.hpp"

#include <gmock/gmock.h>

#include <regex>

namespace leapwright {
namespace {

/// The text of each fenced block of that language on a page of the manual.
std::vector<std::string> blocksOf(const std::filesystem::path& page, std::string_view language) {
    const std::string text = readFile(test::sourceFolder() / "docs" / page).value();
    const std::string fence = fmt::format("```{}\n", language);
    std::vector<std::string> blocks;
    for (std::size_t at = text.find(fence); at != std::string::npos; at = text.find(fence, at)) {
        at += fence.size();
        blocks.push_back(text.substr(at, text.find("```", at) - at));
    }
    return blocks;
}

void expectCommandsToRun(const char* page, const std::filesystem::path& folder) {
    const auto blocks = blocksOf(page, "sh");
    ASSERT_FALSE(blocks.empty());
    for (const std::string& block : blocks) {
        const auto result = test::runShell(folder, block);
        EXPECT_EQ(result.status, 0) << block << result.out << result.err;
    }
}

TEST(Manual, ItsCommandsRun) {
    const test::ScratchFolder folder;
    for (const char* name : {"trail.level.json", "trail.replay.json"}) {
        std::filesystem::copy(test::sourceFolder() / "levels/first-steps" / fmt::format("01-{}", name), folder / name);
    }
    expectCommandsToRun("command-line.md", folder.path());
}

TEST(Manual, ItsCommandsForMapsRun) {
    const test::ScratchFolder folder;
    std::filesystem::copy(test::sourceFolder() / "tests/maps/fixtures", folder.path(),
                          std::filesystem::copy_options::recursive);
    expectCommandsToRun("tiled-and-ldtk.md", folder.path());
}

TEST(Manual, TheCommandsOnItsOtherPagesAreUnderstood) {
    const test::ScratchFolder folder;
    std::filesystem::copy(test::sourceFolder() / "levels", folder / "levels", std::filesystem::copy_options::recursive);
    std::vector<std::filesystem::path> pages{"../README.md"};
    for (const auto& entry : std::filesystem::directory_iterator(test::sourceFolder() / "docs")) {
        const auto name = entry.path().filename();
        if (name.extension() == ".md" && name != "command-line.md" && name != "tiled-and-ldtk.md") {
            pages.push_back(name);
        }
    }
    const std::regex command(R"((^|\n)(build/bin/)?(leapwright-cli [^#\n]*))");
    int count = 0;
    for (const auto& page : pages) {
        for (const std::string& block : blocksOf(page, "sh")) {
            for (std::sregex_iterator found(block.begin(), block.end(), command), end; found != end; ++found, ++count) {
                const std::string line = found->str(3);
                const auto result = test::runShell(
                    folder.path(), line.starts_with("leapwright-cli check") ? line + " --steps 1000" : line);
                EXPECT_THAT(result.status, testing::AnyOf(0, 1, 3)) << page << ": " << line << result.err;
            }
        }
    }
    EXPECT_GT(count, 0);
}

TEST(Manual, ItsLevelOpensAndCanBeFinished) {
    const test::ScratchFolder folder;
    writeFile(folder / "a.level.json", blocksOf("formats.md", "json").at(0)).value();
    const auto result = test::runShell(folder.path(), "leapwright-cli check a.level.json --steps 5000000");
    EXPECT_EQ(result.status, 0) << result.out << result.err;
}

TEST(Manual, GeneratedFilesAreCurrent) {
    const std::map<std::string, std::string> commands{{"docs/tuning-reference.md", "reference tuning"},
                                                      {"docs/kinds-reference.md", "reference kinds"},
                                                      {"docs/conventions-reference.md", "reference conventions"},
                                                      {"resources/schemas/level.schema.json", "schema level"},
                                                      {"resources/schemas/game.schema.json", "schema game"},
                                                      {"resources/schemas/replay.schema.json", "schema replay"},
                                                      {"resources/schemas/tuning.schema.json", "schema tuning"}};
    const test::ScratchFolder folder;
    for (const auto& [file, words] : commands) {
        EXPECT_TRUE(readFile(test::sourceFolder() / file) ==
                    test::runShell(folder.path(), "leapwright-cli " + words).out)
            << file << " is out of date; build the target generated-files";
    }
}

} // namespace
} // namespace leapwright
