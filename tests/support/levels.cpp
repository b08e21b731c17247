#include "tests/support/levels.hpp"

namespace leapwright::test {

ObjectId put(Level& level, std::string kind, Box box, Record fields) {
    return level.add({.kind = std::move(kind), .box = box, .fields = std::move(fields)});
}

Level trailLevel() {
    Level level;
    level.name = "Trail";
    put(level, "start", {72, 288});
    put(level, "platform", {0, 304, 1280, 56});
    const Box raised[] = {{240, 240, 160, 32}, {480, 190, 128, 32}, {720, 240, 160, 32}, {992, 200, 128, 32}};
    for (const Box& box : raised) {
        put(level, "platform", box);
    }
    for (const Box& box : raised) {
        put(level, "coin", {box.centre().x, box.top() - 28});
    }
    put(level, "goal", {1212, 230, 68, 74}, {{"needs_all_coins", true}});
    return level;
}

} // namespace leapwright::test
