#include "core/formats/tiled/path_shift.hpp"

#include "core/formats/io/paths.hpp"

#include <algorithm>
#include <ranges>

namespace leapwright {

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
    auto members = value.list() | std::views::transform([&](const Value& member) { return shifted(member); }) |
                   std::ranges::to<List>();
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
