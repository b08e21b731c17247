#pragma once

#include "core/level/level.hpp"

namespace leapwright {

std::vector<ObjectId> objectsOn(const Level& level, LayerId layer);

/// Puts it just above the layer `over`, with a free id and a name that no other has. Nothing if no id is free.
std::optional<LayerId> insertLayer(Level& level, Layer layer, LayerId over);
/// A level keeps at least one layer for objects.
bool canRemoveLayer(const Level& level, LayerId layer);
/// Its objects go too.
void removeLayer(Level& level, LayerId layer);
/// Up is positive. It stops at either end.
void moveLayer(Level& level, LayerId layer, int by);

} // namespace leapwright
