// Prints the player's position after each tick of a replay, with every bit.
#include "core/formats/formats.hpp"
#include "core/formats/native/replay_file.hpp"

#include <cstdio>

int main(int /*count*/, char** words) {
    const leapwright::World world(leapwright::loadLevel(words[1]).value().level);
    for (const auto position : simulate(world, leapwright::loadReplay(words[2]).value()).positions) {
        std::printf("%.17g %.17g\n", position.x, position.y);
    }
}
