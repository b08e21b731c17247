#include "core/formats/native/tuning_file.hpp"

#include "core/formats/json/json_writer.hpp"
#include "core/formats/native/header.hpp"
#include "core/formats/native/tuning_keys.hpp"
#include "core/movement/tuning_table.hpp"

namespace leapwright {

Result<TuningFile> loadTuning(const std::filesystem::path& file, std::string_view preset) {
    const auto text = JsonText::read(file);
    const auto document = text.and_then([](const JsonText& json) { return parseOwnFile(json, "tuning"); });
    if (!document) {
        return std::unexpected(document.error());
    }
    const Value& keys = document->record()["tuning"];
    TuningFile read{document->record()["name"].text(), std::string(preset)};
    auto fault = keys.isNull() ? Fault{{}, "\"tuning\" is missing"} : readPresetKey(keys, read.preset, read.tuning);
    fault = fault ? fault : readValueKeys(keys.record(), {"preset"}, read.tuning);
    if (fault) {
        return std::unexpected(text->errorAt(fault->path, fault->cause));
    }
    return read;
}

Result<> saveTuning(const TuningFile& tuning, const std::filesystem::path& file) {
    Record document = headerOf("tuning");
    document.set("name", tuning.name);
    document.set("tuning",
                 writeLevelTuning({.preset = tuning.preset, .tuning = tuning.tuning}, file, Company::AmongFiles));
    const auto old = JsonText::read(file).and_then([](const JsonText& json) { return parseOwnFile(json, "tuning"); });
    Record unknown = old ? old->record() : Record();
    unknown.erase("tuning");
    return writeFile(file, toJson(joined(document, unknown), 2));
}

Record valuesOf(const Tuning& tuning) {
    std::vector<Field> values;
    for (const TuningRow& row : tuningTable()) {
        values.push_back({row.property.name, row.get(tuning)});
    }
    return Record(std::move(values));
}

} // namespace leapwright
