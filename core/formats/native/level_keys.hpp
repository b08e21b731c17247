#pragma once

#include "core/formats/native/mapping.hpp"
#include "core/level/level.hpp"

namespace leapwright {

/// The keys of a level file, but for its header, name, tuning, next id and objects. Paths are relative to `file`.
/// To read, begin with a level that has no layers.
void mapLevel(Mapping& keys, Level& level, const std::filesystem::path& file);

Record recordOf(const Box& box);
Record recordOf(const Edges& edges);

/// As files spell each PropertyType, in its order.
const std::vector<std::string>& propertyTypeWords();

} // namespace leapwright
