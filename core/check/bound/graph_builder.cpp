#include "core/check/bound/graph_builder.hpp"

#include "core/check/bound/floors.hpp"
#include "core/check/bound/nudges.hpp"
#include "core/movement/obstacle.hpp"
#include "core/play/surroundings.hpp"

namespace leapwright {

GraphBuilder::GraphBuilder(const World& world, const Census& census, const KeyRing& keys, Meter& meter,
                           BoundOptions options)
    : world_(world), meter_(meter), options_(options),
      rowHeight_(std::min(options.fine ? 1.0 : 8.0, world.physics().halfSize.y)),
      launcher_(world.physics(), census, options.fine), scenery_(world, keys) {}

Bound GraphBuilder::build() {
    Flight flight(world_, launcher_, scenery_, *this, meter_, options_.fine ? Detail::Fine : Detail::Coarse);
    addNode({}, {Patch::at(freePlaceIn(world_, *world_.start()))});
    const auto hasRoom = [&] { return !meter_.isOver() && bytes_ < meter_.memoryBytes() / 4; };
    for (; current_ < bound_.nodes.size() && hasRoom(); ++current_) {
        const Launch launch = bound_.nodes[current_].launch;
        flight.fly(launch, std::move(origins_[current_]));
        settleContacts();
    }
    bound_.isComplete = hasRoom();
    bound_.missedKeys = scenery_.missedKeys;
    bound_.reach = shade_.boxes();
    return std::move(bound_);
}

void GraphBuilder::pass(Cloud& cloud, int /*tick*/) {
    for (std::size_t i = 0; i < cloud.size() && options_.wantReach; ++i) {
        shade_.add(cloud[i]);
    }
}

void GraphBuilder::reach(const Launch& launch, const Patch& where, int tick) {
    if (launch.isWall()) {
        // Rounding the top up ends a climb that gains ever less.
        const double grain = options_.fine ? 0.125 : 1;
        noteContact({launch, where.x}, {std::floor(where.y.lo / grain) * grain, where.y.hi}, tick);
    } else if (launch.type == Launch::Type::Floor || launch.type == Launch::Type::Drop) {
        noteContact({launch, where.y}, where.x, tick);
    } else {
        const auto [first, last] = rowsOf(where.y, rowHeight_);
        meter_.spend(last - first);
        for (std::int64_t row = first; row <= last; ++row) {
            const double top = static_cast<double>(row) * rowHeight_;
            noteContact({launch, {top, top + rowHeight_}}, where.x, tick);
        }
    }
}

void GraphBuilder::noteContact(const Line& line, Range range, int tick) {
    Contacts& contacts = contacts_.try_emplace(line, Contacts{{}, Range::at(tick)}).first->second;
    unite(contacts.ranges, range);
    contacts.ticks = contacts.ticks | Range::at(tick);
}

void GraphBuilder::settleContacts() {
    // The rows of one air move share a node; each wall and ceiling has its own.
    std::optional<NodeIndex> fresh;
    for (const auto& [line, contacts] : contacts_) {
        const Launch& launch = line.first;
        if (fresh && (bound_.nodes[*fresh].launch != launch || launch.isWall() || launch.type == Launch::Type::Drop)) {
            fresh.reset();
        }
        for (const Range range : contacts.ranges) {
            if (launch.type == Launch::Type::Floor) {
                settleFloor(line, range, contacts.ticks);
            } else {
                settleLine(line, range, contacts.ticks, fresh);
            }
        }
    }
    contacts_.clear();
}

void GraphBuilder::settleFloor(const Line& line, Range range, Range ticks) {
    auto& known = floors_[line];
    const auto from = [&](double x) {
        return std::ranges::lower_bound(known, x, {}, [](const auto& floor) { return floor.first.hi; });
    };
    if (const auto floor = from(range.hi); floor != known.end() && floor->first.contains(range)) {
        link(floor->second, {range, line.second}, ticks);
        return;
    }
    for (const Walk& walk : walksAt(scenery_, line.second.lo, range)) {
        auto floor = from(walk.x.hi);
        if (floor == known.end() || floor->first != walk.x) {
            const Launch launch{Launch::Type::Floor, walk.hasBelt ? Haste::utmost() : line.first.haste};
            floor = known.insert(floor, {walk.x, addNode(launch, {Patch{walk.x, line.second}})});
        }
        link(floor->second, {range & walk.x, line.second}, ticks);
    }
}

void GraphBuilder::settleLine(const Line& line, Range range, Range ticks, std::optional<NodeIndex>& fresh) {
    const auto patchOf = [&](Range part) {
        return line.first.isWall() ? Patch{line.second, part} : Patch{part, line.second};
    };
    covered_[line].cover(
        range, [&](NodeIndex node, Range part) { link(node, patchOf(part), ticks); },
        [&](Range part) {
            if (fresh) {
                origins_[*fresh].push_back(patchOf(part));
                bound_.nodes[*fresh].area = bound_.nodes[*fresh].area | patchOf(part);
            } else {
                fresh = addNode(line.first, {patchOf(part)});
            }
            bytes_ += 4 * sizeof(Patch);
            link(*fresh, patchOf(part), ticks);
            return *fresh;
        });
}

void GraphBuilder::touch(const Zone& zone, const Patch& where, const Stride& stride, int tick) {
    using enum Assumption::Type;
    const Assumption& assumption = zone.assumption;
    const auto linkTo = [&](NodeIndex node) { link(node, where, Range::at(tick)); };
    switch (assumption.type) {
    case Pickup:
        if (takes(world_.physics(), where, zone)) {
            linkTo(targetOf(zone));
        }
        break;
    case Goal:
        linkTo(targetOf(zone));
        break;
    case Kills:
    case MayKill:
        mayDie();
        break;
    case Carries:
        bound_.nodes[current_].mayDie |= !isOneWay(assumption.body);
        linkTo(launchFrom({Launch::Type::Ride, stride.haste}, zone.area));
        break;
    case Swims:
    case Climbs:
        linkTo(launchFrom({Launch::Type::Swim, stride.haste}, zone.area));
        break;
    case Flings:
        linkTo(launchFrom({Launch::Type::Fling, stride.haste, 0, 0, assumption.velocity.x, assumption.velocity.y},
                          zone.area, zone.id));
        break;
    case Teleports:
        if (world_.level().objects.find(*assumption.partner) != nullptr) {
            linkTo(exitOf(zone, stride));
        }
        break;
    case Revives:
        linkTo(launchFrom({}, arrivalIn(assumption.box), zone.id));
        break;
    case Switches:
        break;
    }
}

void GraphBuilder::touch(const Surface& slope, const Patch& where, const Stride& stride, int tick) {
    const Vec2 halfSize = world_.physics().halfSize;
    const Patch area = Patch::around(slope.box, halfSize);
    const Launch launch{Launch::Type::Ride, stride.haste};
    const auto [whole, isNew] = wholes_.try_emplace({launch, area.x, area.y, static_cast<int>(slope.body)});
    if (isNew) {
        const double slices = std::clamp(std::ceil(slope.box.height / rowHeight_), 1.0, 32.0);
        Cloud footholds;
        for (int slice = 0; slice < slices; ++slice) {
            const Range x{area.x.lo + area.x.size() * slice / slices, area.x.lo + area.x.size() * (slice + 1) / slices};
            footholds.push_back(footholdOn(slope, halfSize, x.grown(skin)));
        }
        whole->second = addNode(launch, std::move(footholds));
    }
    link(whole->second, where, Range::at(tick));
}

NodeIndex GraphBuilder::targetOf(const Zone& zone) {
    const auto [target, isNew] = bound_.targets.try_emplace(zone.id);
    if (isNew) {
        target->second = addNode({Launch::Type::Target}, {zone.area});
        bound_.nodes.back().object = zone.id;
        bound_.nodes.back().isGoal = zone.assumption.type == Assumption::Type::Goal;
    }
    return target->second;
}

NodeIndex GraphBuilder::exitOf(const Zone& portal, const Stride& stride) {
    constexpr double grain = 16;
    const double rise = std::floor(std::min(stride.speedY.lo, 0.0) / grain) * grain;
    const auto [exit, isNew] = exits_.try_emplace({portal.id, stride.haste});
    if (isNew || rise < bound_.nodes[exit->second].launch.velocityY) {
        const Object& partner = *world_.level().objects.find(*portal.assumption.partner);
        exit->second = addNode({Launch::Type::Emerge, stride.haste, 0, 0, 0, rise}, {arrivalIn(uprightBoxOf(partner))});
        bound_.nodes.back().object = portal.id;
    }
    return exit->second;
}

NodeIndex GraphBuilder::launchFrom(const Launch& launch, const Patch& area, std::optional<ObjectId> object) {
    const auto [whole, isNew] = wholes_.try_emplace({launch, area.x, area.y, 0});
    if (isNew) {
        whole->second = addNode(launch, {area});
        bound_.nodes.back().object = object;
    }
    return whole->second;
}

Patch GraphBuilder::arrivalIn(const Box& box) {
    const Vec2 place = standingIn(box, world_.physics().halfSize);
    if (options_.wantReach) {
        shade_.add(Patch::at(place));
    }
    return Patch::at(freePlaceIn(world_, place));
}

NodeIndex GraphBuilder::addNode(const Launch& launch, Cloud from) {
    bytes_ += 2 * (sizeof(Bound::Node) + sizeof(Cloud) + sizeof(Whole));
    bound_.nodes.push_back({launch, hullOf(from)});
    origins_.push_back(std::move(from));
    return static_cast<NodeIndex>(bound_.nodes.size() - 1);
}

void GraphBuilder::link(NodeIndex to, const Patch& contact, Range ticks) {
    if (to == current_) {
        return;
    }
    std::vector<Bound::Link>& links = bound_.nodes[current_].links;
    const auto known = std::ranges::lower_bound(links, to, {}, &Bound::Link::to);
    if (known == links.end() || known->to != to) {
        bytes_ += 2 * sizeof(Bound::Link);
        links.insert(known, {to, contact, ticks});
    } else {
        known->contact = known->contact | contact;
        known->ticks = known->ticks | ticks;
    }
}

} // namespace leapwright
