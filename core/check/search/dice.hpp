#pragma once

#include "core/check/bound/patch.hpp"

#include <random>

namespace leapwright {

/// Seeded choices. The standard distributions are not used, as they differ between libraries.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : engine_(seed) {}

    double share() { return static_cast<double>(engine_() >> 11) * 0x1p-53; }
    bool chance(double odds) { return share() < odds; }
    double in(Range range) { return range.lo + range.size() * share(); }
    /// From 0 to `most`, both included.
    int upTo(double most) { return static_cast<int>(share() * (std::floor(most) + 1)); }
    /// The same, with small numbers likelier.
    int few(double most) { return upTo(most * share() + 1); }
    int sign() { return chance(0.5) ? 1 : -1; }

    template <class Items>
    auto& among(Items& items) {
        return items[upTo(static_cast<double>(items.size() - 1))];
    }

private:
    std::mt19937_64 engine_;
};

} // namespace leapwright
