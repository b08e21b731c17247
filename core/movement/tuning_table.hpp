#pragma once

#include "core/data/property.hpp"
#include "core/movement/tuning.hpp"

#include <functional>

namespace leapwright {

struct TuningRow {
    Property property;
    std::string group;
    /// Where a slider ends; a typed number may go on to `property.most`.
    double sliderMost = 0;
    std::function<Value(const Tuning&)> get;
    /// The value must fit `property`.
    std::function<void(Tuning&, const Value&)> set;
};

/// One row for each member of Tuning, group by group.
std::span<const TuningRow> tuningTable();
const TuningRow* findTuningRow(std::string_view name);

/// Sets a value by name, or changes nothing and says why: the range, or the nearest name that exists.
std::optional<std::string> setTuningValue(Tuning& tuning, std::string_view name, const Value& value);

} // namespace leapwright
