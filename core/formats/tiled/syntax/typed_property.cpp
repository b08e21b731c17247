#include "core/formats/tiled/syntax/typed_property.hpp"

#include "core/formats/json/json_writer.hpp"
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
    return type == "class" ? Value(plainProperties(entry["properties"])) : Value("");
}

Record plainProperties(const Value& entries) {
    Record values;
    for (const Value& entry : entries.list()) {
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
    Record entry{{"name", name}};
    if (value.isFlag()) {
        entry.set("type", "bool");
    } else if (value.isNumber()) {
        entry.set("type", wholeNumberIn(value, Int::min(), Int::max()) ? "int" : "float");
    } else if (value.isRecord()) {
        entry.set("type", "class");
    }
    entry.set("value", value);
    return entry;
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

std::string jsonTextOf(const Value& value) {
    std::string text = toJson(value);
    text.erase(text.find_last_not_of('\n') + 1);
    return text;
}

} // namespace leapwright
