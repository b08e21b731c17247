#pragma once

#include "core/check/bound/bound.hpp"

namespace leapwright {

/// Which node's flights have been followed from each stretch of one line.
class Coverage {
public:
    /// Calls `known(node, part)` for the parts of `range` that are covered, and `fresh(part)` for the rest, which
    /// the node that it returns covers from now on.
    template <class Known, class Fresh>
    void cover(Range range, Known known, Fresh fresh) {
        auto stretch =
            std::ranges::lower_bound(stretches_, range.lo, {}, [](const Stretch& one) { return one.range.hi; });
        double from = range.lo;
        bool met = false;
        const auto fill = [&](double to) {
            stretch = std::next(stretches_.insert(stretch, {{from, to}, fresh(Range{from, to})}));
        };
        for (; stretch != stretches_.end() && stretch->range.lo <= range.hi; ++stretch) {
            if (stretch->range.lo > from) {
                fill(stretch->range.lo);
            }
            known(stretch->node, stretch->range & range);
            from = std::max(from, stretch->range.hi);
            met = true;
        }
        if (from < range.hi || !met) {
            fill(range.hi);
        }
    }

private:
    struct Stretch {
        Range range;
        NodeIndex node;
    };

    /// Sorted; two may share an end.
    std::vector<Stretch> stretches_;
};

} // namespace leapwright
