#include "core/pack/pack_progress.hpp"

#include "core/formats/limits.hpp"
#include "core/formats/native/replay_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>
#include <ranges>

namespace leapwright {
namespace {

Value runToValue(const TimedRun& run) {
    return Record{{"fingerprint", fmt::format("{:016x}", run.fingerprint)},
                  {"ticks", run.ticks},
                  {"tick_rate", run.tickRate},
                  {"splits", List(run.splits.begin(), run.splits.end())},
                  {"inputs", inputsOf(run.replay)}};
}

/// Reads what it can and remembers whether anything was amiss.
class ProgressReader {
public:
    bool intact() const { return intact_; }

    PackProgress progress(const Value& value) {
        PackProgress progress;
        expect(value.record()["levels"].isRecord());
        for (const Field& level : value.record()["levels"].record()) {
            const Record& fields = level.value.record();
            LevelResult& result = progress.levels[level.name];
            result.coins = count(fields["coins"]);
            if (!fields["best"].isNull()) {
                result.best = run(fields["best"].record());
            }
        }
        for (const Value& leg : list(value.record()["speedrun"])) {
            progress.speedrun.push_back(run(leg.record()));
        }
        return progress;
    }

private:
    bool expect(bool condition) {
        intact_ = intact_ && condition;
        return condition;
    }

    int count(const Value& value) {
        const double number = value.number(-1);
        return expect(number >= 0 && number <= 1e9 && number == std::floor(number)) ? static_cast<int>(number) : 0;
    }

    const List& list(const Value& value) {
        expect(value.isList());
        return value.list();
    }

    TimedRun run(const Record& fields) {
        TimedRun run{.ticks = count(fields["ticks"]), .tickRate = count(fields["tick_rate"])};
        const std::string& digits = fields["fingerprint"].text();
        expect(std::from_chars(digits.data(), digits.data() + digits.size(), run.fingerprint, 16).ec == std::errc{});
        for (const Value& split : list(fields["splits"])) {
            run.splits.push_back(count(split));
        }
        for (const Value& hold : list(fields["inputs"])) {
            const List& pair = hold.list();
            const auto keys = pair.size() == 2 && pair[1].isText() ? keysOf(pair[1].text()) : std::nullopt;
            if (expect(keys.has_value())) {
                run.replay.add(*keys, count(pair[0]));
            }
        }
        expect(run.tickRate > 0 && run.replay.ticks() <= std::min(run.ticks, limits::replayTicks));
        return run;
    }

    bool intact_ = true;
};

} // namespace

void PackProgress::absorb(const PackProgress& newer) {
    for (const auto& [key, result] : newer.levels) {
        LevelResult& kept = levels[key];
        kept.coins = std::max(kept.coins, result.coins);
        if (result.best) {
            const TimedRun* standing = bestFor(key, result.best->fingerprint);
            if (standing == nullptr || result.best->ticks < standing->ticks) {
                kept.best = result.best;
            }
        }
    }
    const bool comparable =
        std::ranges::equal(speedrun, newer.speedrun, {}, &TimedRun::fingerprint, &TimedRun::fingerprint);
    if (!newer.speedrun.empty() && (!comparable || totalSeconds(newer.speedrun) < totalSeconds(speedrun))) {
        speedrun = newer.speedrun;
    }
}

const TimedRun* PackProgress::bestFor(const std::string& key, std::uint64_t fingerprint) const {
    const auto found = levels.find(key);
    const bool stands = found != levels.end() && found->second.best && found->second.best->fingerprint == fingerprint;
    return stands ? &*found->second.best : nullptr;
}

std::span<const TimedRun> PackProgress::speedrunFor(std::span<const std::uint64_t> fingerprints) const {
    return std::ranges::equal(speedrun, fingerprints, {}, &TimedRun::fingerprint) ? std::span(speedrun)
                                                                                  : std::span<const TimedRun>();
}

double totalSeconds(std::span<const TimedRun> legs) {
    return std::accumulate(legs.begin(), legs.end(), 0.0,
                           [](double sum, const TimedRun& leg) { return sum + leg.seconds(); });
}

Value progressToValue(const PackProgress& progress) {
    std::vector<Field> levels;
    for (const auto& [key, result] : progress.levels) {
        levels.push_back(
            {key, Record{{"coins", result.coins}, {"best", result.best ? runToValue(*result.best) : Value()}}});
    }
    auto legs = progress.speedrun | std::views::transform(runToValue) | std::ranges::to<List>();
    return Record{{"levels", Record(std::move(levels))}, {"speedrun", std::move(legs)}};
}

std::optional<PackProgress> progressFromValue(const Value& value) {
    ProgressReader reader;
    PackProgress progress = reader.progress(value);
    return reader.intact() ? std::optional(std::move(progress)) : std::nullopt;
}

} // namespace leapwright
