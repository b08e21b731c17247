#include "core/elements/properties.hpp"
#include "core/elements/rule.hpp"

namespace leapwright {
namespace {

class CrumblingRule final : public Rule {
public:
    explicit CrumblingRule(const Object& object)
        : delay_(numberOf(object, "delay")), away_(numberOf(object, "returns_after")) {}

    /// Seconds since it was stepped on, unless it is whole again.
    std::optional<double> sinceStep(ObjectId id, const Moment& moment) const {
        const Progress::Mark* mark = moment.markOf(id);
        const double since = mark != nullptr ? (moment.clock - static_cast<double>(mark->clock)) / moment.tickRate : 0;
        return mark == nullptr || (away_ > 0 && since > delay_ + away_) ? std::nullopt : std::optional(since);
    }

    bool isThere(ObjectId id, const Moment& moment) const { return sinceStep(id, moment).value_or(0) <= delay_; }

    std::optional<Surface> surfaceAt(const Piece& piece, const Moment& moment) const override {
        return isThere(piece.id, moment) ? std::optional(Surface{.box = piece.extent, .fixed = false}) : std::nullopt;
    }

    void act(const Piece& piece, Encounter& encounter) const override {
        const Moment& now = encounter.moment;
        if (!sinceStep(piece.id, now)) {
            if (encounter.standsOn(piece.extent)) {
                encounter.mark({piece.id, encounter.clock()});
                encounter.use(piece, "crumbling");
            }
        } else if (!sinceStep(piece.id, {now.clock + 1, now.tickRate, now.progress}) &&
                   encounter.touches(piece.extent)) {
            // It does not come back around the player.
            encounter.mark({piece.id, now.markOf(piece.id)->clock + 1});
        }
    }

    void assume(const Piece& piece, std::vector<Assumption>& assumptions) const override {
        assumptions.push_back({.type = Assumption::Type::Switches, .box = piece.extent, .seconds = delay_ + away_});
    }

private:
    double delay_;
    double away_;
};

} // namespace

Kind crumblingKind() {
    return {.name = "crumbling",
            .title = "Crumbling block",
            .group = "Ground",
            .help = "A solid box that gives way soon after it is stood on.",
            .size = {32, 16},
            .properties = {numberProperty("delay", "Holds for", 0.5, "s", 0, 60, "How long it lasts once stood on."),
                           numberProperty("returns_after", "Returns after", 2, "s", 0, 3600,
                                          "How long it stays away; 0 is until the player dies.")},
            .build =
                [](const Object& object, std::vector<Piece>& pieces) {
                    pieces.push_back(pieceOf(object, Body::None, std::make_shared<CrumblingRule>(object)));
                },
            .appear =
                [](const Object& object, const Moment& moment) {
                    const CrumblingRule rule(object);
                    return Appearance{.box = object.box,
                                      .present = rule.isThere(object.id, moment),
                                      .sinceUsed = rule.sinceStep(object.id, moment)};
                }};
}

} // namespace leapwright
