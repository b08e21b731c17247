#include "core/check/analysis.hpp"
#include "core/check/meter.hpp"
#include "core/movement/tuning_table.hpp"

namespace leapwright {
namespace {

/// Checks the finish at values of one row of the tuning.
class Sampler {
public:
    Sampler(const World& world, const TuningRow& row, const Budget& budget, const Report* earlier)
        : world_(world), row_(row), meter_(budget), finishable_{earlier != nullptr ? earlier->finish : Answer{}} {}

    void sample(double value) {
        if (samples_.contains(value) || meter_.isOver()) {
            return;
        }
        Tuning tuning = world_.tuning();
        row_.set(tuning, value);
        // One value that stays undecided must not use up the budget for all.
        Budget share = meter_.rest(16);
        Report report =
            check(world_.withTuning(tuning), {.budget = share, .finishOnly = true, .earlier = &finishable_});
        meter_.spend(report.steps + Meter::stepsBetweenLooks);
        samples_[value] = report.finish.verdict;
        if (report.finish.verdict == Verdict::Reachable) {
            finishable_ = std::move(report);
        }
    }

    /// Halves each gap between two verdicts that differ. False if none is left to halve.
    bool narrow(double precision) {
        std::vector<double> middles;
        for (auto low = samples_.begin(), high = std::next(low); high != samples_.end(); low = high++) {
            const double middle = std::round((low->first + high->first) / 2 / precision) * precision;
            if (low->second != high->second && middle > low->first && middle < high->first) {
                middles.push_back(middle);
            }
        }
        for (const double middle : middles) {
            sample(middle);
        }
        return !middles.empty() && !meter_.isOver();
    }

    std::vector<SafeBand> bands() const {
        std::vector<SafeBand> bands;
        for (const auto& [value, verdict] : samples_) {
            if (bands.empty() || bands.back().verdict != verdict) {
                bands.push_back({value, value, verdict});
            }
            bands.back().to = value;
        }
        return bands;
    }

private:
    const World& world_;
    const TuningRow& row_;
    Meter meter_;
    std::map<double, Verdict> samples_;
    /// Its routes often work at the next value too.
    Report finishable_;
};

} // namespace

std::vector<SafeBand> safeRange(const World& world, std::string_view valueName, double least, double most,
                                double precision, const Budget& budget, const Report* earlier) {
    const TuningRow* row = findTuningRow(valueName);
    if (row == nullptr || !row->property.initial.isNumber()) {
        return {};
    }
    Sampler sampler(world, *row, budget, earlier);
    sampler.sample(std::clamp(row->get(world.tuning()).number(), least, most));
    constexpr int gaps = 8;
    for (int i = gaps; i >= 0; --i) {
        const double value = std::round((least + (most - least) * i / gaps) / precision) * precision;
        sampler.sample(std::clamp(value, least, most));
    }
    while (sampler.narrow(precision)) {
    }
    return sampler.bands();
}

} // namespace leapwright
