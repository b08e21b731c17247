#include "core/formats/exports/schemas.hpp"

#include "core/elements/kind.hpp"
#include "core/formats/limits.hpp"
#include "core/formats/native/header.hpp"
#include "core/formats/native/level_keys.hpp"
#include "core/formats/native/object_keys.hpp"
#include "core/movement/presets.hpp"
#include "core/movement/tuning_table.hpp"

#include <fmt/format.h>

#include <ranges>

namespace leapwright {
namespace {

Record typed(Value type, const Record& more = {}) {
    return joined({{"type", std::move(type)}}, more);
}

Record listSchema(Value items) {
    return typed("array", {{"items", std::move(items)}});
}

Record tupleSchema(const List& items) {
    return typed("array", {{"items", items}, {"minItems", items.size()}, {"maxItems", items.size()}});
}

Record recordSchema(Record properties, const List& needed = {}) {
    Record schema = typed("object", needed.empty() ? Record() : Record{{"required", needed}});
    schema.set("properties", std::move(properties));
    return schema;
}

Record pathSchema() {
    return joined(listSchema(tupleSchema({typed("number"), typed("number")})), {{"minItems", 1}});
}

Record schemaOfType(const Property& property) {
    switch (property.type) {
    case PropertyType::Number:
    case PropertyType::Integer:
        return typed(property.type == PropertyType::Number ? "number" : "integer",
                     {{"minimum", property.least}, {"maximum", property.most}});
    case PropertyType::Flag:
        return typed("boolean");
    case PropertyType::Choice:
        return {{"enum", List(property.choices.begin(), property.choices.end())}};
    case PropertyType::Text:
        return typed("string");
    case PropertyType::Colour:
        return typed("string", {{"pattern", "^#([0-9a-fA-F][0-9a-fA-F]){3,4}$"}});
    case PropertyType::Link:
        return typed(List{"integer", "null"}, {{"minimum", 0}});
    case PropertyType::Path:
        return pathSchema();
    }
    return {};
}

Record schemaOf(const Property& property) {
    Record schema = schemaOfType(property);
    if (!property.initial.isNull() && !faultIn(property, property.initial)) {
        schema.set("default", property.initial);
    }
    if (!property.help.empty()) {
        schema.set("description",
                   property.unit.empty() ? property.help : fmt::format("{} ({})", property.help, property.unit));
    }
    return schema;
}

class SchemaMapping final : public Mapping {
public:
    static Record of(const Part& part) {
        SchemaMapping mapping;
        part(mapping);
        return recordSchema(std::move(mapping.properties_), mapping.needed_);
    }

    void value(const Property& row, Value& /*held*/) override {
        properties_.set(row.name, schemaOf(row));
        if (row.initial.isNull()) {
            needed_.emplace_back(row.name);
        }
    }

    void unchecked(std::string_view name, Value& /*held*/) override {
        static const Record shapes{
            {"rows", listSchema(tupleSchema({typed("integer"), typed("integer"), typed("string")}))},
            {"outlines", listSchema(pathSchema())},
            {"choices", listSchema(typed("string"))}};
        properties_.set(name, shapes[name].record());
    }

    void record(std::string_view name, const Part& part) override { properties_.set(name, of(part)); }

    void list(std::string_view name, std::size_t /*size*/, const Item& item) override {
        properties_.set(name, listSchema(of([&](Mapping& inner) { item(inner, 0); })));
    }

