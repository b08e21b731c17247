#pragma once

#include "core/check/bound/coverage.hpp"
#include "core/check/bound/flight.hpp"
#include "core/check/bound/shade.hpp"

namespace leapwright {

/// Follows each launch once, turning what its flights come to into links and further launches.
class GraphBuilder final : FlightListener {
public:
    GraphBuilder(const World& world, const Census& census, const KeyRing& keys, Meter& meter, BoundOptions options);

    Bound build();

private:
    /// A launch from a row, or from beside a wall, with the range that is fixed: the row's y or the wall's x.
    using Line = std::pair<Launch, Range>;
    struct Contacts {
        std::vector<Range> ranges;
        Range ticks;
    };
    /// A launch from all of one thing: a box, or a slope's.
    using Whole = std::tuple<Launch, Range, Range, int>;

    void reach(const Launch& launch, const Patch& where, int tick) override;
    void touch(const Zone& zone, const Patch& where, const Stride& stride, int tick) override;
    void touch(const Surface& slope, const Patch& where, const Stride& stride, int tick) override;
    void pass(Cloud& cloud, int tick) override;
    void mayDie() override { bound_.nodes[current_].mayDie = true; }

    void noteContact(const Line& line, Range range, int tick);
    void settleContacts();
    void settleFloor(const Line& line, Range range, Range ticks);
    void settleLine(const Line& line, Range range, Range ticks, std::optional<NodeIndex>& fresh);

    NodeIndex targetOf(const Zone& zone);
    NodeIndex exitOf(const Zone& portal, const Stride& stride);
    NodeIndex launchFrom(const Launch& launch, const Patch& area, std::optional<ObjectId> object = {});
    Patch arrivalIn(const Box& box);
    NodeIndex addNode(const Launch& launch, Cloud from);
    void link(NodeIndex to, const Patch& contact, Range ticks);

    const World& world_;
    Meter& meter_;
    BoundOptions options_;
    double rowHeight_;
    Launcher launcher_;
    Scenery scenery_;

    Bound bound_;
    /// For each node that is still to be followed, where it begins.
    std::vector<Cloud> origins_;
    NodeIndex current_ = 0;
    std::size_t bytes_ = 0;

    std::map<Line, Contacts> contacts_;
    std::map<Line, Coverage> covered_;
    std::map<Line, std::vector<std::pair<Range, NodeIndex>>> floors_;
    std::map<Whole, NodeIndex> wholes_;
    /// For each portal and haste, the launch out of it that rises fastest.
    std::map<std::pair<ObjectId, Haste>, NodeIndex> exits_;
    Shade shade_;
};

} // namespace leapwright
