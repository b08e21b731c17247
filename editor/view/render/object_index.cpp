#include "editor/view/render/object_index.hpp"

#include "editor/view/render/object_painter.hpp"

#include <deque>

namespace leapwright::render {
namespace {

constexpr std::size_t mostDamagedBoxes = 4096;

Entry entryOf(const Level& level, const Object& object) {
    const Look* look = findLook(object.kind);
    const Guise guise = guiseOf(object);
    Entry entry{.id = object.id,
                .extent = reachOf(object).united(artBoxOf(level, object, uprightBoxOf(object))),
                .order = object.order,
                .colour = look != nullptr ? look->colour : colourOf(level, object),
                .motion = look != nullptr ? look->motion : Motion::Still,
                .editorOnly = guise == Guise::Outline || object.kind == "start"};
    if (guise == Guise::Usual && look != nullptr) {
        entry.ground = look->ground != nullptr ? look->ground(object) : Body::None;
        entry.smothers = look->smothers;
    }
    if (entry.motion == Motion::Clocked) {
        entry.hasPath = !valueOf(object, "path").list().empty();
        entry.hasSight = appearanceOf(object, {}).sight.has_value();
    }
    if (!object.fields["points"].isNull() || object.kind == "polygon") {
        entry.extent = boundsOf(shapeOf(object, object.box));
    } else {
        entry.boxy = guise == Guise::Usual && entry.motion != Motion::Clocked && !isSlope(entry.ground) &&
                     object.kind != "decoration" && rotationOf(object) == 0;
    }
    return entry;
}

} // namespace

void Damage::add(const Box& box) {
    everywhere = everywhere || boxes.size() >= mostDamagedBoxes;
    if (!everywhere) {
        boxes.push_back(box);
    }
}

std::vector<ObjectId> linksOf(const Level& level, const Object& object) {
    std::vector<ObjectId> ids;
    const auto collect = [&ids](const std::vector<Property>& properties, const Record& values) {
        for (const Property& property : properties) {
            if (property.type == PropertyType::Link) {
                const double id = values[property.name].number(-1);
                if (id >= 0 && id <= static_cast<double>(highestObjectId)) {
                    ids.push_back(static_cast<ObjectId>(id));
                }
            }
        }
    };
    if (object.fields.empty()) {
        return ids;
    }
    if (const Kind* kind = findKind(object.kind)) {
        collect(kind->properties, object.fields);
    } else if (const UserKind* own = level.findUserKind(object.kind)) {
        collect(own->properties, object.fields["properties"].record());
    }
    return ids;
}

void ObjectIndex::update(const Level& before, const Level& level, Damage& damage) {
    struct Change {
        std::deque<Entry> removed;
        std::deque<Entry> added;
    };
    std::map<Shelf, Change> changes;
    const auto note = [&](const Level& owner, const Object* object, std::deque<Entry> Change::* list) {
        if (object == nullptr) {
            return;
        }
        const Entry entry = entryOf(owner, *object);
        damage.add(entry.extent);
        (changes[{object->layer, static_cast<int>(entry.motion)}].*list).push_back(entry);
        if (!linksOf(owner, *object).empty()) {
            (changes[{object->layer, linked}].*list).push_back(entry);
        }
    };
    std::deque<std::pair<const Object*, const Object*>> changed;
    level.objects.forEachChangeSince(before.objects,
                                     [&](const Object* old, const Object* now) { changed.emplace_back(old, now); });
    // A designer's kind gives its objects their colour and size; and adding all can be less work than the changes.
    if (before.userKinds != level.userKinds || changed.size() > std::max(level.objects.size() / 2, mostDamagedBoxes)) {
        indexes_.clear();
        damage.everywhere = true;
        level.objects.forEach([&](const Object& object) { note(level, &object, &Change::added); });
    } else {
        for (const auto& [old, now] : changed) {
            note(before, old, &Change::removed);
            note(level, now, &Change::added);
        }
    }
    for (const auto& [shelf, change] : changes) {
        indexes_[shelf].update(change.removed, change.added);
    }
}

} // namespace leapwright::render
