#pragma once

#include <iterator>

namespace leapwright {

/// Walks two ranges that are sorted by `keyOf`, calling `visit(a, b)` once a key, with null for the side that lacks it.
template <class First, class Second, class KeyOf, class Visit>
void forEachPairByKey(First& first, Second& second, KeyOf keyOf, Visit visit) {
    auto a = std::begin(first);
    auto b = std::begin(second);
    while (a != std::end(first) || b != std::end(second)) {
        const bool takeFirst = b == std::end(second) || (a != std::end(first) && !(keyOf(*b) < keyOf(*a)));
        const bool takeSecond = a == std::end(first) || (b != std::end(second) && !(keyOf(*a) < keyOf(*b)));
        auto* fromFirst = takeFirst ? &*a++ : nullptr;
        auto* fromSecond = takeSecond ? &*b++ : nullptr;
        visit(fromFirst, fromSecond);
    }
}

} // namespace leapwright
