#include "core/formats/native/slips.hpp"

#include "core/data/spelling.hpp"
#include "core/elements/kind.hpp"
#include "core/formats/native/object_keys.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace leapwright {
namespace {

void warnOfUnknownKind(LoadedLevel& loaded) {
    const Level& level = loaded.level;
    std::set<std::string_view> own;
    for (const UserKind& kind : level.userKinds) {
        own.insert(kind.name);
    }
    const Object* first = nullptr;
    int others = 0;
    const Kind* known = nullptr;
    level.objects.forEach([&](const Object& object) {
        known = known != nullptr && known->name == object.kind ? known : findKind(object.kind);
        if (known == nullptr && !own.contains(object.kind)) {
            others += first != nullptr ? 1 : 0;
            first = first != nullptr ? first : &object;
        }
    });
    if (first != nullptr) {
        std::vector<std::string_view> names(own.begin(), own.end());
        names.append_range(kinds() |
                           std::views::transform([](const Kind& kind) -> std::string_view { return kind.name; }));
        const std::string kind = fmt::format("{:.60}", first->kind);
        loaded.warnings.push_back(
            fmt::format(R"(object {} has the unknown kind "{}" and plays no part{}; did you mean "{}"?)", first->id,
                        kind, others > 0 ? fmt::format(", like {} more", others) : "", nearestWord(kind, names)));
    }
}

std::string slipMessage(std::string_view key, std::string_view meant) {
    return fmt::format(R"(the key "{}" is unknown and plays no part; did you mean "{}"?)", key, meant);
}

void warnOfLevelKeys(LoadedLevel& loaded) {
    for (const Field& field : loaded.level.extra) {
        for (const char* known : {"tuning", "objects", "edges", "layers", "tilesets", "cell_size"}) {
            if (isSlipFor(field.name, known)) {
                loaded.warnings.push_back(slipMessage(field.name, known));
            }
        }
    }
}

std::optional<std::string> slipInKeysOf(const Object& object, const Kind& kind) {
    for (const Field& field : object.fields) {
        if (kind.findProperty(field.name) != nullptr || isCommonObjectKey(field.name)) {
            continue;
        }
        for (const Property& property : kind.properties) {
            if (isSlipFor(field.name, property.name) && object.fields.find(property.name) == nullptr) {
                return fmt::format("{}: {}", describe(object), slipMessage(field.name, property.name));
            }
        }
    }
    return std::nullopt;
}

void warnOfObjectKeys(LoadedLevel& loaded) {
    std::optional<std::string> first;
    loaded.level.objects.forEach([&](const Object& object) {
        if (const Kind* kind = first || object.fields.empty() ? nullptr : findKind(object.kind)) {
            first = slipInKeysOf(object, *kind);
        }
    });
    if (first) {
        loaded.warnings.push_back(std::move(*first));
    }
}

} // namespace

void warnOfSlips(LoadedLevel& loaded) {
    warnOfLevelKeys(loaded);
    warnOfUnknownKind(loaded);
    warnOfObjectKeys(loaded);
}

} // namespace leapwright
