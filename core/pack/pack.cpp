#include "core/pack/pack.hpp"

#include "core/formats/formats.hpp"
#include "core/formats/io/paths.hpp"
#include "core/formats/json/json_reader.hpp"
#include "core/formats/json/json_writer.hpp"
#include "core/formats/native/header.hpp"
#include "core/formats/native/replay_file.hpp"
#include "core/formats/native/tuning_file.hpp"
#include "core/movement/tuning_table.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace leapwright {
namespace {

std::unexpected<FileError> packFault(const JsonText& json, const JsonPath& path, std::string cause) {
    return std::unexpected(json.errorAt(path, std::move(cause)));
}

Result<std::vector<PackEntry>> readEntries(const JsonText& json, const Value& levels) {
    if (!levels.isList()) {
        return packFault(json, {"levels"}, "\"levels\" must be a list of level files");
    }
    if (levels.list().size() > mostLevelsInPack) {
        return packFault(json, {"levels"}, fmt::format("a pack holds at most {} levels", mostLevelsInPack));
    }
    std::vector<PackEntry> entries;
    for (const Value& item : levels.list()) {
        const JsonPath place{"levels", std::to_string(entries.size())};
        const std::string& reference = item.isRecord() ? item.record()["file"].text() : item.text();
        const Value& levelName = item.record()["level"];
        if (reference.empty() || !(levelName.isNull() || levelName.isText())) {
            return packFault(json, place, R"(a level must be a file's name, or {"file": NAME, "level": NAME})");
        }
        PackEntry entry{resolveReference(reference, json.file()), levelName.text()};
        if (std::ranges::contains(entries, entry)) {
            return packFault(json, place, fmt::format("\"{:.200}\" is in the pack twice", reference));
        }
        entries.push_back(std::move(entry));
    }
    return entries;
}

void takeSharedTuning(Level& level, const TuningFile& shared, const std::filesystem::path& file) {
    TuningLink link{file, shared.tuning, {}};
    if (level.tuningLink) {
        link.overrides = level.tuningLink->overrides;
    }
    Tuning tuning = shared.tuning;
    for (const TuningRow& row : tuningTable()) {
        if (link.overrides.contains(row.property.name)) {
            row.set(tuning, row.get(level.tuning));
        }
    }
    level.preset = shared.preset;
    level.tuning = tuning;
    level.tuningLink = std::move(link);
}

} // namespace

bool isPackFile(const std::filesystem::path& file) {
    return hasSuffix(file, packSuffix);
}

std::vector<std::filesystem::path> packFilesIn(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator(folder, unreadable)) {
        if (isPackFile(entry.path())) {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files);
    return files;
}

Result<Pack> loadPack(const std::filesystem::path& file) {
    const auto json = JsonText::read(file);
    const auto document = json.and_then([](const JsonText& text) { return parseOwnFile(text, "pack"); });
    if (!document) {
        return std::unexpected(document.error());
    }
    const Record& fields = document->record();
    for (const char* key : {"title", "description", "tuning"}) {
        if (!fields[key].isNull() && !fields[key].isText()) {
            return packFault(*json, {key}, fmt::format("\"{}\" must be text", key));
        }
    }
    auto entries = readEntries(*json, fields["levels"]);
    if (!entries) {
        return std::unexpected(entries.error());
    }
    Pack pack{.title = fields["title"].isText() ? fields["title"].text() : baseNameOf(file),
              .description = fields["description"].text(),
              .levels = std::move(*entries),
              .tuning = resolveReference(fields["tuning"].text(), file),
              .extra = fields};
    for (const char* key : {"format", "version", "title", "description", "tuning", "levels"}) {
        pack.extra.erase(key);
    }
    return pack;
}

Result<> savePack(const Pack& pack, const std::filesystem::path& file) {
    if (pack.levels.size() > mostLevelsInPack) {
        return failure(file, "", fmt::format("a pack holds at most {} levels", mostLevelsInPack));
    }
    JsonWriter json;
    json.openRecord(JsonWriter::Layout::Lines);
    for (const Field& field : headerOf("pack")) {
        json.field(field.name, field.value);
    }
    json.field("title", pack.title);
    if (!pack.description.empty()) {
        json.field("description", pack.description);
    }
    if (!pack.tuning.empty()) {
        json.field("tuning", referenceTo(pack.tuning, file));
    }
    json.key("levels").openList(JsonWriter::Layout::Lines);
    for (const PackEntry& entry : pack.levels) {
        const Value reference = referenceTo(entry.file, file);
        json.value(entry.levelName.empty() ? reference : Record{{"file", reference}, {"level", entry.levelName}});
    }
    json.close();
    for (const Field& field : pack.extra) {
        json.field(field.name, field.value);
    }
    return writeFile(file, json.close().finish());
}

Result<LoadedLevel> loadPackLevel(const Pack& pack, const PackEntry& entry, LoadOptions options) {
    options.levelName = entry.levelName;
    auto loaded = loadLevel(entry.file, options);
    if (!loaded || pack.tuning.empty()) {
        return loaded;
    }
    return loadTuning(pack.tuning).transform([&](const TuningFile& shared) {
        takeSharedTuning(loaded->level, shared, pack.tuning);
        return std::move(*loaded);
    });
}

std::filesystem::path replayFileOf(const std::filesystem::path& levelFile) {
    return levelFile.parent_path() / pathFromUtf8(baseNameOf(levelFile) + std::string(replaySuffix));
}

} // namespace leapwright
