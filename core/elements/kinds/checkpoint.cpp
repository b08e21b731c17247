#include "core/elements/properties.hpp"
#include "core/elements/rule.hpp"

namespace leapwright {
namespace {

class CheckpointRule final : public Rule {
public:
    void act(const Piece& piece, Encounter& encounter) const override {
        if (encounter.touches(piece.extent)) {
            encounter.reachCheckpoint(piece);
        }
    }

    void assume(const Piece& piece, std::vector<Assumption>& assumptions) const override {
        assumptions.push_back({Assumption::Type::Revives, piece.extent});
    }
};

} // namespace

Kind checkpointKind() {
    return {.name = "checkpoint",
            .title = "Checkpoint",
            .group = "Progress",
            .help = "After a death the player stands here again, with everything as it was when it arrived.",
            .size = {32, 48},
            .build =
                [](const Object& object, std::vector<Piece>& pieces) {
                    static const auto rule = std::make_shared<CheckpointRule>();
                    pieces.push_back(pieceOf(object, Body::None, rule));
                },
            .appear =
                [](const Object& object, const Moment& moment) {
                    Appearance appearance{object.box};
                    if (const Progress::Mark* mark = moment.markOf(object.id)) {
                        appearance.sinceUsed = (moment.clock - static_cast<double>(mark->clock)) / moment.tickRate;
                    }
                    return appearance;
                }};
}

} // namespace leapwright
