#include "game/play/playthrough.hpp"

#include "core/formats/native/replay_file.hpp"

#include <algorithm>

namespace leapwright {

std::optional<double> Speedrun::leadAfter(std::size_t count) const {
    const auto mine = std::span(legs).first(count);
    const auto former = std::span(formerBest).first(std::min(count, formerBest.size()));
    if (count == 0 || !std::ranges::equal(mine, former, {}, &TimedRun::fingerprint, &TimedRun::fingerprint)) {
        return std::nullopt;
    }
    return totalSeconds(mine) - totalSeconds(former);
}

Playthrough::Playthrough(LevelView* view) : view_(view), session_(view, view) {
    session_.setBannersVisible(false);
    connect(&session_, &PlaySession::started, this, &Playthrough::beginAttempt);
    connect(&session_, &PlaySession::happened, this, &Playthrough::takeSplit);
    connect(&session_, &PlaySession::finished, this, &Playthrough::finish);
    connect(&session_, &PlaySession::ticked, this, [this] {
        ++ticksInLevel_;
        race_.assisted = race_.assisted || settings_.isAssisted();
        if (speedrun_) {
            speedrun_->assisted = speedrun_->assisted || race_.assisted;
        }
    });
}

void Playthrough::configure(const GameSettings& settings) {
    const bool sightChanged = settings.sightPercent != settings_.sightPercent;
    settings_ = settings;
    race_.showsTimer = settings.timer;
    race_.showsGhost = settings.ghost;
    PlaySettings play = settings.play;
    play.muted = play.muted || !isPlaying();
    session_.setSettings(play);
    session_.setSpeed(isPlaying() ? settings.speedPercent / 100.0 : 1);
    session_.setHudVisible(isPlaying());
    if (sightChanged && isPlaying()) {
        session_.setWorld(assistedWorld());
    }
}

Result<> Playthrough::play(Campaign& campaign, std::size_t level) {
    return enter(campaign, level, std::nullopt);
}

Result<> Playthrough::beginSpeedrun(Campaign& campaign) {
    return enter(campaign, 0, Speedrun{.formerBest = campaign.progress().speedrun});
}

Result<> Playthrough::playNext() {
    return enter(*campaign_, level_ + 1, speedrun_);
}

Result<> Playthrough::enter(Campaign& campaign, std::size_t level, std::optional<Speedrun> speedrun) {
    const PackEntry& entry = campaign.pack().levels[level];
    return loadPackLevel(campaign.pack(), entry).transform([&](LoadedLevel loaded) {
        campaign_ = &campaign;
        level_ = level;
        levelName_ = nameOf(loaded.level, entry);
        world_.emplace(std::move(loaded.level));
        fingerprint_ = fingerprintOf(*world_);
        speedrun_ = std::move(speedrun);
        ticksInLevel_ = 0;
        configure(settings_);
        view_->removeOverlay(&race_);
        view_->addOverlay(&race_, LevelView::hudDepth - 1);
        session_.start(assistedWorld());
    });
}

void Playthrough::demonstrate(const Campaign& campaign) {
    campaign_ = nullptr;
    speedrun_.reset();
    view_->removeOverlay(&race_);
    configure(settings_);
    const PackEntry& entry = campaign.pack().levels.front();
    World world(loadPackLevel(campaign.pack(), entry).value_or(LoadedLevel{}).level);
    Replay replay;
    if (!settings_.play.reducedMotion) {
        replay = loadReplay(replayFileOf(entry.file)).value_or(Replay{});
    }
    session_.watch(std::move(world), std::move(replay));
}

void Playthrough::beginAttempt() {
    if (!isPlaying()) {
        return;
    }
    const TimedRun* best = campaign_->progress().bestFor(campaign_->keyOf(level_), fingerprint_);
    best_ = best != nullptr ? std::optional(*best) : std::nullopt;
    splits_ = {};
    race_.prepare(*world_, campaign_->size() > 1 ? QString("%1 · %2").arg(level_ + 1).arg(levelName_) : levelName_,
                  best);
    race_.assisted = settings_.isAssisted();
    race_.showsKeys = campaign_->finishedCount() == 0;
    race_.hideLead();
    race_.secondsBefore.reset();
    // Going back into a level after its finish leaves the speedrun.
    if (speedrun_ && speedrun_->legs.size() > level_) {
        speedrun_.reset();
    }
    if (speedrun_) {
        race_.secondsBefore =
            totalSeconds(speedrun_->legs) + static_cast<double>(ticksInLevel_) / world_->tuning().tickRate;
        if (const auto lead = speedrun_->leadAfter(level_); lead && ticksInLevel_ == 0) {
            race_.showLead(*lead);
        }
    }
}

void Playthrough::takeSplit(const Event& event) {
    const std::int64_t tick = session_.run().ticks;
    if (isPlaying() && splits_.note(event, tick) && best_ && splits_.splits().size() <= best_->splits.size()) {
        race_.showLead(static_cast<double>(tick - best_->splits[splits_.splits().size() - 1]) / best_->tickRate);
    }
}

void Playthrough::finish(const RunState& run) {
    if (!isPlaying()) {
        return;
    }
    outcome_ = {.run = {fingerprint_, run.ticks, splits_.splits(), session_.replay(), world_->tuning().tickRate},
                .formerBest = best_,
                .coins = run.progress->coins(),
                .coinsInLevel = world_->coinCount(),
                .deaths = run.deaths,
                .assisted = race_.assisted};
    const bool counts = !outcome_.assisted && run.ticks <= limits::replayTicks;
    PackProgress gained;
    gained.levels[campaign_->keyOf(level_)] = {outcome_.coins, counts ? std::optional(outcome_.run) : std::nullopt};
    if (speedrun_) {
        speedrun_->legs.push_back(outcome_.run);
        speedrun_->legs.back().ticks = ticksInLevel_;
        speedrun_->names.append(levelName_);
        speedrun_->assisted = speedrun_->assisted || !counts;
        if (!hasNext() && !speedrun_->assisted) {
            gained.speedrun = speedrun_->legs;
        }
    }
    outcome_.saved = campaign_->store().add(gained);
    emit finished();
}

} // namespace leapwright
