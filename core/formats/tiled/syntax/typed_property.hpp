#pragma once

#include "core/data/value.hpp"

namespace leapwright {

// Tiled lists each property as an entry with a "name", a "type" (a string, if left out) and a "value". XML gives a
// class its members as entries under "properties", and a list has its entries under "items".

/// Lookups by name are linear, so a reader refuses more in one record or list of properties.
inline constexpr std::size_t mostTiledKeys = 2000;

/// The entry's value as plain data.
Value plainValueOf(const Record& entry);
/// A list of entries as a record of plain values, on top of `values`.
Record plainProperties(const List& entries, Record values = {});
const Record* findProperty(const Value& entries, std::string_view name);

/// The entry that holds a flag, number, text or record of these, with the type that the value itself suggests.
Record entryFor(std::string_view name, const Value& value);
/// The entry with its value turned from text into its declared type, if the text spells one.
Record withTypedValue(Record entry);

} // namespace leapwright
