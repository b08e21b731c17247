#pragma once

#include "editor/view/looks/look.hpp"

namespace leapwright::render {

// A look is a function and a row in the file of its kind's group.
std::span<const Look> soilLooks();
std::span<const Look> groundLooks();
std::span<const Look> clockLooks();
std::span<const Look> progressLooks();
std::span<const Look> dangerLooks();
std::span<const Look> worldLooks();

} // namespace leapwright::render
