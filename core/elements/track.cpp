#include "core/elements/track.hpp"

#include "core/elements/properties.hpp"

namespace leapwright {

double inCycle(double seconds, double period) {
    return period > 0 ? std::clamp(seconds - period * std::floor(seconds / period), 0.0, period) : 0;
}

std::vector<Property> Track::properties(Vec2 waypoint, double speed, double wait) {
    return {pathProperty("path", "Path", {waypoint}, "The waypoints after its own place, as offsets from it."),
            numberProperty("speed", "Speed", speed, "px/s", 0.1, 10000, "How fast it travels."),
            numberProperty("wait", "Wait", wait, "s", 0, 3600, "How long it rests at each waypoint."), phaseProperty(),
            choiceProperty("mode", "Mode", {"back_and_forth", "loop", "restart"},
                           "After the last waypoint it retraces its path, heads straight for its own place, or "
                           "reappears there.")};
}

Appearance Track::appear(const Object& object, const Moment& moment) {
    const Place place = Track(object).at(moment.seconds());
    return {.box = object.box.moved(place.offset), .facing = place.facing};
}

Track::Track(const Object& object)
    : speed_(std::max(numberOf(object, "speed"), 0.1)), wait_(numberOf(object, "wait")),
      phase_(numberOf(object, "phase")), restarts_(valueOf(object, "mode").text() == "restart") {
    std::vector<Vec2> stops = pointsOf(valueOf(object, "path"));
    if (valueOf(object, "mode").text() == "back_and_forth") {
        for (std::size_t i = stops.size(); i > 1; --i) {
            stops.push_back(stops[i - 2]);
        }
    }
    if (!restarts_ || stops.empty()) {
        stops.emplace_back();
    }
    Vec2 from;
    for (const Vec2 to : stops) {
        legs_.push_back({from, to, period_, length(to - from) / speed_});
        period_ += wait_ + legs_.back().travel;
        from = to;
    }
    noteTurns();
}

void Track::noteTurns() {
    int facing = 1;
    double turned = -2 * period_ - 1;
    // The lap before the first decides how the first begins, so that every lap is alike.
    for (const double lap : {-period_, 0.0}) {
        for (Leg& leg : legs_) {
            if ((leg.to.x - leg.from.x) * facing < 0) {
                facing = -facing;
                turned = lap + leg.begins + wait_;
            }
            leg.facing = facing;
            leg.turned = turned;
        }
    }
}

Track::Place Track::at(double seconds) const {
    const double time = inCycle(seconds + phase_, period_);
    const auto leg = std::prev(std::ranges::upper_bound(legs_, time, {}, &Leg::begins));
    const double restarts = restarts_ && period_ > 0 ? std::floor((seconds + phase_) / period_) : 0;
    const double travelled = time - leg->begins - wait_;
    if (travelled < 0) {
        const bool first = leg == legs_.begin();
        const Leg& last = first ? legs_.back() : *std::prev(leg);
        return {leg->from, last.facing, time - last.turned + (first ? period_ : 0), restarts};
    }
    const double share = leg->travel > 0 ? std::min(travelled / leg->travel, 1.0) : 1;
    return {lerp(leg->from, leg->to, share), leg->facing, time - leg->turned, restarts};
}

std::vector<Box> Track::coverOf(const Box& box) const {
    constexpr double waste = 16;
    constexpr double mostParts = 32;
    std::vector<Box> cover;
    for (const Leg& leg : legs_) {
        const Vec2 span = leg.to - leg.from;
        const double parts =
            std::clamp(std::ceil(std::min(std::abs(span.x), std::abs(span.y)) / waste), 1.0, mostParts);
        for (int part = 0; part < parts; ++part) {
            cover.push_back(box.moved(lerp(leg.from, leg.to, part / parts))
                                .united(box.moved(lerp(leg.from, leg.to, (part + 1) / parts))));
        }
    }
    return cover;
}

Box Track::extentOf(const Box& box) const {
    Box extent = box;
    for (const Leg& leg : legs_) {
        extent = extent.united(box.moved(leg.to));
    }
    return extent;
}

} // namespace leapwright
