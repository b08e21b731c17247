#pragma once

#include "core/data/value.hpp"
#include "core/geometry/vec2.hpp"

// Small tools for the plain data that files are made of.

namespace leapwright {

Record without(const Record& keys, std::initializer_list<std::string_view> names);
/// Sets the key, or leaves it out if the value is the usual one.
void setUnless(Record& keys, std::string_view name, Value value, const Value& usual);
/// `over` on top of `base`.
Record overlaid(Record base, const Record& over);

/// `known` with the keys of `more` that it lacks, at every depth.
Record joined(const Record& known, const Record& more);

Value listOf(Vec2 pair);
Vec2 pairOf(const Value& list, Vec2 fallback = {});
Vec2 pairOf(const Record& keys, std::string_view x, std::string_view y, Vec2 fallback = {});

} // namespace leapwright
