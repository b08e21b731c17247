#include "game/screens/result_tables.hpp"

#include "game/play/time_text.hpp"

namespace leapwright {
namespace {

/// Of a longer list, every so many are shown, and always the last.
std::vector<std::size_t> shownOf(std::size_t count, std::size_t most) {
    std::vector<std::size_t> shown;
    const std::size_t stride = (count + most - 1) / most;
    for (std::size_t i = count == 0 ? 0 : (count - 1) % stride; i < count; i += stride) {
        shown.push_back(i);
    }
    return shown;
}

TableRow timeRow(const QString& name, double seconds, std::optional<double> lead) {
    if (!lead) {
        return {name, clockText(seconds)};
    }
    return {name, clockText(seconds), leadText(*lead), *lead <= 0 ? Emphasis::Good : Emphasis::Bad};
}

} // namespace

MenuPage ResultTables::of(const Outcome& outcome, const QString& levelName) {
    const TimedRun& run = outcome.run;
    const TimedRun* best = outcome.formerBest && !outcome.assisted ? &*outcome.formerBest : nullptr;
    const auto seconds = [&](std::int64_t ticks) { return static_cast<double>(ticks) / run.tickRate; };
    MenuPage page{.id = "finish",
                  .heading = best != nullptr && run.ticks < best->ticks ? tr("New best time!") : tr("Well done!"),
                  .subheading = outcome.assisted ? tr("%1, with assists: no time is kept").arg(levelName) : levelName};
    for (const std::size_t i : shownOf(run.splits.size(), 6)) {
        const bool comparable = best != nullptr && i < best->splits.size();
        page.table.push_back(
            timeRow(tr("Split %1").arg(i + 1), seconds(run.splits[i]),
                    comparable ? std::optional(seconds(run.splits[i] - best->splits[i])) : std::nullopt));
    }
    page.table.push_back(timeRow(tr("Finish"), run.seconds(),
                                 best != nullptr ? std::optional(seconds(run.ticks - best->ticks)) : std::nullopt));
    if (outcome.coinsInLevel > 0) {
        page.table.push_back({tr("Coins"), QString("%1 / %2").arg(outcome.coins).arg(outcome.coinsInLevel),
                              outcome.coins == outcome.coinsInLevel ? tr("all") : QString(), Emphasis::Good});
    }
    page.table.push_back({tr("Deaths"), QString::number(outcome.deaths)});
    return page;
}

MenuPage ResultTables::of(const Speedrun& speedrun) {
    const std::size_t count = speedrun.legs.size();
    const bool comparable = !speedrun.assisted && speedrun.formerBest.size() == count;
    const bool isBest = comparable && speedrun.leadAfter(count).value_or(0) < 0;
    const QString total = clockText(totalSeconds(speedrun.legs));
    MenuPage page{.id = "speedrun",
                  .heading = isBest ? tr("New best run!") : tr("Run complete!"),
                  .subheading = speedrun.assisted ? tr("%1, with assists: no time is kept").arg(total) : total};
    for (const std::size_t i : shownOf(count, 16)) {
        page.table.push_back(timeRow(speedrun.names[static_cast<qsizetype>(i)],
                                     totalSeconds(std::span(speedrun.legs).first(i + 1)),
                                     comparable ? speedrun.leadAfter(i + 1) : std::nullopt));
    }
    return page;
}

} // namespace leapwright
