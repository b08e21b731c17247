#include "editor/document/starter_level.hpp"

#include "core/movement/presets.hpp"

namespace leapwright {

Level starterLevel() {
    Level level;
    level.tuning = presets().front().tuning;
    // In whole tiles, so that painted ground meets it.
    level.bounds = {0, 0, 1280, 384};
    level.add({.kind = "start", .box = {80, 304}});
    level.add({.kind = "platform", .box = {0, 320, 1280, 64}});
    level.add({.kind = "goal", .box = {1200, 256, 48, 64}});
    return level;
}

} // namespace leapwright
