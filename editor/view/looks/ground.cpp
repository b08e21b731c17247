#include "editor/view/looks/groups.hpp"
#include "editor/view/looks/palette.hpp"

namespace leapwright::render {
namespace {

void paintOneWay(Easel& easel, const Subject& subject) {
    const Box& box = subject.box();
    // Only its top holds, so a deep one is a plank on legs.
    const double thickness = std::clamp(box.height, 6.0, 10.0);
    if (box.height > 2 * thickness && box.width > 16) {
        for (const double x : {box.x + 4, box.right() - 8}) {
            easel.fill({x, box.y + 2, 4, box.height - 2}, faded(palette::woodDark, 0.7));
        }
    }
    easel.repeat("plank", {0, box.y, 32, thickness * 1.2}, {box.x, box.y, box.width, thickness * 1.2});
}

void paintLadder(Easel& easel, const Subject& subject) {
    const Box& box = subject.box();
    const double width = box.width / std::max(std::round(box.width / 32), 1.0);
    easel.repeat("ladder", {box.x, 0, width, std::clamp(width / 2, 4.0, 12.0)}, box);
}

void paintIce(Easel& easel, const Subject& subject) {
    const Box& box = subject.box();
    const bool sticky = subject["grip"].number() > 1;
    const Box face{box.x + 1, box.y, box.width - 2, box.height - std::min(3.0, box.height / 4)};
    easel.rounded(box, 4, sticky ? 0xffb8791f : 0xff5fb0dc);
    easel.rounded(face, 3, sticky ? 0xffe3a83b : 0xffa3dcf5);
    easel.repeat("ice_shine", {box.x, box.y + 2, 48, 32}, face.grown(-2));
    easel.rounded({face.x, face.y, face.width, std::min(4.0, box.height / 3)}, 2, sticky ? 0xfff7d27a : 0xfff2fbff);
}

void paintConveyor(Easel& easel, const Subject& subject) {
    const Box& box = subject.box();
    const double speed = subject["speed"].number();
    const double travel = subject.seconds * speed;
    const double height = std::min({box.height, box.width / 2, 24.0});
    const Box belt{box.x, box.y, box.width, height};
    if (box.height > height) {
        easel.rounded({box.x, box.y + height / 2, box.width, box.height - height / 2}, 3, palette::steelDark);
    }
    easel.rounded(belt, height / 2, palette::iron);
    easel.rounded(belt.grown(-height / 8), height / 2, 0xff6b7791);
    const Box between = belt.grown(Vec2{-height, -height / 4});
    easel.repeat({speed < 0 ? "chevron_left" : "chevron_right", palette::gold},
                 {box.x + std::fmod(travel, 16), between.y, 16, between.height}, between);
    for (const double x : {belt.x, belt.right() - height}) {
        easel.sprite("wheel", Box{x, belt.y, height, height}.grown(-height / 6), {.angle = travel * 4});
    }
}

void paintSpring(Easel& easel, const Subject& subject) {
    const Box& box = subject.box();
    const double width = box.width / std::max(std::round(box.width / std::max(2 * box.height, 24.0)), 1.0);
    easel.repeat("spring", {box.x, box.y, width, box.height}, box);
}

void paintBoost(Easel& easel, const Subject& subject) {
    const Box& box = subject.box();
    const double angle = subject["angle"].number();
    const double side = std::min(box.width, box.height);
    easel.rounded(box, side / 4, 0xb0ff9447);
    easel.rounded(box.grown(-side / 14), side / 5, 0xc0ffb84d);
    const Vec2 nudge = directionOf(angle) * (side * 0.06 * std::sin(subject.seconds * 9));
    easel.sprite("boost", Box::around(box.centre() + nudge, Vec2{side, side} * 0.4), {.angle = angle});
}

void paintCrumbling(Easel& easel, const Subject& subject) {
    if (!subject.appearance.present) {
        easel.dashes(cornersOf(subject.box().grown(-1)), 1, 3, faded(palette::ink, 0.45), true);
        return;
    }
    const double tremor = 1.2 * std::sin(subject.appearance.sinceUsed.value_or(0) * 70);
    const Box box = easel.steadied(subject.box().moved({tremor, 0}));
    easel.rounded(box, 2.5, 0xff55485c);
    easel.repeat("bricks", {box.x, box.y, 32, 16}, box.grown(-1));
}

void paintWater(Easel& easel, const Subject& subject) {
    constexpr double waveHeight = 8;
    Box body = subject.box();
    if (!subject.object.fields["submerged"].flag()) {
        const Box surface{body.x, body.y - 2, body.width, std::min(waveHeight, body.height + 2)};
        Easel sheer = easel.tinted(palette::water | 0xffffff);
        sheer.repeat({"wave", palette::water}, {std::fmod(subject.seconds * 12, 32), surface.y, 32, waveHeight},
                     surface);
        body = Box::fromEdges(body.x, surface.bottom(), body.right(), body.bottom());
    }
    if (hasArea(body)) {
        easel.fill(body, palette::water);
    }
}

constexpr Burst kickedDust{.count = 8, .colour = palette::dust, .speed = 130, .spread = 100};
constexpr Burst rubble{
    .count = 6, .colour = 0xff8f8496, .speed = 70, .spread = 80, .size = 2, .life = 0.7, .gravity = 500};
constexpr Burst spray{
    .count = 10, .colour = 0xe0d8f3ff, .speed = 230, .spread = 45, .size = 2.6, .life = 0.5, .gravity = 600};

constexpr std::array groundRows{
    Look{"one_way", palette::wood, paintOneWay},
    Look{"ladder", palette::wood, paintLadder},
    Look{.kind = "ice", .colour = 0xffa3dcf5, .paint = paintIce, .smothers = true},
    Look{"conveyor", palette::iron, paintConveyor, Motion::Lively},
    Look{"spring", palette::red, paintSpring, Motion::Still, {Sound::Spring, kickedDust, 0.35}},
    Look{"boost", 0xffffb84d, paintBoost, Motion::Lively, {Sound::Boost, kickedDust, 0.35}},
    Look{"crumbling", 0xffb3a9b5, paintCrumbling, Motion::Clocked, {Sound::Crumble, rubble}},
    Look{.kind = "water",
         .colour = palette::water,
         .paint = paintWater,
         .motion = Motion::Lively,
         .reaction = {Sound::Splash, spray},
         .smothers = true},
};

} // namespace

std::span<const Look> groundLooks() {
    return groundRows;
}

} // namespace leapwright::render
