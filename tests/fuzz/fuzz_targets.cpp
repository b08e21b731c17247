// One libFuzzer program for all of our readers; LEAPWRIGHT_FUZZ_READER names the one to feed. Besides not crashing,
// each must be able to write what it has read and to read that again.

#include "core/formats/import/map_import.hpp"
#include "core/formats/native/level_file.hpp"
#include "core/formats/native/replay_file.hpp"
#include "core/formats/native/tuning_file.hpp"
#include "core/formats/tiled/tiled_export.hpp"
#include "core/pack/pack.hpp"
#include "tests/support/paths.hpp"

#include <cstdlib>
#include <fstream>
#include <iostream>

namespace leapwright::fuzz {
namespace {

template <class Type>
Type mustWork(Result<Type> result) {
    if (!result) {
        std::cerr << result.error().message() << '\n';
        std::abort();
    }
    if constexpr (!std::is_void_v<Type>) {
        return std::move(*result);
    }
}

void mustHold(bool claim, const char* what) {
    if (!claim) {
        std::cerr << what << '\n';
        std::abort();
    }
}

/// Beside the fixtures, so that their tilesets and templates are found. Nothing is written there.
std::filesystem::path imaginedFile(const char* name) {
    return test::sourceFolder() / "tests/maps/fixtures" / name;
}

std::filesystem::path scratchFileWith(const std::string& bytes) {
    static const test::ScratchFolder folder;
    std::ofstream(folder / "input.json", std::ios::binary) << bytes;
    return folder / "input.json";
}

void saveAndReopen(const Level& level) {
    const auto file = imaginedFile("fuzzed.level.json");
    const Level again = mustWork(readLevelBytes(mustWork(writeLevelFile(level, file)).bytes, file, {})).level;
    mustHold(again.objects.size() == level.objects.size(), "objects were lost in a level file");
}

void exportAndReopen(const Level& level, decltype(writeTmx) write) {
    const auto file = imaginedFile("fuzzed.tmx");
    if (auto exported = write(level, file)) {
        const Level again = mustWork(importMapBytes(std::move(exported->bytes), file, {})).loaded.level;
        mustHold(again.objects.size() == level.objects.size(), "objects were lost in a Tiled map");
    }
}

void feedLevel(const std::string& bytes) {
    if (const auto loaded = readLevelBytes(bytes, imaginedFile("fuzzed.level.json"), {})) {
        saveAndReopen(loaded->level);
        // A level file may hold anything under the keys that a map is rebuilt from, so this may be refused.
        const auto ignored = bytes.size() % 2 == 0 ? writeTmx(loaded->level, imaginedFile("fuzzed.tmx"))
                                                   : writeTmj(loaded->level, imaginedFile("fuzzed.tmj"));
    }
}

void feedMap(const std::string& bytes) {
    if (const auto imported = importMapBytes(bytes, imaginedFile("fuzzed.tmx"), {})) {
        saveAndReopen(imported->loaded.level);
        exportAndReopen(imported->loaded.level, bytes.size() % 2 == 0 ? writeTmx : writeTmj);
    }
}

void feedReplay(const std::string& bytes) {
    if (const auto replay = readReplayBytes(bytes)) {
        const std::string text = replayToText(*replay);
        mustHold(replayToText(mustWork(readReplayBytes(text))) == text, "a replay changed");
    }
}

void feedTuning(const std::string& bytes) {
    const auto file = scratchFileWith(bytes);
    if (const auto tuning = loadTuning(file)) {
        mustWork(saveTuning(*tuning, file));
        mustHold(mustWork(loadTuning(file)).tuning == tuning->tuning, "a tuning changed");
    }
}

void feedPack(const std::string& bytes) {
    const auto file = scratchFileWith(bytes);
    if (const auto pack = loadPack(file)) {
        mustWork(savePack(*pack, file));
        mustHold(mustWork(loadPack(file)).levels.size() == pack->levels.size(), "a pack changed");
    }
}

/// A path that goes up or begins at the root would make a run depend on the machine.
bool mayLeaveFixtures(std::string_view bytes) {
    for (std::size_t at = 1; at + 1 < bytes.size(); ++at) {
        if (bytes[at] == '/' && bytes[at + 1] != '>' && (bytes[at - 1] == '"' || bytes[at - 1] == '\'')) {
            return true;
        }
    }
    return bytes.contains("..");
}

using Feed = void (*)(const std::string& bytes);

Feed chosenFeed() {
    const std::map<std::string, Feed> feeds{{"level", feedLevel}, {"replay", feedReplay}, {"tuning", feedTuning},
                                            {"pack", feedPack},   {"tmx", feedMap},       {"tmj", feedMap},
                                            {"ldtk", feedMap}};
    const char* name = std::getenv("LEAPWRIGHT_FUZZ_READER");
    mustHold(name != nullptr && feeds.contains(name), "LEAPWRIGHT_FUZZ_READER names no reader; use scripts/fuzz");
    return feeds.at(name);
}

} // namespace
} // namespace leapwright::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const auto feed = leapwright::fuzz::chosenFeed();
    const std::string bytes(reinterpret_cast<const char*>(data), size);
    if (leapwright::fuzz::mayLeaveFixtures(bytes)) {
        return -1;
    }
    feed(bytes);
    return 0;
}
