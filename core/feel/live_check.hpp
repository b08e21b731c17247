#pragma once

#include "core/check/analysis.hpp"
#include "core/feel/ghost.hpp"
#include "core/feel/latest_job.hpp"
#include "core/feel/marks.hpp"

#include <array>
#include <deque>

namespace leapwright {

/// The tuning values whose safe range is worked out.
inline constexpr std::array<std::string_view, 3> bandedValues{"speed", "jump", "gravity"};

struct RouteStudy {
    /// A tidy route, played.
    Ghost run;
    std::vector<JumpSlack> jumps;
};

RouteStudy studyRoute(const World& world, const Replay& route, Destination destination, const Budget& budget);

struct SafeRange {
    std::string_view valueName;
    Level basis;
    std::vector<SafeBand> bands;
    /// How many times a study's budget it was given. A range that is left largely open gets a second, longer try.
    int patience = 1;

    /// True if the level differs from the basis in this one value at most, and its slider is no longer.
    bool holdsFor(const Level& level) const;
};

/// What is known so far about one snapshot. Whatever is null has not been worked out.
struct Findings {
    enum class Stage : std::uint8_t { Checking, Studying, Done };

    /// As LiveCheck::submit returned it.
    std::uint64_t request = 0;
    Stage stage = Stage::Checking;
    std::shared_ptr<const World> world;
    std::shared_ptr<const Report> report;
    std::shared_ptr<const Marks> marks;
    /// Of the finish.
    std::shared_ptr<const RouteStudy> route;
    std::shared_ptr<const Replay> fastest;
    std::shared_ptr<const std::vector<Problem>> traps;
    /// In the order of bandedValues.
    std::array<std::shared_ptr<const SafeRange>, bandedValues.size()> ranges;
};

struct LiveCheckOptions {
    bool wantReach = false;
    /// The studies begin only once no snapshot has come for so long. So does the check itself, if the last was slower
    /// than this: in a drag it would never end, and only take a core from the picture.
    std::chrono::milliseconds pause{300};
    /// For the verdicts, and for each study.
    Budget checking;
    Budget studying{.seconds = 2};
    /// Keys that are said to finish the level, such as the designer's own run. They are tried first.
    std::optional<Route> finishedBy;
};

/// Checks the newest snapshot of a level on a thread of its own, which sleeps once all is known.
class LiveCheck {
public:
    /// `tell` is called on that thread, each time that more is known.
    explicit LiveCheck(std::function<void(const Findings&)> tell) : tell_(std::move(tell)) {}

    /// Returns at once, with a number that is higher than any before.
    std::uint64_t submit(Level level, LiveCheckOptions options = {});
    void cancel() { job_.cancel(); }

private:
    void run(Level level, const LiveCheckOptions& options, std::uint64_t request);
    Report leadsFor(const Level& level, const LiveCheckOptions& options) const;
    void study(const World& world, const Budget& budget, Findings& findings);

    std::function<void(const Findings&)> tell_;
    std::uint64_t requests_ = 0;
    /// Only the job's thread touches these.
    Findings earlier_;
    /// The last few levels that were left alone for a moment, as undo and the flip between two tunings come back to
    /// them.
    std::deque<std::pair<Level, std::shared_ptr<const Report>>> dweltOn_;
    Route lastFinish_;
    std::chrono::steady_clock::duration lastCheckTook_{};
    LatestJob job_;
};

} // namespace leapwright
