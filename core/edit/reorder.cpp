#include "core/edit/arrange.hpp"

#include <algorithm>
#include <bitset>

namespace leapwright {
namespace {

/// Gives each object a whole number, in the order that they have.
void renumberOrders(Level& level) {
    std::vector<Object> all;
    for (const Object* object : level.objects.inOrder()) {
        all.push_back(*object);
        all.back().order = static_cast<double>(all.size());
    }
    level.objects.put(std::move(all));
}

/// False, with nothing changed, if the orders between which they must go are too close together.
bool tryToReorder(Level& level, IdSpan ids, Reorder how) {
    const bool rising = how == Reorder::ToFront || how == Reorder::Forward;
    const bool oneStep = how == Reorder::Forward || how == Reorder::Backward;
    std::vector<const Object*> row = level.objects.inOrder();
    if (!rising) {
        std::ranges::reverse(row);
    }
    const Box bounds = boundsOf(level, ids).value_or(Box{});

    // Walks the way that they move, to the last object that they are to pass.
    std::bitset<highestLayerId + 1> layers;
    std::vector<Object> met;
    std::size_t moving = 0;
    std::size_t passed = 0;
    for (std::size_t i = 0; i < row.size() && !(oneStep && moving > 0); ++i) {
        if (std::ranges::binary_search(ids, row[i]->id)) {
            met.push_back(*row[i]);
            layers.set(row[i]->layer);
        } else if (layers[row[i]->layer] && (!oneStep || footprintOf(level, *row[i]).meets(bounds))) {
            moving = met.size();
            passed = i;
        }
    }
    if (moving == 0) {
        return true;
    }

    const auto shares = static_cast<double>(moving + 1);
    const double from = row[passed]->order;
    const double step = passed + 1 < row.size() ? (row[passed + 1]->order - from) / shares : (rising ? 1 : -1);
    if (std::abs(step) < 1e-7) {
        return false;
    }
    met.resize(moving);
    for (std::size_t i = 0; i < moving; ++i) {
        met[i].order = from + step * static_cast<double>(i + 1);
    }
    level.objects.put(std::move(met));
    return true;
}

} // namespace

void reorderObjects(Level& level, IdSpan ids, Reorder how) {
    if (!tryToReorder(level, ids, how)) {
        renumberOrders(level);
        tryToReorder(level, ids, how);
    }
}

} // namespace leapwright
