#include "core/edit/links.hpp"

#include "core/elements/kind.hpp"

#include <algorithm>
#include <set>

namespace leapwright {
namespace {

constexpr std::string_view ownValues = "properties";

void repoint(Level& level, ObjectId id, const Link& link, std::optional<ObjectId> target) {
    Object object = *level.objects.find(id);
    setLink(object, link, target);
    level.objects.put(std::move(object));
}

/// Makes the object's partner forget it.
void leavePartner(Level& level, ObjectId id, std::string_view property) {
    const std::optional<Link> link = findLink(level, id, property);
    const std::optional<Link> back = link && link->target ? findLink(level, *link->target, property) : std::nullopt;
    if (back && back->target == id) {
        repoint(level, *link->target, *back, std::nullopt);
    }
}

std::optional<ObjectId> keyOf(const Level& level, const Object& object) {
    const std::optional<Link> link = findLink(level, object.id, "key");
    return link ? link->target : std::nullopt;
}

} // namespace

std::vector<Link> linksOf(const Level& level, const Object& object) {
    std::vector<Link> links;
    const auto gather = [&](const std::vector<Property>& properties, const Record& values, bool own) {
        for (const Property& property : properties) {
            if (property.type == PropertyType::Link) {
                Link& link = links.emplace_back(Link{&property, own});
                if (const Value& value = values[property.name]; value.isNumber() && !faultIn(property, value)) {
                    link.target = static_cast<ObjectId>(value.number());
                }
            }
        }
    };
    if (const Kind* kind = findKind(object.kind)) {
        gather(kind->properties, object.fields, false);
    } else if (const UserKind* own = level.findUserKind(object.kind)) {
        gather(own->properties, object.fields[ownValues].record(), true);
    }
    return links;
}

std::optional<Link> findLink(const Level& level, ObjectId id, std::string_view property) {
    if (const Object* object = level.objects.find(id)) {
        for (const Link& link : linksOf(level, *object)) {
            if (link.property->name == property) {
                return link;
            }
        }
    }
    return std::nullopt;
}

void setLink(Object& object, const Link& link, std::optional<ObjectId> target) {
    Value value = target ? Value(*target) : Value();
    if (link.own) {
        Record values = object.fields[ownValues].record();
        values.set(link.property->name, std::move(value));
        object.fields.set(ownValues, std::move(values));
    } else {
        object.fields.set(link.property->name, std::move(value));
    }
}

bool isPairing(const Object& object, const Link& link) {
    return !link.own && findKind(object.kind)->pairedBy == link.property->name;
}

bool mayLink(const Object& from, const Link& link, const Object& to) {
    const std::vector<std::string>& allowed = link.property->choices;
    return from.id != to.id && (allowed.empty() || std::ranges::contains(allowed, to.kind));
}

void linkObjects(Level& level, ObjectId from, std::string_view property, std::optional<ObjectId> target) {
    const std::optional<Link> link = findLink(level, from, property);
    const Object* to = target ? level.objects.find(*target) : nullptr;
    if (!link || (target && (to == nullptr || !mayLink(*level.objects.find(from), *link, *to)))) {
        return;
    }
    if (isPairing(*level.objects.find(from), *link)) {
        leavePartner(level, from, property);
        if (target) {
            leavePartner(level, *target, property);
            repoint(level, *target, *link, from);
        }
    }
    if (link->target != target) {
        repoint(level, from, *link, target);
    }
}

void pairDoorAndKey(Level& level, ObjectId placed) {
    const std::string& kind = level.objects.find(placed)->kind;
    if (kind != "door" && kind != "key") {
        return;
    }
    std::optional<ObjectId> door;
    std::vector<ObjectId> keys;
    std::set<ObjectId> usedKeys;
    level.objects.forEach([&](const Object& object) {
        if (const std::optional<ObjectId> key = object.fields.empty() ? std::nullopt : keyOf(level, object)) {
            usedKeys.insert(*key);
        } else if (object.kind == "door") {
            door = object.id;
        } else if (object.kind == "key") {
            keys.push_back(object.id);
        }
    });
    std::erase_if(keys, [&](ObjectId key) { return usedKeys.contains(key); });
    if (door && !keys.empty() && (*door == placed || keys.back() == placed)) {
        linkObjects(level, *door, "key", keys.back());
    }
}

} // namespace leapwright
