#include "core/feel/terms.hpp"

#include "core/feel/proving_ground.hpp"
#include "core/movement/tuning_table.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>

namespace leapwright {
namespace {

constexpr double promisedPixels = 0.01;
/// Closer than promised, so that the figure also reads as typed when shown with two decimals.
constexpr double aimedPixels = 0.004;
constexpr std::int64_t mostSolverTicks = 1'500'000;

double withinRange(std::string_view name, double value) {
    const Property& property = findTuningRow(name)->property;
    return std::clamp(value, property.least, property.most);
}

class Solver {
public:
    Solver(Term term, double wanted, std::int64_t& ticksLeft) : term_(term), wanted_(wanted), ticksLeft_(ticksLeft) {}

    Solution attempt(const Tuning& tuning) {
        ProvingGround ground(tuning);
        const bool running = term_ == Term::RunningHeight || term_ == Term::Length;
        const JumpCurve curve = running ? ground.jump(ground.running(), Press::Held, runKeys(tuning, 1))
                                        : ground.jump(ground.standing(), Press::Held);
        ticksLeft_ -= ground.ticksSpent();
        if (term_ == Term::TimeToApex) {
            return {tuning, curve.ticksToApex / static_cast<double>(tuning.tickRate),
                    curve.landed && curve.ticksToApex == std::round(wanted_ * tuning.tickRate)};
        }
        const double value = term_ == Term::Length ? curve.length() : curve.height();
        return {tuning, value, curve.landed && std::abs(value - wanted_) <= promisedPixels};
    }

    /// Finds the factor at which `turned(factor)` gives the figure, which must grow with the factor.
    Solution turn(const std::function<Tuning(double)>& turned) {
        constexpr int mostRounds = 64;
        double low = 0;
        double high = std::numeric_limits<double>::infinity();
        double factor = 1;
        Solution last = attempt(turned(factor));
        Solution best = last;
        for (int round = 0; round < mostRounds && !settled(best) && ticksLeft_ > 0; ++round) {
            (last.value < wanted_ ? low : high) = factor;
            factor = std::isinf(high) ? low * 2 : (low + high) / 2;
            last = attempt(turned(factor));
            best = better(best, last);
        }
        return best;
    }

    /// Turns one value alone, then drops the decimals that it does not need.
    Solution adjust(const Tuning& from, double Tuning::* member, std::string_view name) {
        const auto with = [&](double value) {
            Tuning tuning = from;
            tuning.*member = withinRange(name, value);
            return tuning;
        };
        const double start = from.*member > 0 ? from.*member : Tuning{}.*member;
        const Solution found = turn([&](double factor) { return with(start * factor); });
        for (const double unit : {1.0, 10.0, 100.0, 1000.0}) {
            const Solution shorter = attempt(with(std::round(found.tuning.*member * unit) / unit));
            if (settled(shorter) || (!found.met && miss(shorter) <= miss(found))) {
                return shorter;
            }
        }
        return found;
    }

    Solution height(const Tuning& from) {
        Tuning scaled = turn([&](double factor) {
                            Tuning tuning = from;
                            tuning.jump = withinRange("jump", from.jump * factor);
                            tuning.gravity = withinRange("gravity", from.gravity * factor);
                            return tuning;
                        }).tuning;
        Tuning rounded = scaled;
        rounded.gravity = std::round(scaled.gravity);
        Solution best = adjust(rounded, &Tuning::jump, "jump");
        // In whole pixels, some heights are skipped under one gravity and met under another.
        for (const Tuning& other : {scaled, from}) {
            best = best.met ? best : better(best, adjust(other, &Tuning::jump, "jump"));
        }
        return best;
    }

    Solution timeToApex(const Tuning& from) {
        const double height = Solver(Term::Height, 0, ticksLeft_).attempt(from).value;
        Solver keepHeight(Term::Height, height, ticksLeft_);
        const Solution found = turn([&](double factor) {
            Tuning tuning = from;
            tuning.gravity = std::round(withinRange("gravity", from.gravity / (factor * factor)));
            return keepHeight.adjust(tuning, &Tuning::jump, "jump").tuning;
        });
        return keepHeight.attempt(found.tuning).met ? found : attempt(from);
    }

private:
    double miss(const Solution& solution) const { return std::abs(solution.value - wanted_); }
    bool settled(const Solution& solution) const {
        return solution.met && (term_ == Term::TimeToApex || miss(solution) <= aimedPixels);
    }
    Solution better(const Solution& a, const Solution& b) const {
        return std::pair(!b.met, miss(b)) < std::pair(!a.met, miss(a)) ? b : a;
    }

    Term term_;
    double wanted_;
    std::int64_t& ticksLeft_;
};

} // namespace

Solution solve(const Tuning& tuning, Term term, double wanted) {
    std::int64_t ticksLeft = mostSolverTicks;
    Solver solver(term, wanted, ticksLeft);
    const Solution unchanged = solver.attempt(tuning);
    if (unchanged.met || !std::isfinite(wanted) || wanted <= 0) {
        return unchanged;
    }
    switch (term) {
    case Term::TimeToApex:
        return solver.timeToApex(tuning);
    case Term::Length:
        return solver.adjust(tuning, &Tuning::speed, "speed");
    default:
        return solver.height(tuning);
    }
}

} // namespace leapwright
