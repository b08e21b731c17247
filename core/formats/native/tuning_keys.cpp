#include "core/formats/native/tuning_keys.hpp"

#include "core/formats/io/paths.hpp"
#include "core/formats/json/json_writer.hpp"
#include "core/formats/native/tuning_file.hpp"
#include "core/movement/presets.hpp"
#include "core/movement/tuning_table.hpp"

#include <fmt/format.h>

namespace leapwright {
namespace {

Result<Tuning> sharedTuningOf(const Record& keys, const std::filesystem::path& shared, Company company,
                              const Level& level) {
    if (company == Company::AmongFiles) {
        if (!hasSuffix(shared, tuningSuffix)) {
            return failure(shared, "", fmt::format("its name must end in {}", tuningSuffix));
        }
        return loadTuning(shared, level.preset).transform([](const TuningFile& read) { return read.tuning; });
    }
    Tuning tuning = level.tuning;
    if (const auto fault = readValueKeys(keys["shared"].record(), {}, tuning)) {
        return failure(shared, "", fault->cause);
    }
    return tuning;
}

} // namespace

std::optional<Fault> readPresetKey(const Value& keys, std::string& preset, Tuning& tuning) {
    if (!keys.isNull() && !keys.isRecord()) {
        return Fault{{"tuning"}, R"("tuning" must be a record, such as {"preset": "trail", "jump": 450})"};
    }
    if (const Value& named = keys.record()["preset"]; !named.isNull()) {
        preset = named.isText() ? named.text() : jsonTextOf(named);
    }
    const Preset* found = findPreset(preset);
    if (found == nullptr) {
        return Fault{{"tuning", "preset"}, unknownPresetMessage(preset)};
    }
    tuning = found->tuning;
    return std::nullopt;
}

std::optional<Fault> readValueKeys(const Record& keys, std::initializer_list<std::string_view> others, Tuning& tuning) {
    for (const Field& field : keys) {
        if (!std::ranges::contains(others, field.name)) {
            if (auto cause = setTuningValue(tuning, field.name, field.value)) {
                return Fault{{"tuning", field.name}, std::move(*cause)};
            }
        }
    }
    return std::nullopt;
}

std::optional<Fault> readLevelTuning(const Value& keys, const std::filesystem::path& file, Company company,
                                     const LoadOptions& options, LoadedLevel& loaded) {
    Level& level = loaded.level;
    if (auto fault = readPresetKey(keys, level.preset, level.tuning)) {
        return fault;
    }
    if (const Value& reference = keys.record()["file"]; !reference.isNull()) {
        if (reference.text().empty()) {
            return Fault{{"tuning", "file"}, fmt::format("\"file\" must be the path of a {} file", tuningSuffix)};
        }
        const auto sharedFile = resolveReference(reference.text(), file);
        if (const auto shared = sharedTuningOf(keys.record(), sharedFile, company, level)) {
            level.tuning = *shared;
            level.tuningLink = TuningLink{sharedFile, *shared};
            for (const Field& field : keys.record()) {
                if (findTuningRow(field.name) != nullptr) {
                    level.tuningLink->overrides.insert(field.name);
                }
            }
        } else if (auto cause = fmt::format("{}: {}", brokenLinkCause, shared.error().message());
                   options.unlinkBrokenTuning) {
            loaded.warnings.push_back(cause + "; the level now has a tuning of its own");
        } else {
            return Fault{{"tuning", "file"}, std::move(cause)};
        }
    }
    return readValueKeys(keys.record(), {"preset", "file", company == Company::Alone ? "shared" : "file"},
                         level.tuning);
}

Record writeLevelTuning(const Level& level, const std::filesystem::path& file, Company company) {
    Record keys{{"preset", findPreset(level.preset) != nullptr ? level.preset : presets().front().name}};
    const auto& link = level.tuningLink;
    if (link) {
        keys.set("file", referenceTo(link->file, file));
    }
    if (link && company == Company::Alone) {
        keys.set("shared", valuesOf(link->shared));
    }
    for (const TuningRow& row : tuningTable()) {
        Value value = row.get(level.tuning);
        if (!link || link->overrides.contains(row.property.name) || value != row.get(link->shared)) {
            keys.set(row.property.name, std::move(value));
        }
    }
    return keys;
}

} // namespace leapwright
