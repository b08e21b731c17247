#include "core/formats/formats.hpp"

#include "core/formats/exports/game_export.hpp"
#include "core/formats/exports/godot_export.hpp"
#include "core/formats/exports/lua_export.hpp"
#include "core/formats/import/map_import.hpp"
#include "core/formats/io/files.hpp"
#include "core/formats/io/paths.hpp"
#include "core/formats/io/text.hpp"
#include "core/formats/native/level_file.hpp"
#include "core/formats/tiled/tiled_export.hpp"

#include <fmt/format.h>

namespace leapwright {
namespace {

template <class Member>
std::string suffixesWith(Member Format::* member) {
    std::vector<std::string_view> suffixes;
    for (const Format& format : formats()) {
        if (format.*member != nullptr) {
            suffixes.insert(suffixes.end(), format.suffixes.begin(), format.suffixes.end());
        }
    }
    return fmt::format("{}", fmt::join(suffixes, ", "));
}

template <class Work>
auto withinMemory(const std::filesystem::path& file, Work work) -> decltype(work()) {
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return failure(file, "", "there is not enough memory for this level");
    }
}

} // namespace

std::span<const Format> formats() {
    static const std::vector<Format> table{
        {"Leapwright level", {levelSuffix}, readLevelFile, writeLevelFile},
        {"Game data", {".game.json"}, nullptr, writeGameJson},
        {"Tiled map", {".tmx"}, readMapFile, writeTmx},
        {"Tiled JSON map", {".tmj", ".json"}, readMapFile, writeTmj},
        {"LDtk project", {".ldtk"}, readMapFile, nullptr},
        {"Godot scene", {".tscn"}, nullptr, writeGodotScene},
        {"Lua table", {".lua"}, nullptr, writeLuaTable},
    };
    return table;
}

const Format* findFormat(const std::filesystem::path& file) {
    const Format* best = nullptr;
    std::size_t longest = 0;
    for (const Format& format : formats()) {
        for (const std::string_view suffix : format.suffixes) {
            if (suffix.size() > longest && hasSuffix(file, suffix)) {
                best = &format;
                longest = suffix.size();
            }
        }
    }
    return best;
}

bool beginsAsLevel(const std::filesystem::path& file) {
    constexpr std::size_t firstLines = 4096;
    return decodedText(beginningOf(file, firstLines)).contains("\"leapwright-level\"");
}

Result<LoadedLevel> loadLevel(const std::filesystem::path& file, const LoadOptions& options) {
    const Format* format = findFormat(file);
    const bool suffixSaysLittle = format == nullptr || (format->read != nullptr && hasSuffix(file, ".json"));
    if (suffixSaysLittle && beginsAsLevel(file)) {
        format = &levelFormat();
    }
    if (format == nullptr || format->read == nullptr) {
        return readFile(file).and_then([&](const std::string& /*bytes*/) -> Result<LoadedLevel> {
            return failure(file, "", "cannot be opened as a level; these can: " + suffixesWith(&Format::read));
        });
    }
    auto loaded = withinMemory(file, [&] { return format->read(file, options); });
    if (loaded) {
        loaded->format = format;
    }
    return loaded;
}

Result<Export> makeLevelFile(const Level& level, const std::filesystem::path& file) {
    return withinMemory(file, [&] { return levelFormat().write(level, file); });
}

Result<> saveLevel(const Level& level, const std::filesystem::path& file) {
    return makeLevelFile(level, file).and_then([&](const Export& made) { return writeFile(file, made.bytes); });
}

Result<Export> makeExport(const Level& level, const std::filesystem::path& file) {
    const Format* format = findFormat(file);
    // A name such as "a.replay.json" ends in ".json" too, but promises something else than a map.
    const auto promises = [&](std::string_view suffix) { return hasSuffix(file, suffix); };
    const bool isOtherFile = std::ranges::any_of(std::array{".replay.json", ".tuning.json", ".pack.json"}, promises);
    if (format == nullptr || format->write == nullptr || isOtherFile) {
        return failure(file, "",
                       "no format that can be written has this suffix; these do: " + suffixesWith(&Format::write));
    }
    return withinMemory(file, [&] { return format->write(level, file); });
}

Result<ExportReport> writeExport(const Export& made, const std::filesystem::path& file) {
    return writeFiles(file, made.bytes, made.companions).transform([&] {
        ExportReport report{made.losses};
        for (const Companion& companion : made.companions) {
            report.companions.push_back(file.parent_path() / companion.name);
        }
        return report;
    });
}

Result<ExportReport> exportLevel(const Level& level, const std::filesystem::path& file) {
    return makeExport(level, file).and_then([&](const Export& made) { return writeExport(made, file); });
}

} // namespace leapwright
