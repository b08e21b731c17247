#include "editor/view/looks/groups.hpp"
#include "editor/view/looks/palette.hpp"

namespace leapwright::render {
namespace {

void paintLift(Easel& easel, const Subject& subject) {
    Box box = easel.steadied(subject.box());
    if (subject["one_way"].flag()) {
        easel.rounded(box, 4, faded(palette::steelDark, 0.3));
        box.height = std::min(box.height, 8.0);
    }
    const double lip = std::min(5.0, box.height / 2);
    easel.rounded(box, 4, palette::iron);
    easel.rounded({box.x + 1, box.y + 1, box.width - 2, box.height - 3}, 3, 0xff7f8ba6);
    easel.rounded({box.x, box.y, box.width, lip}, 2.5, 0xffe0a526);
    easel.rounded({box.x, box.y, box.width, lip * 0.7}, 2.5, palette::gold);
    if (box.height >= 12 && box.width >= 20) {
        for (const double x : {box.x + 4, box.right() - 8}) {
            easel.sprite({"puff", palette::steelLight}, {x, box.y + lip + 2, 4, 4});
        }
    }
}

void paintSaw(Easel& easel, const Subject& subject) {
    const Box& box = subject.box();
    const auto [side, span] = std::minmax(box.width, box.height);
    // A long one is a row of blades.
    const int blades = static_cast<int>(std::clamp(std::round(span / std::max(side, 1.0)), 1.0, 64.0));
    const Vec2 step = (box.size() - Vec2{side, side}) / std::max(blades - 1, 1);
    const Vec2 first = box.centre() - step * ((blades - 1) / 2.0);
    for (int blade = 0; blade < blades; ++blade) {
        easel.sprite("saw", Box::around(first + step * blade, Vec2{side, side} / 2), {.angle = subject.seconds * 420});
    }
}

/// Each colour has a mark of its own too, for those who cannot tell the colours apart.
void paintTimedBlock(Easel& easel, const Subject& subject) {
    const Box& box = subject.box();
    const std::string& name = subject["colour"].text();
    const QRgb colour = name == "blue" ? 0xff4a9be8 : name == "purple" ? 0xffa56be0 : 0xffee5f5a;
    const QRgb dark = mixed(colour, palette::ink, 0.35);
    const bool present = subject.appearance.present;
    if (present) {
        easel.rounded(box, 4, dark);
        easel.rounded({box.x + 1, box.y + 1, box.width - 2, box.height - 4}, 3, colour);
        easel.rounded({box.x + 3, box.y + 2, box.width - 6, 2}, 1, mixed(colour, 0xffffffff, 0.45));
    } else {
        easel.rounded(box, 4, faded(colour, 0.2));
        easel.dashes(cornersOf(box.grown(-1)), 1.5, 4, mixed(colour, 0xffffffff, 0.15), true);
    }
    const double radius = std::min({box.width / 5, box.height / 5, 7.0});
    const Vec2 centre = box.centre() - Vec2{0, 0.5};
    const QRgb mark = present ? 0xd0ffffff : faded(colour, 0.7);
    if (name == "blue") {
        easel.rounded(Box::around(centre, Vec2{radius, radius} * 0.9), 1, mark);
    } else {
        const double reach = name == "purple" ? radius * 1.4 : radius;
        easel.sprite({name == "purple" ? "sparkle" : "puff", mark}, Box::around(centre, {reach, reach}),
                     {.opacity = qAlpha(mark) / 255.0});
    }
}

constexpr std::array clockRows{
    Look{"lift", palette::steelDark, paintLift, Motion::Clocked},
    Look{"saw", palette::steel, paintSaw, Motion::Clocked},
    Look{"timed_block", 0xffa56be0, paintTimedBlock, Motion::Clocked},
};

} // namespace

std::span<const Look> clockLooks() {
    return clockRows;
}

} // namespace leapwright::render
