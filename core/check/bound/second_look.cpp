#include "core/check/bound/second_look.hpp"

#include "core/check/bound/flight.hpp"
#include "core/movement/obstacle.hpp"

namespace leapwright {
namespace {

/// Hears which links of one node its flights bear out.
class Witness final : public FlightListener {
public:
    Witness(const World& world, const Census& census, const Bound& bound)
        : bound_(bound), physics_(world.physics()),
          hasLeaps_(!census.isPlain || world.level().edges.sides == Edge::Wrap || physics_.canDash) {}

    void listenFor(std::vector<Bound::Link> links, const std::vector<Trajectory*>& flights) {
        unheard_ = std::move(links);
        farthestBy_.assign(1, 0);
        for (int tick = 0;
             tick <= std::ranges::max(unheard_, {}, [](const auto& link) { return link.ticks.hi; }).ticks.hi; ++tick) {
            double stride = 0;
            for (Trajectory* flight : flights) {
                // A jump in coyote time has its speeds that much later.
                stride = std::max(stride, flight->at(std::max(tick - physics_.coyoteTicks, 0)).stoppedX.farthest());
            }
            farthestBy_.push_back(farthestBy_.back() + stride + physics_.cornerForgiveness);
        }
    }

    bool hasHeard(NodeIndex node) const { return !std::ranges::contains(unheard_, node, &Bound::Link::to); }

    void reach(const Launch& launch, const Patch& where, int /*tick*/) override {
        confirm(where, [&](const Bound::Node& node) { return node.launch.type == launch.type; });
    }

    void touch(const Zone& zone, const Patch& where, const Stride& /*stride*/, int /*tick*/) override {
        using enum Launch::Type;
        if (zone.assumption.type == Assumption::Type::Pickup && !takes(physics_, where, zone)) {
            return;
        }
        // A portal's node lies at its partner, and a checkpoint's wherever there is room.
        std::erase_if(unheard_, [&](const Bound::Link& link) { return bound_.nodes[link.to].object == zone.id; });
        confirm(where, [](const Bound::Node& node) {
            return node.launch.type == Ride || node.launch.type == Swim || node.launch.type == Fling ||
                   (node.launch.type == Drop && node.object);
        });
    }

    void touch(const Surface& /*slope*/, const Patch& where, const Stride& /*stride*/, int /*tick*/) override {
        confirm(where, [](const Bound::Node& node) { return node.launch.type == Launch::Type::Ride; });
    }

    /// Keeps only what can still get to where, and by when, the bound made one of the links.
    void pass(Cloud& cloud, int tick) override {
        Range useful{coordinateLimit * 4, -coordinateLimit * 4};
        for (const Bound::Link& link : unheard_) {
            if (tick <= link.ticks.hi) {
                const double way = farthestBy_[static_cast<std::size_t>(link.ticks.hi)] - farthestBy_[tick] + 1;
                useful = useful | link.contact.x.grown(hasLeaps_ ? 4 * coordinateLimit : way);
            }
        }
        for (Patch& patch : cloud) {
            patch.x = patch.x & useful;
        }
        std::erase_if(cloud, [](const Patch& patch) { return patch.empty(); });
    }

    void mayDie() override {}

private:
    template <class Fits>
    void confirm(const Patch& where, Fits fits) {
        std::erase_if(unheard_, [&](const Bound::Link& link) {
            const Bound::Node& node = bound_.nodes[link.to];
            // Two checkpoints in one solid may share a node that is in neither.
            const bool liesApart = node.launch.type == Launch::Type::Drop && node.object;
            return fits(node) && (liesApart || node.area.grown(4 * skin).meets(where));
        });
    }

    const Bound& bound_;
    const Physics& physics_;
    /// Something can move the player sideways faster than its strides.
    bool hasLeaps_;
    std::vector<Bound::Link> unheard_;
    /// For each tick, the most that the player can have gone sideways.
    std::vector<double> farthestBy_;
};

} // namespace

std::optional<std::set<ObjectId>> refutedByInertia(const World& world, const Census& census, const Bound& bound,
                                                   std::vector<bool> visited, std::set<ObjectId> doubted,
                                                   Meter& meter) {
    visited.front() = true;
    std::vector<NodeIndex> ends;
    for (const ObjectId id : doubted) {
        ends.push_back(bound.targets.at(id));
    }
    const std::vector<bool> matters = bound.leadingTo(ends, visited);
    std::vector<NodeIndex> open;
    for (NodeIndex index = 0; index < bound.nodes.size(); ++index) {
        if (matters[index] && visited[index]) {
            open.push_back(index);
        }
    }

    KeyRing keys;
    for (const auto& [id, node] : bound.targets) {
        keys.insert(id);
    }
    Launcher launcher(world.physics(), census, true);
    Scenery scenery(world, keys);
    Witness witness(world, census, bound);
    Flight flight(world, launcher, scenery, witness, meter, Detail::ByVelocity);
    while (!open.empty() && !doubted.empty() && !meter.isOver()) {
        const Bound::Node& node = bound.nodes[open.back()];
        open.pop_back();
        if (node.launch.type == Launch::Type::Target) {
            doubted.erase(*node.object);
        }
        std::vector<Bound::Link> hoped;
        std::ranges::copy_if(node.links, std::back_inserter(hoped),
                             [&](const Bound::Link& link) { return matters[link.to] && !visited[link.to]; });
        if (hoped.empty()) {
            continue;
        }
        witness.listenFor(hoped, launcher.flightsOf(node.launch));
        flight.fly(node.launch, {node.area});
        for (const Bound::Link& link : hoped) {
            if (witness.hasHeard(link.to)) {
                visited[link.to] = true;
                open.push_back(link.to);
            }
        }
    }
    return meter.isOver() ? std::nullopt : std::optional(doubted);
}

} // namespace leapwright
