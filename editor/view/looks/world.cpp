#include "editor/view/looks/groups.hpp"
#include "editor/view/looks/palette.hpp"

namespace leapwright::render {
namespace {

struct Scenery {
    std::string_view look;
    /// Width over height.
    double aspect;
};

constexpr std::array scenery{Scenery{"bush", 2},   Scenery{"mushroom", 1}, Scenery{"flower", 16.0 / 24},
                             Scenery{"rock", 1.6}, Scenery{"tree", 0.75},  Scenery{"cloud", 2.5}};

/// Keeps its shape and stands on the bottom of the box; a wide box holds several.
void paintStanding(Easel& easel, const Box& box, const Scenery& thing) {
    const int count = static_cast<int>(std::clamp(box.width / (box.height * thing.aspect) + 0.25, 1.0, 200.0));
    const double pitch = box.width / count;
    const double width = std::min(pitch, box.height * thing.aspect);
    const double height = width / thing.aspect;
    for (int i = 0; i < count; ++i) {
        easel.sprite(thing.look, {box.x + pitch * (i + 0.5) - width / 2, box.bottom() - height, width, height},
                     {.scale = {i % 2 == 0 ? 1.0 : -1.0, 1}});
    }
}

void paintDecoration(Easel& easel, const Subject& subject) {
    const Box& box = subject.box();
    const std::string& look = subject["look"].text();
    if (!hasArea(box)) {
        return;
    }
    if (look == "fence") {
        const double panels = std::max(std::round(box.width / box.height), 1.0);
        easel.repeat("fence", {box.x, box.y, box.width / panels, box.height}, box);
    } else if (const auto* thing = std::ranges::find(scenery, look, &Scenery::look); thing != scenery.end()) {
        paintStanding(easel, box, *thing);
    } else {
        easel.sprite("missing", box);
    }
}

void paintSign(Easel& easel, const Subject& subject) {
    const Box& box = subject.box();
    const double side = std::min(box.width, box.height);
    easel.sprite("sign", {box.centre().x - side / 2, box.bottom() - side, side, side});
}

constexpr std::array worldRows{
    Look{"sign", palette::wood, paintSign},
    Look{"decoration", 0xff58b15a, paintDecoration},
};

} // namespace

std::span<const Look> worldLooks() {
    return worldRows;
}

} // namespace leapwright::render
