#include "editor/view/play/follow_camera.hpp"

namespace leapwright {
namespace {

/// The share of the way that is covered in `seconds`, the same however they are split into frames.
double eased(double rate, double seconds) {
    return 1 - std::exp(-rate * seconds);
}

double keptBetween(double centre, double half, double low, double high) {
    return high - low <= 2 * half ? (low + high) / 2 : std::clamp(centre, low + half, high - half);
}

} // namespace

void FollowCamera::jumpTo(const Player& player) {
    *this = {};
    focus_ = player.position;
}

void FollowCamera::glideTo(const Player& player) {
    focus_ = player.position;
    beginsGlide_ = true;
}

Vec2 FollowCamera::follow(const Player& player, const Level& level, Vec2 size, double seconds) {
    const Vec2 at = player.position;
    const Vec2 half = size / 2;
    const double deadZone = std::min(level.tuning.cameraDeadZone, half.x / 2);
    const double focusBefore = focus_.x;
    focus_.x = std::clamp(focus_.x, at.x - deadZone, at.x + deadZone);
    if (focus_.x != focusBefore) {
        lead_ += (std::copysign(1.0, focus_.x - focusBefore) - lead_) * eased(2.5, seconds);
    }
    // A jump does not move the view; the floor that it ends on does.
    if (player.grounded || player.climbing || player.sliding) {
        focus_.y += (at.y - focus_.y) * eased(4, seconds);
    }
    focus_.y = std::clamp(focus_.y, at.y - half.y * 0.2, at.y + half.y * 0.75);

    const Box& bounds = level.bounds;
    const double lookAhead = std::min(level.tuning.cameraLookAhead, half.x / 2);
    Vec2 wanted{keptBetween(focus_.x + lead_ * lookAhead, half.x, bounds.left(), bounds.right()),
                keptBetween(focus_.y - half.y * 0.1, half.y, bounds.top(), bounds.bottom())};
    if (level.edges.top == Edge::Open) {
        wanted.y = std::min(wanted.y, at.y - level.tuning.playerHeight / 2 + half.y);
    }
    if (level.edges.sides == Edge::Open) {
        wanted.x = std::clamp(wanted.x, at.x - half.x, at.x + half.x);
    }
    if (std::exchange(beginsGlide_, false)) {
        lag_ = length(centre_ - wanted) < 2 * size.x ? centre_ - wanted : Vec2{};
    }
    lag_ = length(lag_) < 0.1 ? Vec2{} : lag_ * (1 - eased(11, seconds));
    centre_ = wanted + lag_;
    return centre_;
}

} // namespace leapwright
