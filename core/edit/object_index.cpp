#include "core/edit/object_index.hpp"

#include "core/edit/objects.hpp"
#include "core/elements/kind.hpp"

namespace leapwright {

void ObjectIndex::catchUp(const Level& level) {
    if (level.userKinds != known_.userKinds || level.objects.size() < known_.objects.size() / 2) {
        // A kind's size is that of all its points; and adding what is left is quicker than removing the rest.
        *this = {};
        known_.userKinds = level.userKinds;
    }
    const auto entryOf = [&](const Object& object) {
        return Entry{object.id, footprintOf(level, object).united(reachOf(object))};
    };
    std::vector<Entry> removed;
    std::vector<Entry> added;
    level.objects.forEachChangeSince(known_.objects, [&](const Object* old, const Object* now) {
        if (old != nullptr) {
            removed.push_back(entryOf(*old));
        }
        if (now != nullptr) {
            added.push_back(entryOf(*now));
        }
    });
    entries_.update(removed, added);
    known_.objects = level.objects;
}

} // namespace leapwright
