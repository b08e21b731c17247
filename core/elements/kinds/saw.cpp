#include "core/elements/hazard.hpp"
#include "core/elements/track.hpp"

namespace leapwright {
namespace {

class SawRule final : public Rule {
public:
    explicit SawRule(const Object& object) : box_(deadlyPartOf(object)), track_(object) {}

    void act(const Piece& piece, Encounter& encounter) const override {
        const Track::Place now = track_.at(encounter.moment.seconds());
        const Track::Place before = track_.at(encounter.moment.tickBefore().seconds());
        const Vec2 motion = now.offset - before.offset;
        const bool couldSkip = now.restarts == before.restarts && (std::abs(motion.x) > encounter.physics.playerWidth ||
                                                                   std::abs(motion.y) > encounter.physics.playerHeight);
        if (encounter.touches(box_.moved(now.offset).united(box_.moved(couldSkip ? before.offset : now.offset)))) {
            encounter.kill(piece, "saw");
        }
    }

    void assume(const Piece& piece, std::vector<Assumption>& assumptions) const override {
        assumptions.push_back({.type = Assumption::Type::MayKill, .box = piece.extent, .seconds = track_.period()});
    }

private:
    Box box_;
    Track track_;
};

} // namespace

Kind sawKind() {
    std::vector<Property> properties = Track::properties({128, 0}, 80, 0);
    properties.push_back(lenienceProperty(4));
    return {.name = "saw",
            .title = "Saw",
            .group = "On the clock",
            .help = "A hazard on a path.",
            .size = {32, 32},
            .properties = std::move(properties),
            .build =
                [](const Object& object, std::vector<Piece>& pieces) {
                    pieces.push_back({.id = object.id,
                                      .extent = Track(object).extentOf(uprightBoxOf(object)),
                                      .rule = std::make_shared<SawRule>(object)});
                },
            .appear = Track::appear};
}

} // namespace leapwright
