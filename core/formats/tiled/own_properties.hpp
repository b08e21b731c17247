#pragma once

#include "core/data/property.hpp"

namespace leapwright {

/// What Tiled has no attribute for travels in properties whose names begin so.
inline constexpr std::string_view ownPrefix = "leapwright:";

struct SplitProperties {
    /// The entries that are the designer's.
    List theirs;
    /// Ours as plain values, by their names without the prefix.
    Record ours;
};

/// Values that travelled as JSON text come back as they were.
SplitProperties splitProperties(const Value& entries);

/// The entry for a value, with the Tiled type that is nearest to that of `row`, if there is one.
Record typedEntry(std::string_view name, const Value& value, const Property* row = nullptr);
Record ownEntry(std::string_view name, const Value& value, const Property* row = nullptr);

/// Sets the "properties" of `keys`. A value for which Tiled has no type, such as a list, becomes JSON text.
void setProperties(Record& keys, List entries);

/// Adds the keys of an `extra` record that did not come from Tiled, and takes them back.
void addExtraEntry(List& entries, const Record& extra);
Record extraIn(const SplitProperties& properties);

} // namespace leapwright