    void rest(Record& /*extra*/) override {}
    void refuse(const JsonPath& /*below*/, std::string /*cause*/) override {}

private:
    Record properties_;
    List needed_;
};

Record levelParts() {
    Level level;
    return SchemaMapping::of([&](Mapping& keys) { mapLevel(keys, level, {}); })["properties"].record();
}

/// An export holds every value and nothing else.
Record tuningSchema(Record others, bool complete) {
    List needed;
    for (const TuningRow& row : tuningTable()) {
        others.set(row.property.name, schemaOf(row.property));
        needed.emplace_back(row.property.name);
    }
    return joined(recordSchema(std::move(others), complete ? needed : List()), {{"additionalProperties", false}});
}

Record presetKey() {
    auto names = presets() | std::views::transform(&Preset::name) | std::ranges::to<List>();
    return {{"preset", Record{{"enum", std::move(names)}}}};
}

Record objectSchema() {
    Record keys;
    for (const Property& row : objectFrameRows()) {
        keys.set(row.name, schemaOf(row));
    }
    for (const Property& row : commonObjectRows()) {
        keys.set(row.name, schemaOf(row));
    }
    keys.set("properties", Record{{"description", "Free-form data for your game."}});

    List forms;
    List builtIn;
    for (const Kind& kind : kinds()) {
        Record own{{"kind", Record{{"enum", List{kind.name}}, {"description", kind.help}}}};
        for (const Property& property : kind.properties) {
            own.set(property.name, schemaOf(property));
        }
        forms.emplace_back(recordSchema(std::move(own), kind.isPoint ? List() : List{"width", "height"}));
        builtIn.emplace_back(kind.name);
    }
    forms.emplace_back(recordSchema({{"kind", Record{{"not", Record{{"enum", std::move(builtIn)}}}}}}));
    return joined(recordSchema(std::move(keys), {"id", "kind", "x", "y"}), {{"anyOf", std::move(forms)}});
}

Record fileSchema(std::string_view name, const Record& properties, List needed) {
    Record header;
    for (const Field& field : headerOf(name)) {
        header.set(field.name, Record{{"enum", List{field.value}}});
    }
    needed.insert(needed.begin(), {"format", "version"});
    return joined({{"$schema", "http://json-schema.org/draft-07/schema#"},
                   {"title", fmt::format("A Leapwright .{}.json file", name)}},
                  recordSchema(joined(header, properties), needed));
}

Record levelFileSchema() {
    Record object = objectSchema();
    Record keys = object["properties"].record();
    keys.set("layer", joined(typed(List{"integer", "string"}), keys["layer"].record()));
    object.set("properties", std::move(keys));
    const Record own{{"name", typed("string")},
                     {"next_id", typed("integer", {{"minimum", 0}})},
                     {"tuning", tuningSchema(joined(presetKey(), {{"file", typed("string")}}), false)},
                     {"objects", listSchema(std::move(object))}};
    return fileSchema("level", joined(own, levelParts()), {"bounds"});
}

Record gameFileSchema() {
    Record object = objectSchema();
    Record keys = object["properties"].record();
    keys.set("id", typed("integer", {{"minimum", 0}, {"description", "From 2^52 up, it stands for a tile."}}));
    object.set("properties", std::move(keys));
    const Record parts = levelParts();
    const Record point = recordSchema({{"x", typed("number")}, {"y", typed("number")}}, {"x", "y"});
    const Record own{{"name", typed("string")},
                     {"bounds", parts["bounds"]},
                     {"edges", parts["edges"]},
                     {"tuning", tuningSchema({}, true)},
                     {"start", joined(typed(List{"object", "null"}), point)},
                     {"platforms", listSchema(parts["bounds"])},
                     {"objects", listSchema(std::move(object))}};
    auto needed = own | std::views::transform(&Field::name) | std::ranges::to<List>();
    return fileSchema("game", joined(own, {{"properties", typed("object")}}), std::move(needed));
}

Record replayFileSchema() {
    const Record ticks = typed("integer", {{"minimum", 0}, {"maximum", limits::replayTicks}});
    const Record hold = tupleSchema({ticks, typed("string", {{"pattern", "^[LRJUDX]*$"}})});
    return fileSchema("replay", {{"inputs", listSchema(hold)}}, {"inputs"});
}

Record tuningFileSchema() {
    return fileSchema("tuning", {{"name", typed("string")}, {"tuning", tuningSchema(presetKey(), false)}}, {"tuning"});
}

struct NamedSchema {
    std::string_view name;
    Record (*make)();
};

constexpr std::array namedSchemas{NamedSchema{"level", levelFileSchema}, NamedSchema{"game", gameFileSchema},
                                  NamedSchema{"replay", replayFileSchema}, NamedSchema{"tuning", tuningFileSchema}};

/// A short part stays on one line.
void writeSchemaPart(JsonWriter& writer, const Value& part) {
    if (constexpr std::size_t shortPart = 240; toJson(part).size() < shortPart || !(part.isRecord() || part.isList())) {
        writer.value(part);
        return;
    }
    part.isRecord() ? writer.openRecord(JsonWriter::Layout::Lines) : writer.openList(JsonWriter::Layout::Lines);
    for (const Field& field : part.record()) {
        writeSchemaPart(writer.key(field.name), field.value);
    }
    for (const Value& item : part.list()) {
        writeSchemaPart(writer, item);
    }
    writer.close();
}

} // namespace

std::vector<std::string> schemaNames() {
    std::vector<std::string> names;
    for (const NamedSchema& schema : namedSchemas) {
        names.emplace_back(schema.name);
    }
    return names;
}

std::string schemaText(std::string_view name) {
    JsonWriter writer;
    writeSchemaPart(writer, std::ranges::find(namedSchemas, name, &NamedSchema::name)->make());
    return writer.finish();
}

} // namespace leapwright
