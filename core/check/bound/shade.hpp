#pragma once

#include "core/check/bound/patch.hpp"

#include <map>

namespace leapwright {

/// The rows of height `height` that `y` reaches into, both ends included.
inline std::pair<std::int64_t, std::int64_t> rowsOf(Range y, double height) {
    return {static_cast<std::int64_t>(std::floor(y.lo / height)), static_cast<std::int64_t>(std::floor(y.hi / height))};
}

/// The union of many patches, rounded outward to rows.
class Shade {
public:
    void add(const Patch& patch) {
        const auto [first, last] = rowsOf(patch.y, rowHeight);
        for (std::int64_t row = first; row <= last; ++row) {
            unite(rows_[row], patch.x);
        }
    }

    std::vector<Box> boxes() const {
        std::vector<Box> all;
        for (const auto& [row, ranges] : rows_) {
            for (const Range range : ranges) {
                all.push_back({range.lo, static_cast<double>(row) * rowHeight, range.size(), rowHeight});
            }
        }
        return all;
    }

private:
    static constexpr double rowHeight = 4;
    std::map<std::int64_t, std::vector<Range>> rows_;
};

} // namespace leapwright
