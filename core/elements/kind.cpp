#include "core/elements/kind.hpp"

#include "core/data/language.hpp"
#include "core/elements/properties.hpp"

#include <boost/unordered/unordered_flat_map.hpp>
#include <fmt/format.h>

#include <algorithm>

namespace leapwright {

#define KIND(name) Kind name##Kind();
#include "core/elements/kinds/list.inc"
#undef KIND

namespace {

Kind inUsersLanguage(Kind kind) {
    kind.title = translated(kind.title);
    kind.help = translated(kind.help);
    std::ranges::for_each(kind.properties, translate);
    for (KindVariant& variant : kind.variants) {
        variant.title = translated(variant.title);
    }
    return kind;
}

} // namespace

std::span<const Kind> kinds() {
    static const std::vector<Kind> all{
#define KIND(name) inUsersLanguage(name##Kind()),
#include "core/elements/kinds/list.inc"
#undef KIND
    };
    return all;
}

const Kind* findKind(std::string_view name) {
    static const auto byName = [] {
        boost::unordered_flat_map<std::string_view, const Kind*, std::hash<std::string_view>> map;
        for (const Kind& kind : kinds()) {
            map.emplace(kind.name, &kind);
        }
        return map;
    }();
    const auto found = byName.find(name);
    return found == byName.end() ? nullptr : found->second;
}

const Property* Kind::findProperty(std::string_view property) const {
    const auto found = std::ranges::find(properties, property, &Property::name);
    return found == properties.end() ? nullptr : &*found;
}

const Value& valueOf(const Object& object, std::string_view property) {
    if (const Value* own = object.fields.find(property)) {
        return *own;
    }
    const Kind* kind = findKind(object.kind);
    const Property* row = kind != nullptr ? kind->findProperty(property) : nullptr;
    return row != nullptr ? row->initial : object.fields[property];
}

namespace {

std::optional<std::string> faultInLink(const Level& level, const Property& property, const Value& value) {
    if (property.type != PropertyType::Link || value.isNull()) {
        return std::nullopt;
    }
    const Object* other = level.objects.find(static_cast<ObjectId>(value.number()));
    if (other == nullptr) {
        return fmt::format("\"{}\" links to object {}, which does not exist", property.name, value.number());
    }
    if (!property.choices.empty() && !std::ranges::contains(property.choices, other->kind)) {
        return fmt::format("\"{}\" must link to a {}, not to {}", property.name, fmt::join(property.choices, " or "),
                           describe(*other));
    }
    return std::nullopt;
}

} // namespace

std::optional<std::string> faultIn(const Level& level, const Object& object) {
    const Kind* kind = object.fields.empty() ? nullptr : findKind(object.kind);
    if (kind == nullptr) {
        return std::nullopt;
    }
    for (const Property& property : kind->properties) {
        if (const Value* value = object.fields.find(property.name)) {
            auto fault = faultIn(property, *value);
            fault = fault ? fault : faultInLink(level, property, *value);
            if (fault) {
                return fmt::format("{}: {}", describe(object), *fault);
            }
        }
    }
    return std::nullopt;
}

Appearance appearanceOf(const Object& object, const Moment& moment) {
    const Kind* kind = findKind(object.kind);
    return kind != nullptr && kind->appear != nullptr ? kind->appear(object, moment) : Appearance{object.box};
}

Box reachOf(const Object& object) {
    const Kind* kind = findKind(object.kind);
    Box reach = uprightBoxOf(object);
    if (kind != nullptr && kind->build != nullptr && !kind->properties.empty()) {
        std::vector<Piece> pieces;
        kind->build(object, pieces);
        for (const Piece& piece : pieces) {
            reach = reach.united(piece.extent);
        }
    }
    return reach;
}

} // namespace leapwright
