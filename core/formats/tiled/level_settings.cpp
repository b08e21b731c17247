#include "core/formats/tiled/level_settings.hpp"

#include "core/formats/io/paths.hpp"
#include "core/formats/json/json_reader.hpp"
#include "core/formats/json/json_writer.hpp"
#include "core/formats/native/level_file.hpp"
#include "core/formats/tiled/kept.hpp"
#include "core/formats/tiled/object_kind.hpp"
#include "core/formats/tiled/own_properties.hpp"
#include "core/movement/presets.hpp"
#include "core/movement/tuning_table.hpp"

#include <algorithm>

namespace leapwright {
namespace {

constexpr std::string_view tuningPrefix = "tuning.";

/// The keys of the level's file, had it no layers, tilesets or objects.
Result<Record> settingsOf(const Level& level, const std::filesystem::path& file) {
    Level bare{.name = level.name,
               .bounds = level.bounds,
               .edges = level.edges,
               .cellSize = level.cellSize,
               .preset = level.preset,
               .tuning = level.tuning,
               .art = level.art,
               .extra = without(level.extra, {keptKey})};
    // The map has a key of its own for it.
    bare.art.backgroundColour.clear();
    std::ranges::remove_copy_if(level.userKinds, std::back_inserter(bare.userKinds), isMadeUp);
    return writeLevelFile(bare, file)
        .and_then([&](Export text) { return parseJson(std::move(text.bytes), file); })
        .transform([&](const Value& keys) {
            // A level file leaves out the usual cell size, which need not be the map's.
            return overlaid(keys.record(), {{"cell_size", level.cellSize}});
        });
}

void addTuningEntries(List& entries, const Record& values, const Level& level) {
    const Preset* preset = findPreset(level.preset);
    for (const auto& [name, value] : values) {
        const TuningRow* row = findTuningRow(name);
        // Sixty values would bury the properties of a map from elsewhere, so there the preset stands for the rest.
        const bool isImplied = row != nullptr && preset != nullptr && !isMadeHere(level) &&
                               row->group != tuningTable().front().group && row->get(preset->tuning) == value;
        if (!isImplied) {
            entries.emplace_back(
                ownEntry(std::string(tuningPrefix) + name, value, row != nullptr ? &row->property : nullptr));
        }
    }
}

} // namespace

Level plainLevelOf(const Record& map, const std::filesystem::path& file) {
    Level level{.name = baseNameOf(file), .cellSize = std::min(map["tilewidth"].number(), map["tileheight"].number())};
    const std::string colour = colourOf(map["backgroundcolor"]);
    if (!colour.empty() && colour != skyInTiled) {
        level.art.backgroundColour = "#" + colour.substr(colour.size() - 6);
    }
    return level;
}

Result<List> settingEntriesOf(const Level& level, const Level& plain, const std::filesystem::path& file) {
    const Record usual = settingsOf(plain, file).value_or(Record());
    return settingsOf(level, file).transform([&](const Record& settings) {
        List entries;
        for (const auto& [name, value] : settings) {
            if (name != "tuning" && value != usual[name]) {
                entries.emplace_back(ownEntry(name, value));
            }
        }
        addTuningEntries(entries, settings["tuning"].record(), level);
        return entries;
    });
}

bool statesTuning(const Record& ours) {
    return std::ranges::any_of(ours, [](const Field& field) { return field.name.starts_with(tuningPrefix); });
}

Result<Level> withSettings(Level plain, const Record& ours, const std::filesystem::path& file) {
    if (ours.empty()) {
        return plain;
    }
    Record stated;
    Record tuning;
    for (const auto& [name, value] :
         without(ours, {"format", "objects", "layers", "tilesets", "origin", "tuning", keptKey})) {
        if (!name.starts_with(tuningPrefix)) {
            stated.set(name, value);
        } else if (const std::string key = name.substr(tuningPrefix.size()); key != "file") {
            tuning.set(key, value);
        }
    }
    stated.set("tuning", std::move(tuning));
    return settingsOf(plain, file)
        .and_then([&](const Record& usual) { return readLevelBytes(toJson(overlaid(usual, stated)), file, {}); })
        .transform([&](LoadedLevel loaded) {
            loaded.level.art.backgroundColour = plain.art.backgroundColour;
            return std::move(loaded.level);
        })
        .transform_error([&](const FileError& error) {
            return FileError{file, "the map's \"leapwright:\" properties", error.cause};
        });
}

} // namespace leapwright
