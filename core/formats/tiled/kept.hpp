#pragma once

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

Record without(const Record& keys, std::initializer_list<std::string_view> names);
/// Sets the key, or leaves it out if the value is the usual one.
void setUnless(Record& keys, std::string_view name, Value value, const Value& usual);
/// `over` on top of `base`.
Record overlaid(Record base, const Record& over);

Value listOf(Vec2 pair);
Vec2 pairOf(const Value& list, Vec2 fallback = {});
Vec2 pairOf(const Record& keys, std::string_view x, std::string_view y, Vec2 fallback = {});

/// Undoes the error of adding and taking away an offset, so that 0.1 does not go back as 0.10000000000000853.
double tidied(double number);

/// "#rrggbb" or "#aarrggbb" for a colour as Tiled writes it; empty if the text is none.
std::string colourOf(const Value& text);

/// Rewrites the paths in Tiled's keys, as written in one file, for another file.
class PathShift {
public:
    /// With no `from`, paths stay as they are.
    PathShift(const std::filesystem::path& from, const std::filesystem::path& to);

    std::string operator()(const std::string& reference) const;
    Record operator()(Record keys) const;

private:
    Value shifted(const Value& value) const;

    std::filesystem::path from_;
    std::filesystem::path to_;
};

} // namespace leapwright
