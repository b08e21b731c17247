#include "editor/document/starter_level.hpp"

#include "core/movement/presets.hpp"

namespace leapwright {

Level starterLevel() {
    Level level;
    level.tuning = presets().front().tuning;
    level.add({.kind = "start", .box = {72, 288}});
    level.add({.kind = "platform", .box = {0, 304, 1280, 56}});
    level.add({.kind = "goal", .box = {1200, 240, 48, 64}});
    return level;
}

} // namespace leapwright
