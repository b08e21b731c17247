#include "core/formats/tiled/kept.hpp"

#include "core/formats/io/paths.hpp"

#include <algorithm>

namespace leapwright {

void keep(Record& extra, Record kept) {
    if (!kept.empty()) {
        extra.set(keptKey, std::move(kept));
    }
}

Record without(const Record& keys, std::initializer_list<std::string_view> names) {
    std::vector<Field> fields;
    std::ranges::copy_if(keys, std::back_inserter(fields),
                         [&](const Field& field) { return std::ranges::find(names, field.name) == names.end(); });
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

Value listOf(Vec2 pair) {
    return List{pair.x, pair.y};
}

Vec2 pairOf(const Value& list, Vec2 fallback) {
    return list.list().size() == 2 ? Vec2{list.list()[0].number(), list.list()[1].number()} : fallback;
}

Vec2 pairOf(const Record& keys, std::string_view x, std::string_view y, Vec2 fallback) {
    return {keys[x].number(fallback.x), keys[y].number(fallback.y)};
}

double tidied(double number) {
    constexpr double steps = 1e9;
    // Adding zero turns -0 into 0.
    return std::abs(number) < coordinateLimit ? std::round(number * steps) / steps + 0.0 : number;
}

std::string colourOf(const Value& text) {
    const std::string digits = text.text().substr(text.text().starts_with('#') ? 1 : 0);
    const bool isHex = digits.find_first_not_of("0123456789abcdefABCDEF") == std::string::npos;
    return isHex && (digits.size() == 6 || digits.size() == 8) ? "#" + digits : "";
}

PathShift::PathShift(const std::filesystem::path& from, const std::filesystem::path& to) {
    if (!from.empty()) {
        from_ = resolveReference(".", from);
        to_ = resolveReference(".", to);
    }
}

std::string PathShift::operator()(const std::string& reference) const {
    std::string slashed = reference;
    std::ranges::replace(slashed, '\\', '/');
    if (from_ == to_ || slashed.empty() || slashed.front() == '/' || isElsewhere(slashed)) {
        return reference;
    }
    const auto relative = (from_ / pathFromUtf8(slashed)).lexically_normal().lexically_relative(to_);
    return utf8Of(relative.empty() ? from_ / pathFromUtf8(slashed) : relative);
}

Value PathShift::shifted(const Value& value) const {
    if (value.isRecord()) {
        return (*this)(value.record());
    }
    if (!value.isList()) {
        return value;
    }
    List members;
    std::ranges::transform(value.list(), std::back_inserter(members),
                           [&](const Value& member) { return shifted(member); });
    return members;
}

Record PathShift::operator()(Record keys) const {
    if (from_ == to_) {
        return keys;
    }
    for (const auto& [name, value] : keys) {
        const bool isPath = value.isText() && (name == "image" || name == "source" || name == "template" ||
                                               name == "target" || (name == "value" && keys["type"].text() == "file"));
        if (isPath) {
            keys.set(name, (*this)(value.text()));
        } else if (name != "value" && (value.isRecord() || value.isList())) {
            keys.set(name, shifted(value));
        }
    }
    return keys;
}

} // namespace leapwright
