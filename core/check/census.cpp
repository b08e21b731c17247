#include "core/check/census.hpp"

#include "core/elements/kind.hpp"
#include "core/elements/rule.hpp"

namespace leapwright {
namespace {

void noteAssumption(Census& census, const Object& object, const Assumption& assumption) {
    using enum Assumption::Type;
    switch (assumption.type) {
    case Pickup:
        census.targets.push_back({object.id, object.kind, assumption.box.centre()});
        break;
    case Goal:
        census.goals.push_back(object);
        census.needsAllCoins = census.needsAllCoins && assumption.needsAllCoins;
        break;
    case Flings:
        census.fastestBoost = std::max(census.fastestBoost, std::abs(assumption.velocity.x));
        census.isFirm = census.isFirm && assumption.velocity.x == 0;
        census.longestLock = std::max(census.longestLock, assumption.seconds);
        break;
    case Swims:
    case Climbs:
        census.hasWaysDown = true;
        break;
    case Kills:
        break;
    case MayKill:
    case Switches:
    case Carries:
    case Teleports:
    case Revives:
        census.longestPeriod = std::max(census.longestPeriod, assumption.seconds);
        census.isPlain = false;
        break;
    }
}

} // namespace

Census takeCensus(const World& world, const Meter& meter) {
    Census census;
    std::vector<Piece> pieces;
    std::vector<Assumption> assumptions;
    forEachThing(world, [&](const Object& object) {
        if (meter.isCancelled()) {
            return;
        }
        const Kind* kind = findKind(object.kind);
        if (kind == nullptr && world.level().findUserKind(object.kind) == nullptr) {
            census.stranger = object.id;
        }
        if (kind == nullptr || kind->build == nullptr) {
            return;
        }
        pieces.clear();
        assumptions.clear();
        kind->build(object, pieces);
        for (const Piece& piece : pieces) {
            census.fastestBelt = std::max<double>(census.fastestBelt, std::abs(piece.footing.belt));
            census.isFirm = census.isFirm && piece.footing == Footing{};
            census.hasWaysDown = census.hasWaysDown || piece.body == Body::DropThrough;
            if (piece.rule) {
                piece.rule->assume(piece, assumptions);
            }
        }
        for (const Assumption& assumption : assumptions) {
            noteAssumption(census, object, assumption);
        }
    });
    if (!std::ranges::is_sorted(census.targets, {}, &Target::id)) {
        std::ranges::sort(census.targets, {}, &Target::id);
    }
    return census;
}

} // namespace leapwright
