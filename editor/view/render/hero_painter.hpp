#pragma once

#include "editor/view/hero_pose.hpp"
#include "editor/view/render/scene.hpp"

namespace leapwright::render {

/// Our own hero, or the level's. `seconds` times its breathing and blinking.
void paintHero(Easel& easel, Scene& scene, const HeroPose& hero, double seconds);

} // namespace leapwright::render
