#pragma once

#include "core/level/object.hpp"

#include <string_view>
#include <vector>

namespace leapwright {

enum class EventType : std::uint8_t { Jump, AirJump, WallJump, Dash, Land, Bump, Death, Respawn, Finish, Used };

/// Something that a tick did, for sound and effects. The rules never read it.
struct Event {
    EventType type = EventType::Jump;
    Vec2 place;
    /// For Used, the object that was taken or set off: a coin, key, checkpoint, portal, spring, crumbling block, or
    /// water that was entered. For Death, the one that killed; `kind` is empty for a fall or a crush.
    ObjectId id = 0;
    std::string_view kind;
};

using Events = std::vector<Event>;

} // namespace leapwright
