#pragma once

#include "core/formats/records.hpp"
#include "core/level/level.hpp"

namespace leapwright {

/// The key, in an object's fields or any `extra`, of the record that holds what a map said and a level has no member
/// for. Its keys are Tiled's, and a few of ours that begin with "@".
inline constexpr std::string_view keptKey = "tiled";

/// How many tiles a missing tileset has is not known, so it is given room for this many.
inline constexpr std::uint32_t roomForMissingTiles = 65536;

inline const Record& keptIn(const Record& extra) {
    return extra[keptKey].record();
}
/// Leaves an empty record out.
void keep(Record& extra, Record kept);

/// Undoes the error of adding and taking away an offset, so that 0.1 does not go back as 0.10000000000000853.
double tidied(double number);

/// "#rrggbb" or "#aarrggbb" for a colour as Tiled writes it; empty if the text is none.
std::string colourOf(const Value& text);

} // namespace leapwright
