#pragma once

#include "core/check/bound/scenery.hpp"

#include <limits>
#include <span>

namespace leapwright {

/// One part of a patch after a move along one axis.
struct SweptPart {
    /// Where it ends, and everywhere that it passed.
    Patch moved;
    Patch passed;
    /// Some of it was stopped at the low or the high end of `moved`.
    bool hitLow = false;
    bool hitHigh = false;
    /// All of it was.
    bool allHit = false;
};

/// Moves a patch along `Along` by every distance in a range, as play would move each of its points. Barriers split it
/// into parts, each of which goes to `emit`.
template <Range Patch::* Along, class Emit>
class PatchSweep {
public:
    PatchSweep(std::span<const Barrier> barriers, Range by, Emit& emit) : barriers_(barriers), by_(by), emit_(emit) {}

    void run(const Patch& patch) { resume(patch, 0, Range::within(std::numeric_limits<double>::infinity())); }

private:
    static constexpr bool sideways = Along == &Patch::x;
    static constexpr Range Patch::* across = sideways ? &Patch::y : &Patch::x;

    void resume(Patch patch, std::size_t next, Range limits) {
        while (next < barriers_.size()) {
            const Barrier& barrier = barriers_[next++];
            if (!isInTheWay(barrier, patch, limits)) {
                continue;
            }
            if (!barrier.sure) {
                passedUnsure_ = true;
                continue;
            }
            passBeside(barrier, patch, next, limits);
            if (!stopAt(barrier, patch, next, limits)) {
                return;
            }
        }
        const Range wanted = patch.*Along + by_;
        SweptPart part{patch, patch, wanted.lo < limits.lo, wanted.hi >= limits.hi,
                       wanted.hi < limits.lo || wanted.lo > limits.hi};
        part.moved.*Along = {limits.clamp(wanted.lo), limits.clamp(wanted.hi)};
        part.passed.*Along = patch.*Along | part.moved.*Along;
        emit_(part);
        for (std::size_t i = 0; i < barriers_.size() && passedUnsure_; ++i) {
            if (!barriers_[i].sure && isInTheWay(barriers_[i], patch, limits)) {
                emitHitsOn(barriers_[i], patch, limits);
            }
        }
    }

    /// A barrier that may be air splits nothing: it only adds what it would stop at its faces.
    void emitHitsOn(const Barrier& barrier, Patch patch, Range limits) {
        const Range whole = patch.*Along;
        const Range inside = barrier.inside.*Along;
        const Range faces = barrier.faces.*Along;
        patch.*across = patch.*across & barrier.inside.*across;
        const auto hit = [&](double face, bool low) {
            patch.*Along = Range::at(face);
            SweptPart part{patch, patch, low, !low, true};
            emit_(part);
        };
        if (whole.lo <= inside.lo && std::min(whole.hi, inside.lo) + by_.hi >= faces.lo && faces.lo <= limits.hi) {
            hit(faces.lo, false);
        }
        if (!barrier.oneWay && whole.hi >= inside.hi && std::max(whole.lo, inside.hi) + by_.lo < faces.hi &&
            faces.hi >= limits.lo) {
            hit(faces.hi, true);
        }
    }

    bool isInTheWay(const Barrier& barrier, const Patch& patch, Range limits) const {
        if (!(patch.*across).enters(barrier.inside.*across) || (sideways && barrier.oneWay)) {
            return false;
        }
        const Range along = patch.*Along;
        const Range passed = (along | (along + by_)) & limits;
        const double farSide = barrier.oneWay ? (barrier.inside.*Along).lo : (barrier.faces.*Along).hi;
        return passed.hi >= (barrier.faces.*Along).lo && (barrier.oneWay ? along.lo <= farSide : passed.lo < farSide);
    }

    /// Sends on the parts that miss the barrier, and leaves in `patch` the one that is in line with it.
    void passBeside(const Barrier& barrier, Patch& patch, std::size_t next, Range limits) {
        const Range whole = patch.*across;
        const Range inside = barrier.inside.*across;
        for (const Range beside : {Range{whole.lo, inside.lo}, Range{inside.hi, whole.hi}}) {
            if (!beside.empty()) {
                patch.*across = beside;
                resume(patch, next, limits);
            }
        }
        patch.*across = whole & inside;
    }

    /// Sends on the part beyond the barrier, and leaves the one before it, if there is one.
    bool stopAt(const Barrier& barrier, Patch& patch, std::size_t next, Range& limits) {
        const Range whole = patch.*Along;
        const Range inside = barrier.inside.*Along;
        const Range faces = barrier.faces.*Along;
        if (barrier.oneWay ? whole.hi > inside.lo : whole.hi >= inside.hi) {
            // A little more than the skin, so that the rest of a one-way platform does not catch it again.
            patch.*Along = {std::max(whole.lo, barrier.oneWay ? std::nextafter(inside.lo, whole.hi) : inside.hi),
                            whole.hi};
            resume(patch, next, {barrier.oneWay ? limits.lo : std::max(limits.lo, faces.hi), limits.hi});
        }
        patch.*Along = {whole.lo, std::min(whole.hi, inside.lo)};
        limits.hi = std::min(limits.hi, faces.lo);
        return whole.lo <= inside.lo;
    }

    std::span<const Barrier> barriers_;
    Range by_;
    Emit& emit_;
    bool passedUnsure_ = false;
};

template <Range Patch::* Along, class Emit>
void sweepPatch(const Patch& patch, Range by, std::span<const Barrier> barriers, Emit emit) {
    PatchSweep<Along, Emit>(barriers, by, emit).run(patch);
}

} // namespace leapwright
