#include "core/elements/properties.hpp"
#include "core/elements/rule.hpp"
#include "core/elements/track.hpp"

namespace leapwright {
namespace {

class LiftRule final : public Rule {
public:
    explicit LiftRule(const Object& object)
        : box_(uprightBoxOf(object)), track_(object),
          body_(valueOf(object, "one_way").flag() ? Body::OneWay : Body::Solid) {}

    Box extent() const { return track_.extentOf(box_); }

    std::optional<Surface> surfaceAt(const Piece& /*piece*/, const Moment& moment) const override {
        const Track::Place now = track_.at(moment.seconds());
        const Track::Place before = track_.at(moment.tickBefore().seconds());
        const Vec2 motion = now.restarts == before.restarts ? now.offset - before.offset : Vec2{};
        return Surface{.box = box_.moved(now.offset), .motion = motion, .body = body_, .fixed = false};
    }

    void assume(const Piece& /*piece*/, std::vector<Assumption>& assumptions) const override {
        for (const Box& box : track_.coverOf(box_)) {
            assumptions.push_back({.type = Assumption::Type::Carries,
                                   .box = box,
                                   .body = body_,
                                   .speed = track_.speed(),
                                   .seconds = track_.period()});
        }
    }

private:
    Box box_;
    Track track_;
    Body body_;
};

} // namespace

Kind liftKind() {
    std::vector<Property> properties = Track::properties({128, 0}, 80, 0.5);
    properties.push_back(
        flagProperty("one_way", "One-way", false, "It only holds the player up, and never pushes or crushes."));
    return {.name = "lift",
            .title = "Moving platform",
            .group = "On the clock",
            .help = "A solid box on a path. It carries, pushes and crushes.",
            .size = {64, 16},
            .properties = std::move(properties),
            .build =
                [](const Object& object, std::vector<Piece>& pieces) {
                    const auto rule = std::make_shared<LiftRule>(object);
                    pieces.push_back({.id = object.id, .extent = rule->extent(), .rule = rule});
                },
            .appear = Track::appear};
}

} // namespace leapwright
