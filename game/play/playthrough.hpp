#pragma once

#include "game/play/campaign.hpp"
#include "game/play/game_settings.hpp"
#include "game/play/race_overlay.hpp"

namespace leapwright {

/// How a level ended.
struct Outcome {
    TimedRun run;
    /// The best before this one, if it had not lapsed.
    std::optional<TimedRun> formerBest;
    int coins = 0;
    int coinsInLevel = 0;
    int deaths = 0;
    bool assisted = false;
    Result<> saved;
};

/// A run through all the levels of a pack, with one clock.
struct Speedrun {
    std::vector<TimedRun> legs;
    QStringList names;
    /// The best before this one, whether or not it has lapsed.
    std::vector<TimedRun> formerBest;
    bool assisted = false;

    /// The seconds by which the first `count` legs are behind the best; nothing if the levels were not the same.
    std::optional<double> leadAfter(std::size_t count) const;
};

/// Plays a campaign's levels against the clock, and saves what comes of it.
class Playthrough : public QObject {
    Q_OBJECT

public:
    explicit Playthrough(LevelView* view);

    PlaySession& session() { return session_; }
    const RaceOverlay& race() const { return race_; }
    void configure(const GameSettings& settings);

    /// A level that cannot be opened changes nothing.
    Result<> play(Campaign& campaign, std::size_t level);
    Result<> beginSpeedrun(Campaign& campaign);
    /// Goes on to the following level, in a speedrun too.
    Result<> playNext();
    bool hasNext() const { return level_ + 1 < campaign_->size(); }
    /// Shows the campaign's first level in silence, played by its stored replay if it has one.
    void demonstrate(const Campaign& campaign);

    /// False during a demonstration.
    bool isPlaying() const { return campaign_ != nullptr; }
    std::size_t level() const { return level_; }
    const QString& levelName() const { return levelName_; }
    const Outcome& outcome() const { return outcome_; }
    const std::optional<Speedrun>& speedrun() const { return speedrun_; }

signals:
    /// The outcome is known.
    void finished();

private:
    Result<> enter(Campaign& campaign, std::size_t level, std::optional<Speedrun> speedrun);
    void beginAttempt();
    void takeSplit(const Event& event);
    void finish(const RunState& run);
    World assistedWorld() const { return world_->withSightScale(settings_.sightPercent / 100.0); }

    LevelView* view_;
    PlaySession session_;
    RaceOverlay race_{session_};
    GameSettings settings_;

    Campaign* campaign_ = nullptr;
    std::size_t level_ = 0;
    QString levelName_;
    std::optional<World> world_;
    std::uint64_t fingerprint_ = 0;
    std::optional<TimedRun> best_;
    SplitTaker splits_;
    /// Of every attempt at this level since it was entered.
    std::int64_t ticksInLevel_ = 0;
    Outcome outcome_;
    std::optional<Speedrun> speedrun_;
};

} // namespace leapwright
