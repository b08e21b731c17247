#pragma once

#include "core/check/bound/patch.hpp"

#include <cmath>
#include <map>
#include <optional>
#include <utility>

namespace leapwright {

/// Where the player may be, kept apart by velocity, so that a turn takes the time that it does in play, and a jump that
/// was cut short stays short.
class Lanes {
public:
    struct Lane {
        Range speedX;
        Range speedY;
        Cloud cloud;
    };

    /// Sideways, lanes as wide as one tick's change of speed lose least.
    explicit Lanes(Vec2 widths) : widths_(widths) {}

    void add(Range speedX, Range speedY, const Cloud& cloud) {
        if (cloud.empty()) {
            return;
        }
        forEachPart(speedX, widths_.x, [&](int column, Range x) {
            forEachPart(speedY, widths_.y, [&](int row, Range y) {
                Lane& lane = lanes_.try_emplace({column, row}, Lane{x, y}).first->second;
                lane.speedX = lane.speedX | x;
                lane.speedY = lane.speedY | y;
                lane.cloud.insert(lane.cloud.end(), cloud.begin(), cloud.end());
                hull_ = hull_ ? *hull_ | hullOf(cloud) : hullOf(cloud);
            });
        });
    }

    /// Around all of them; none if there are none.
    const std::optional<Patch>& hull() const { return hull_; }

    /// Leaves none.
    auto take() {
        hull_.reset();
        return std::exchange(lanes_, {});
    }

private:
    template <class Visit>
    static void forEachPart(Range speeds, double width, Visit visit) {
        // A range that ends on the line between two lanes does not reach into the second.
        constexpr double hair = 1e-6;
        const auto first = static_cast<int>(std::floor(speeds.lo / width + hair));
        const auto last = std::max(first, static_cast<int>(std::floor(speeds.hi / width - hair)));
        for (int index = first; index <= last; ++index) {
            visit(index, {index == first ? speeds.lo : index * width, index == last ? speeds.hi : (index + 1) * width});
        }
    }

    Vec2 widths_;
    std::map<std::pair<int, int>, Lane> lanes_;
    std::optional<Patch> hull_;
};

} // namespace leapwright
