#include "core/elements/progress.hpp"

#include <boost/container_hash/hash.hpp>

#include <algorithm>

namespace leapwright {

const Progress::Mark* Progress::find(ObjectId id) const {
    const auto found = std::ranges::lower_bound(marks_, id, {}, &Mark::id);
    return found != marks_.end() && found->id == id ? &*found : nullptr;
}

void Progress::put(const Mark& mark) {
    const auto place = std::ranges::lower_bound(marks_, mark.id, {}, &Mark::id);
    if (place != marks_.end() && place->id == mark.id) {
        place->clock = mark.clock;
        return;
    }
    marks_.insert(place, mark);
    if (mark.effect == Effect::Coin) {
        ++coins_;
    } else if (mark.effect == Effect::Key) {
        ++keys_;
        std::size_t mixed = 1;
        boost::hash_combine(mixed, mark.id);
        keysHash_ ^= mixed;
    }
}

} // namespace leapwright
