#include "core/elements/track.hpp"
#include "core/elements/watcher.hpp"

namespace leapwright {
namespace {

class GuardRule final : public WatcherRule {
public:
    explicit GuardRule(const Object& object)
        : WatcherRule(object, "guard", 22.5), eye_(object.box.centre()), track_(object) {}

    Sight sightAt(const Moment& moment) const override {
        constexpr double refocus = 0.2;
        const Track::Place place = track_.at(moment.seconds());
        return sightFrom(eye_ + place.offset, place.facing > 0 ? 0 : 180, std::min(place.sinceTurn / refocus, 1.0));
    }

    double period() const override { return track_.period(); }
    Box extent() const { return track_.extentOf(Box::around(eye_, {reach(), reach()})); }

private:
    Vec2 eye_;
    Track track_;
};

} // namespace

Kind guardKind() {
    std::vector<Property> properties = Track::properties({160, 0}, 80, 1);
    addSightProperties(properties, 200, 40);
    return {.name = "guard",
            .title = "Guard",
            .group = "Danger",
            .help = "Patrols a path, looking from its centre the way that it last walked. Being seen or touched loses.",
            .size = {30, 30},
            .properties = std::move(properties),
            .build =
                [](const Object& object, std::vector<Piece>& pieces) {
                    const auto rule = std::make_shared<GuardRule>(object);
                    pieces.push_back({.id = object.id, .extent = rule->extent(), .rule = rule});
                },
            .appear =
                [](const Object& object, const Moment& moment) {
                    Appearance appearance = Track::appear(object, moment);
                    appearance.sight = GuardRule(object).sightAt(moment);
                    return appearance;
                }};
}

} // namespace leapwright
