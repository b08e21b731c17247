#include "core/elements/properties.hpp"
#include "core/elements/rule.hpp"
#include "core/elements/track.hpp"

namespace leapwright {
namespace {

constexpr double slowPeriod = 256.0 / 60;
constexpr double fastPeriod = 8.0 / 60;

class TimedBlockRule final : public Rule {
public:
    explicit TimedBlockRule(const Object& object)
        : period_(numberOf(object, "period")), duty_(numberOf(object, "duty")),
          phase_(numberOf(object, "phase") + (valueOf(object, "colour").text() == "blue" ? period_ / 2 : 0)),
          lenience_(static_cast<float>(numberOf(object, "lenience"))) {}

    bool isOn(const Moment& moment) const {
        // A switch that falls on a tick must not land on either side of it by a rounding error.
        constexpr double hair = 1e-7;
        return inCycle(moment.seconds() + phase_ + hair, period_) < duty_ * period_;
    }

    std::optional<Surface> surfaceAt(const Piece& piece, const Moment& moment) const override {
        return isOn(moment) ? std::optional(Surface{.box = piece.extent, .fixed = false, .lenience = lenience_})
                            : std::nullopt;
    }

    void assume(const Piece& piece, std::vector<Assumption>& assumptions) const override {
        assumptions.push_back(
            {.type = Assumption::Type::Switches, .box = piece.extent, .seconds = period_, .lenience = lenience_});
        assumptions.push_back({.type = Assumption::Type::MayKill, .box = piece.extent, .seconds = period_});
    }

private:
    double period_;
    double duty_;
    double phase_;
    float lenience_;
};

} // namespace

Kind timedBlockKind() {
    return {
        .name = "timed_block",
        .title = "Timed block",
        .group = "On the clock",
        .help = "Solid for a part of each period. It kills only by closing well around the player.",
        .size = {48, 24},
        .properties = {choiceProperty("colour", "Colour", {"red", "blue", "purple"},
                                      "Blue runs half a period behind the others."),
                       numberProperty("period", "Period", slowPeriod, "s", 0.02, 3600,
                                      "The time from one closing to the next."),
                       numberProperty("duty", "Duty", 0.5, "×", 0, 1, "The share of the period for which it is solid."),
                       phaseProperty(),
                       numberProperty("lenience", "Lenience", 2, "px", 0, 16,
                                      "A player no deeper in than this is nudged out as it closes.")},
        .variants = {{"Red block", {{"colour", "red"}}},
                     {"Blue block", {{"colour", "blue"}}},
                     {"Purple block", {{"colour", "purple"}, {"period", fastPeriod}}}},
        .build =
            [](const Object& object, std::vector<Piece>& pieces) {
                pieces.push_back(pieceOf(object, Body::None, std::make_shared<TimedBlockRule>(object)));
            },
        .appear =
            [](const Object& object, const Moment& moment) {
                return Appearance{.box = object.box, .present = TimedBlockRule(object).isOn(moment)};
            }};
}

} // namespace leapwright
