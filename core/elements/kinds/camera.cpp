#include "core/elements/track.hpp"
#include "core/elements/watcher.hpp"

namespace leapwright {
namespace {

class CameraRule final : public WatcherRule {
public:
    explicit CameraRule(const Object& object)
        : WatcherRule(object, "camera", 15), eye_(object.box.centre()), angle_(numberOf(object, "angle")),
          sweep_(numberOf(object, "sweep")), turn_(numberOf(object, "turn_time")), wait_(numberOf(object, "wait")),
          phase_(numberOf(object, "phase")), returns_(valueOf(object, "mode").text() != "loop") {}

    Sight sightAt(const Moment& moment) const override {
        const double time = inCycle(moment.seconds() + phase_, period());
        const auto turnedAfter = [&](double begins) { return std::clamp((time - begins) / turn_, 0.0, 1.0); };
        return sightFrom(eye_, angle_ + sweep_ * (turnedAfter(wait_) - turnedAfter(2 * wait_ + turn_)));
    }

    double period() const override { return (wait_ + turn_) * (returns_ ? 2 : 1); }
    Box extent() const { return Box::around(eye_, {reach(), reach()}); }

private:
    Vec2 eye_;
    double angle_;
    double sweep_;
    double turn_;
    double wait_;
    double phase_;
    bool returns_;
};

} // namespace

Kind cameraKind() {
    std::vector<Property> properties{
        numberProperty("angle", "Angle", 45, "°", -360, 360, "Where it first looks: 0 is right and 90 down."),
        numberProperty("sweep", "Sweep", 90, "°", -360, 360, "How far it turns, clockwise; 0 keeps it still."),
        numberProperty("turn_time", "Turning time", 2, "s", 0.02, 3600, "How long one sweep takes."),
        numberProperty("wait", "Wait", 1, "s", 0, 3600, "How long it rests before each sweep."),
        phaseProperty(),
        choiceProperty("mode", "Mode", {"back_and_forth", "loop"},
                       "It sweeps back, or begins again at its first angle; a sweep of 360 that loops spins.")};
    addSightProperties(properties, 400, 23);
    return {.name = "camera",
            .title = "Camera",
            .group = "Danger",
            .help = "Sweeps a cone of sight that solids cut off. Being seen loses.",
            .isPoint = true,
            .size = {24, 24},
            .properties = std::move(properties),
            .build =
                [](const Object& object, std::vector<Piece>& pieces) {
                    const auto rule = std::make_shared<CameraRule>(object);
                    pieces.push_back({.id = object.id, .extent = rule->extent(), .rule = rule});
                },
            .appear =
                [](const Object& object, const Moment& moment) {
                    return Appearance{.box = object.box, .sight = CameraRule(object).sightAt(moment)};
                }};
}

} // namespace leapwright
