#include "core/check/bound/patch.hpp"

#include "core/movement/obstacle.hpp"

namespace leapwright {
namespace {

/// With `touchingOnly`, a gap between two patches is never bridged.
void joinPatches(Cloud& cloud, double waste, bool touchingOnly) {
    for (std::size_t i = 0; i < cloud.size(); ++i) {
        for (std::size_t j = 0; j < cloud.size();) {
            const Patch& a = cloud[i];
            const Patch& b = cloud[j];
            const bool touch = a.grown(4 * skin).meets(b);
            if (i == j || (touchingOnly && !touch) ||
                (a | b).area() - a.area() - b.area() + (touch ? (a & b).area() : 0) > waste) {
                ++j;
                continue;
            }
            const std::size_t kept = std::min(i, j);
            cloud[kept] = a | b;
            cloud[std::max(i, j)] = cloud.back();
            cloud.pop_back();
            i = kept;
            j = 0;
        }
    }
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
    constexpr std::size_t many = 48;
    constexpr double hopeless = 1 << 16;
    if (cloud.size() > 1) {
        joinPatches(cloud, waste, true);
    }
    while (cloud.size() > many) {
        waste = std::max(4 * waste, 1.0);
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
