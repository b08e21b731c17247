#include "core/formats/tiled/own_properties.hpp"

#include "core/formats/json/json_reader.hpp"
#include "core/formats/json/json_writer.hpp"
#include "core/formats/tiled/kept.hpp"
#include "core/formats/tiled/syntax/typed_property.hpp"
#include "core/formats/tiled/syntax/xml_syntax.hpp"

#include <algorithm>

namespace leapwright {
namespace {

/// Lists the properties beside it whose text is JSON.
constexpr std::string_view jsonNamesProperty = "leapwright:json";

bool needsJson(const Record& entry) {
    const Value& value = entry["value"];
    if (entry.find("type") != nullptr || entry.find("value") == nullptr) {
        return false;
    }
    return !value.isText() || !fitsXml(value.text());
}

} // namespace

SplitProperties splitProperties(const Value& entries) {
    SplitProperties split;
    const Record* listing = findProperty(entries, jsonNamesProperty);
    const Value jsonNames = listing != nullptr ? parseJson((*listing)["value"].text()).value_or(Value()) : Value();
    for (const Value& listed : entries.list()) {
        Record entry = listed.record();
        const std::string name = entry["name"].text();
        if (std::ranges::contains(jsonNames.list(), entry["name"]) && entry["value"].isText()) {
            entry.set("value", parseJson(entry["value"].text()).value_or(entry["value"]));
        }
        if (!name.starts_with(ownPrefix)) {
            split.theirs.emplace_back(std::move(entry));
        } else if (name != jsonNamesProperty) {
            split.ours.set(std::string_view(name).substr(ownPrefix.size()), plainValueOf(entry));
        }
    }
    return split;
}

Record typedEntry(std::string_view name, const Value& value, const Property* row) {
    const auto as = [&](const char* type, const Value& held) {
        return Record{{"name", name}, {"type", type}, {"value", held}};
    };
    const PropertyType type = row != nullptr ? row->type : PropertyType::Text;
    if (type == PropertyType::Link && (value.isNumber() || value.isNull())) {
        return as("object", value.number());
    }
    if (type == PropertyType::Colour && value.isText()) {
        return as("color", value);
    }
    if (value.isFlag() || std::holds_alternative<double>(value.data())) {
        return type == PropertyType::Number && value.isNumber() ? as("float", value) : entryFor(name, value);
    }
    return {{"name", name}, {"value", value}};
}

Record ownEntry(std::string_view name, const Value& value, const Property* row) {
    return typedEntry(std::string(ownPrefix).append(name), value, row);
}

void setProperties(Record& keys, List entries) {
    List jsonNames;
    for (Value& entry : entries) {
        if (needsJson(entry.record())) {
            jsonNames.push_back(entry.record()["name"]);
            entry = overlaid(entry.record(), {{"value", jsonTextOf(entry.record()["value"])}});
        }
    }
    if (!jsonNames.empty()) {
        entries.emplace_back(Record{{"name", jsonNamesProperty}, {"value", jsonTextOf(jsonNames)}});
    }
    setUnless(keys, "properties", std::move(entries), List());
}

void addExtraEntry(List& entries, const Record& extra) {
    if (Record others = without(extra, {keptKey}); !others.empty()) {
        entries.emplace_back(ownEntry("extra", std::move(others)));
    }
}

Record extraIn(const SplitProperties& properties) {
    return without(properties.ours["extra"].record(), {keptKey});
}

} // namespace leapwright
