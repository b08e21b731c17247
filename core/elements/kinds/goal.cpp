#include "core/elements/properties.hpp"
#include "core/elements/rule.hpp"

namespace leapwright {
namespace {

class GoalRule final : public Rule {
public:
    explicit GoalRule(bool needsAllCoins) : needsAllCoins_(needsAllCoins) {}

    void act(const Piece& piece, Encounter& encounter) const override {
        if (encounter.touches(piece.extent)) {
            encounter.reachGoal(needsAllCoins_);
        }
    }

    void assume(const Piece& piece, std::vector<Assumption>& assumptions) const override {
        assumptions.push_back({.type = Assumption::Type::Goal, .box = piece.extent, .needsAllCoins = needsAllCoins_});
    }

private:
    bool needsAllCoins_;
};

} // namespace

Kind goalKind() {
    return {.name = "goal",
            .title = "Goal",
            .group = "Basics",
            .help = "Overlapping it finishes the level.",
            .size = {48, 64},
            .properties = {flagProperty("needs_all_coins", "Needs all coins", false,
                                        "It finishes the level only once every coin is taken.")},
            .build = [](const Object& object, std::vector<Piece>& pieces) {
                pieces.push_back(
                    pieceOf(object, Body::None, std::make_shared<GoalRule>(valueOf(object, "needs_all_coins").flag())));
            }};
}

} // namespace leapwright
