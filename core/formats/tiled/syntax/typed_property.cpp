#include "core/formats/tiled/syntax/typed_property.hpp"

#include "core/formats/tiled/syntax/document.hpp"
#include "core/formats/tiled/syntax/vocabulary.hpp"

#include <limits>

namespace leapwright {

Value plainValueOf(const Record& entry) {
    const std::string& type = entry["type"].text();
    if (type == "list") {
        List values;
        for (const Value& item : entry["items"].list()) {
            values.push_back(plainValueOf(item.record()));
        }
        return values;
    }
    if (const Value* value = entry.find("value")) {
        return type == "object" && *value == Value(0) ? Value() : *value;
    }
    return type == "class" ? Value(plainProperties(entry["properties"].list())) : Value("");
}

Record plainProperties(const List& entries, Record values) {
    for (const Value& entry : entries) {
        values.set(entry.record()["name"].text(), plainValueOf(entry.record()));
    }
    return values;
}

const Record* findProperty(const Value& entries, std::string_view name) {
    for (const Value& entry : entries.list()) {
        if (entry.record()["name"].text() == name) {
            return &entry.record();
        }
    }
    return nullptr;
}

Record entryFor(std::string_view name, const Value& value) {
    using Int = std::numeric_limits<std::int32_t>;
    std::vector<Field> fields;
    fields.reserve(3);
    fields.push_back({"name", name});
    if (value.isNumber()) {
        fields.push_back({"type", wholeNumberIn(value, Int::min(), Int::max()) ? "int" : "float"});
    } else if (value.isFlag() || value.isRecord()) {
        fields.push_back({"type", value.isFlag() ? "bool" : "class"});
    }
    fields.push_back({"value", value});
    return Record(std::move(fields));
}

Record withTypedValue(Record entry) {
    const std::string& type = entry["type"].text();
    const bool isNumber = type == "int" || type == "float" || type == "object";
    if (entry["value"].isText() && (isNumber || type == "bool")) {
        if (auto value = tiledValueOf(entry["value"].text(), isNumber ? TiledKeyType::Number : TiledKeyType::Flag)) {
            entry.set("value", std::move(*value));
        }
    }
    return entry;
}

} // namespace leapwright
