#include "core/play/replay.hpp"

#include <boost/crc.hpp>
#include <boost/endian/conversion.hpp>
#include <boost/unordered/unordered_flat_set.hpp>

#include <bit>

namespace leapwright {
namespace {

/// In the order of the bits of Key.
constexpr std::string_view keyLetters = "LRJUDX";

} // namespace

void Replay::add(Keys keys, std::int64_t ticks) {
    if (ticks <= 0) {
        return;
    }
    if (holds.empty() || holds.back().keys != keys) {
        holds.push_back({0, keys});
    }
    holds.back().ticks += ticks;
}

void Replay::add(const Replay& other) {
    for (const Hold& hold : other.holds) {
        add(hold.keys, hold.ticks);
    }
}

std::int64_t Replay::ticks() const {
    std::int64_t total = 0;
    for (const Hold& hold : holds) {
        total += hold.ticks;
    }
    return total;
}

Replay Replay::head(std::int64_t ticks) const {
    Replay first;
    for (const Hold& hold : holds) {
        first.add(hold.keys, std::min(hold.ticks, ticks));
        ticks -= hold.ticks;
    }
    return first;
}

std::string lettersOf(Keys keys) {
    std::string letters;
    for (std::size_t bit = 0; bit < keyLetters.size(); ++bit) {
        if ((keys.bits >> bit & 1U) != 0) {
            letters += keyLetters[bit];
        }
    }
    return letters;
}

std::optional<Keys> keysOf(std::string_view letters) {
    unsigned bits = 0;
    for (const char letter : letters) {
        const std::size_t bit = keyLetters.find(letter);
        if (bit == std::string_view::npos) {
            return std::nullopt;
        }
        bits |= 1U << bit;
    }
    return Keys::fromBits(bits);
}

RunState playBack(const World& world, const Replay& replay) {
    return playBack(world, beginRun(world), replay, [](const RunState&) {});
}

std::uint64_t Simulation::hash() const {
    boost::crc_optimal<64, 0x42f0e1eba9ea3693, ~0ULL, ~0ULL, true, true> sum;
    const auto add = [&](auto value) {
        const auto bits = boost::endian::native_to_little(std::bit_cast<std::uint64_t>(value));
        sum.process_bytes(&bits, sizeof bits);
    };
    for (const Vec2 position : positions) {
        add(position.x);
        add(position.y);
    }
    std::ranges::for_each(collected, add);
    add(std::int64_t{deaths});
    add(finishedAt.value_or(0));
    return sum.checksum();
}

Simulation simulate(const World& world, const Replay& replay) {
    Simulation simulation;
    boost::unordered_flat_set<ObjectId> seen;
    Events events;
    const auto record = [&](const RunState& state) {
        simulation.positions.push_back(state.player.position);
        for (const Event& event : events) {
            const Progress::Mark* mark = event.type == EventType::Used ? state.progress->find(event.id) : nullptr;
            if (mark != nullptr && mark->effect != Progress::Effect::None && seen.insert(event.id).second) {
                simulation.collected.push_back(event.id);
            }
        }
        events.clear();
    };
    const RunState last = playBack(world, beginRun(world), replay, record, &events);
    simulation.deaths = last.deaths;
    if (last.status == RunStatus::Finished) {
        simulation.finishedAt = last.ticks;
    }
    return simulation;
}

} // namespace leapwright
