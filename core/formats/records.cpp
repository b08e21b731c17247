#include "core/formats/records.hpp"

#include <algorithm>

namespace leapwright {

Record without(const Record& keys, std::initializer_list<std::string_view> names) {
    std::vector<Field> fields;
    std::ranges::copy_if(keys, std::back_inserter(fields),
                         [&](const Field& field) { return !std::ranges::contains(names, field.name); });
    return Record(std::move(fields));
}

void setUnless(Record& keys, std::string_view name, Value value, const Value& usual) {
    if (value == usual) {
        keys.erase(name);
    } else {
        keys.set(name, std::move(value));
    }
}

Record overlaid(Record base, const Record& over) {
    for (const Field& field : over) {
        base.set(field.name, field.value);
    }
    return base;
}

Record joined(const Record& known, const Record& more) {
    std::vector<Field> fields(known.begin(), known.end());
    for (const Field& field : more) {
        const Value* same = known.find(field.name);
        if (same == nullptr) {
            fields.push_back(field);
        } else if (same->isRecord()) {
            std::ranges::find(fields, field.name, &Field::name)->value = joined(same->record(), field.value.record());
        }
    }
    return Record(std::move(fields));
}

Value listOf(Vec2 pair) {
    return List{pair.x, pair.y};
}

Vec2 pairOf(const Value& list, Vec2 fallback) {
    return list.list().size() == 2 ? Vec2{list.list()[0].number(), list.list()[1].number()} : fallback;
}

Vec2 pairOf(const Record& keys, std::string_view x, std::string_view y, Vec2 fallback) {
    return {keys[x].number(fallback.x), keys[y].number(fallback.y)};
}

} // namespace leapwright
