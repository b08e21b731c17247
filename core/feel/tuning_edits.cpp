#include "core/feel/tuning_edits.hpp"

#include "core/movement/presets.hpp"

namespace leapwright {

Tuning withChanges(Tuning onto, const Tuning& before, const Tuning& after) {
    for (const TuningRow& row : tuningTable()) {
        if (row.get(before) != row.get(after)) {
            row.set(onto, row.get(after));
        }
    }
    return onto;
}

void retune(Level& level, const Tuning& next, TuningScope scope) {
    for (const TuningRow& row : tuningTable()) {
        if (!level.tuningLink || row.get(next) == row.get(level.tuning)) {
            continue;
        }
        TuningLink& link = *level.tuningLink;
        if (scope == TuningScope::Shared) {
            row.set(link.shared, row.get(next));
        }
        if (row.get(next) == row.get(link.shared)) {
            link.overrides.erase(row.property.name);
        } else {
            link.overrides.insert(row.property.name);
        }
    }
    level.tuning = next;
}

bool isOverridden(const Level& level, const TuningRow& row) {
    return level.tuningLink && level.tuningLink->overrides.contains(row.property.name);
}

Value resetValueOf(const Level& level, const TuningRow& row, TuningScope scope) {
    if (level.tuningLink && (scope == TuningScope::Level || isOverridden(level, row))) {
        return row.get(level.tuningLink->shared);
    }
    const Preset* preset = findPreset(level.preset);
    return row.get(preset != nullptr ? preset->tuning : Tuning{});
}

void resetValue(Level& level, const TuningRow& row, TuningScope scope) {
    Tuning next = level.tuning;
    row.set(next, resetValueOf(level, row, scope));
    retune(level, next, scope);
    if (level.tuningLink) {
        level.tuningLink->overrides.erase(row.property.name);
    }
}

void linkTuning(Level& level, std::filesystem::path file, const Tuning& shared) {
    level.tuningLink = TuningLink{std::move(file), shared};
    level.tuning = shared;
}

void followShared(Level& level, const Tuning& shared) {
    level.tuningLink->shared = shared;
    for (const TuningRow& row : tuningTable()) {
        if (!isOverridden(level, row)) {
            row.set(level.tuning, row.get(shared));
        }
    }
}

double sliderTopFor(const TuningRow& row, double value) {
    double top = row.sliderMost;
    while (value > row.sliderMost && value > top * 2 / 3) {
        top *= 2;
    }
    return std::min(top, row.property.most);
}

} // namespace leapwright
