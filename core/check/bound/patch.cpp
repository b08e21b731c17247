#include "core/check/bound/patch.hpp"

#include "core/movement/obstacle.hpp"

namespace leapwright {
namespace {

/// With `touchingOnly`, a gap between two patches is never bridged.
void joinPatches(Cloud& cloud, double waste, bool touchingOnly) {
    std::size_t kept = 0;
    for (Patch patch : cloud) {
        Patch near = patch.grown(4 * skin);
        for (std::size_t i = kept; i-- > 0;) {
            const Patch& other = cloud[i];
            const bool touch = near.meets(other);
            if ((touch || !touchingOnly) &&
                (patch | other).area() - patch.area() - other.area() + (touch ? (patch & other).area() : 0) <= waste) {
                patch = patch | other;
                near = patch.grown(4 * skin);
                cloud[i] = cloud[--kept];
                i = kept;
            }
        }
        cloud[kept++] = patch;
    }
    cloud.resize(kept);
}

} // namespace

Patch hullOf(const Cloud& cloud) {
    Patch hull = cloud.front();
    for (const Patch& patch : cloud) {
        hull = hull | patch;
    }
    return hull;
}

void simplify(Cloud& cloud, double waste) {
    if (cloud.size() > 1) {
        joinPatches(cloud, waste, true);
    }
}

void thinOut(Cloud& cloud, double waste, std::size_t most) {
    constexpr double hopeless = 1 << 18;
    for (simplify(cloud, waste); cloud.size() > most;) {
        waste = std::max(8 * waste, 1.0);
        joinPatches(cloud, waste, waste < hopeless);
    }
}

void cutOut(Cloud& cloud, const Patch& hole) {
    for (std::size_t i = cloud.size(); i-- > 0;) {
        const Patch patch = cloud[i];
        if (!patch.enters(hole)) {
            continue;
        }
        cloud[i] = cloud.back();
        cloud.pop_back();
        const Range middle = patch.x & hole.x;
        for (Patch part : {Patch{{patch.x.lo, hole.x.lo}, patch.y}, Patch{{hole.x.hi, patch.x.hi}, patch.y},
                           Patch{middle, {patch.y.lo, hole.y.lo}}, Patch{middle, {hole.y.hi, patch.y.hi}}}) {
            if (!part.empty()) {
                part.stopped = patch.stopped;
                cloud.push_back(part);
            }
        }
    }
}

void unite(std::vector<Range>& ranges, Range added) {
    const auto first = std::ranges::lower_bound(ranges, added.lo, {}, &Range::hi);
    const auto last = std::ranges::upper_bound(first, ranges.end(), added.hi, {}, &Range::lo);
    if (first == last) {
        ranges.insert(first, added);
        return;
    }
    *first = *first | added | *std::prev(last);
    ranges.erase(std::next(first), last);
}

void cutOut(std::vector<Range>& ranges, Range hole) {
    const auto first = std::ranges::upper_bound(ranges, hole.lo, {}, &Range::hi);
    const auto last = std::ranges::lower_bound(first, ranges.end(), hole.hi, {}, &Range::lo);
    if (first == last) {
        return;
    }
    const Range before{first->lo, hole.lo};
    const Range after{hole.hi, std::prev(last)->hi};
    auto place = ranges.erase(first, last);
    for (const Range part : {after, before}) {
        if (!part.empty()) {
            place = ranges.insert(place, part);
        }
    }
}

} // namespace leapwright
