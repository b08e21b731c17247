#pragma once

#include "core/data/value.hpp"
#include "core/geometry/box.hpp"

#include <cstdint>
#include <string>

namespace leapwright {

using ObjectId = std::int64_t;
using LayerId = std::int32_t;

/// Ids of objects lie in 0 to this. Those above it stand for tiles, and still fit a double.
inline constexpr ObjectId highestObjectId = (ObjectId{1} << 52) - 1;

struct Object {
    ObjectId id = 0;
    std::string kind;
    /// For a kind that is a point, x and y are its centre and the size is zero.
    Box box;
    LayerId layer = 0;
    /// Within a layer, a higher order is drawn later. Files keep it as the order of their lines.
    double order = 0;
    /// All its other keys, as a file has them: "name", "properties", its kind's properties and keys unknown to us.
    /// Two give any object art of its own: "tile" (a Tile's bits), stretched over the box, and "rotation".
    Record fields;

    bool operator==(const Object&) const = default;
};

/// The upright box around the object, which is turned clockwise about its centre by its "rotation" in degrees.
Box uprightBoxOf(const Object& object);

/// How a message names an object: `coin 7`, or `door 12 "Vault"`.
std::string describe(const Object& object);

} // namespace leapwright
