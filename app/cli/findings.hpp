#pragma once

#include "app/cli/commands.hpp"
#include "core/check/analysis.hpp"

namespace leapwright::cli {

struct SafeRange {
    std::string name;
    std::vector<SafeBand> bands;
};

/// All that `check` learnt of one level.
struct Findings {
    std::filesystem::path file;
    /// Only in a file that holds several.
    std::string levelName;
    std::vector<std::string> warnings;
    int tickRate = 60;
    Report report;

    /// What --set put out of reach that could be reached before.
    bool finishBroken = false;
    std::vector<ObjectId> targetsBroken;

    std::vector<JumpSlack> slack;
    std::optional<Replay> fastest;
    std::vector<SafeRange> safeRanges;

    bool broken() const { return finishBroken || !targetsBroken.empty(); }
    ExitStatus status() const;
};

/// The safe ranges must name tuning values.
Result<Findings> examine(Level level, const Check& command);

std::string jsonOf(std::span<const Findings> all, const Check& command);
void printFindings(std::span<const Findings> all, const Check& command);

} // namespace leapwright::cli
