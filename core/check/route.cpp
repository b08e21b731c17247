#include "core/check/route.hpp"

#include <ranges>

namespace leapwright {

struct Route::Leg {
    std::shared_ptr<Leg> before;
    Replay keys;
    std::int64_t ticksSoFar = 0;

    Leg(std::shared_ptr<Leg> earlier, Replay more, std::int64_t ticks)
        : before(std::move(earlier)), keys(std::move(more)), ticksSoFar(ticks) {}

    /// Leg by leg, as recursion would overflow the stack on a long route.
    ~Leg() {
        for (std::shared_ptr<Leg> leg = std::move(before); leg.use_count() == 1;) {
            leg = std::shared_ptr(leg->before);
        }
    }
};

Route Route::then(Replay more) const {
    const std::int64_t total = ticks() + more.ticks();
    Route longer;
    longer.last_ = std::make_shared<Leg>(last_, std::move(more), total);
    return longer;
}

std::int64_t Route::ticks() const {
    return last_ ? last_->ticksSoFar : 0;
}

Replay Route::replay() const {
    std::vector<const Leg*> legs;
    for (const Leg* leg = last_.get(); leg != nullptr; leg = leg->before.get()) {
        legs.push_back(leg);
    }
    Replay whole;
    for (const Leg* leg : std::views::reverse(legs)) {
        whole.add(leg->keys);
    }
    return whole;
}

} // namespace leapwright
