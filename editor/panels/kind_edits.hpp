#pragma once

#include "editor/panels/setting.hpp"

// The designer's own kinds, by their places in the level's list. Objects follow every change.

namespace leapwright {

/// Each gives the new one a name that is free.
void addUserKind(Level& level);
void addUserProperty(UserKind& kind);

/// A name that is empty, built in or taken changes nothing.
Settings settingsOfUserKind(const Level& level, std::size_t kind);
Settings settingsOfUserProperty(const Level& level, std::size_t kind, std::size_t property);

/// Takes from objects the values that do not fit their kinds' properties, and says how many there were.
int dropUnfitValues(Level& level);

} // namespace leapwright
