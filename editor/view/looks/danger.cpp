#include "editor/view/looks/groups.hpp"
#include "editor/view/looks/palette.hpp"

namespace leapwright::render {
namespace {

constexpr double longestSpike = 24;
constexpr QRgb lavaColour = 0xfff2622e;

/// Spikes point away from what holds them.
double angleOfSpikes(const Box& piece, bool inColumn, bool alone, std::span<const Ground> grounds) {
    const auto heldAt = [&](double x, double y) {
        return isCovered(grounds, piece.centre() + Vec2{x * (piece.width / 2 + 1), y * (piece.height / 2 + 1)});
    };
    if (inColumn) {
        return heldAt(-1, 0) ? 90 : 270;
    }
    if (heldAt(0, 1)) {
        return 0;
    }
    if (heldAt(0, -1)) {
        return 180;
    }
    return !alone ? 0 : heldAt(-1, 0) ? 90 : heldAt(1, 0) ? 270 : 0;
}

void paintSpikes(Easel& easel, const Subject& subject) {
    Box box = subject.box();
    const bool inColumn = box.height > 1.5 * box.width && box.width <= 2 * longestSpike;
    if (!inColumn && box.height > 2 * longestSpike) {
        easel.fill({box.x, box.y + longestSpike - 1, box.width, box.height - longestSpike + 1}, palette::steelDark);
        box.height = longestSpike;
    }
    const Box seen = sharedPart(box, easel.visible().grown(1 / easel.scale()));
    if (!hasArea(seen)) {
        return;
    }
    const double span = inColumn ? box.height : box.width;
    const double depth = inColumn ? box.width : box.height;
    const double count = std::max(std::round(span / std::max(depth, 8.0)), 1.0);
    const Vec2 size = inColumn ? Vec2{depth, span / count} : Vec2{span / count, depth};
    const Vec2 step = inColumn ? Vec2{0, size.y} : Vec2{size.x, 0};
    const auto indexAt = [&](Vec2 place) {
        return static_cast<int>(dot(place - box.corner(), step) / dot(step, step));
    };
    for (int i = indexAt(seen.corner()); i <= indexAt(seen.corner() + seen.size()) && i < count; ++i) {
        const Box piece = Box{box.x, box.y, size.x, size.y}.moved(step * i);
        const double angle = angleOfSpikes(piece, inColumn, count == 1, subject.grounds);
        if (angle == 0) {
            easel.repeat("spikes", piece, piece);
        } else {
            const Vec2 unturned = angle == 180 ? size : Vec2{size.y, size.x};
            easel.sprite("spikes", Box::around(piece.centre(), unturned / 2), {.angle = angle});
        }
    }
}

void paintBubbles(Easel& easel, const Box& box, double seconds) {
    constexpr double pitch = 26;
    const Box seen = sharedPart(box.grown(Vec2{-4, 0}), easel.visible().grown(pitch));
    for (auto cell = std::llround(seen.x / pitch) - 1; static_cast<double>(cell) * pitch < seen.right(); ++cell) {
        const double age = std::fmod(seconds * 0.4 + noiseAt(cell), 1);
        const Vec2 bubble{(static_cast<double>(cell) + noiseAt(cell, 1) * 0.6) * pitch,
                          box.y + 6 + (1 - age) * (std::min(box.height, 40.0) - 10)};
        if (seen.contains(bubble)) {
            easel.sprite({"puff", 0xffffc94d}, Box::around(bubble, {2.5, 2.5}),
                         {.scale = Vec2{1, 1} * (0.4 + age * 0.6)});
        }
    }
}

void paintLava(Easel& easel, const Subject& subject) {
    const Box& box = subject.box();
    easel.repeat({"wave", 0xffffb238}, {std::fmod(subject.seconds * 6, 32), box.y - 2, 32, 8},
                 {box.x, box.y - 2, box.width, std::min(8.0, box.height + 2)});
    if (box.height > 6) {
        easel.fill({box.x, box.y + 6, box.width, box.height - 6}, lavaColour);
        easel.fill({box.x, box.y + 6, box.width, std::min(4.0, box.height - 6)}, 0xfffa8a30);
    }
    if (box.height >= 14 && easel.scale() > 0.4) {
        paintBubbles(easel, box, subject.seconds);
    }
}

void paintGuard(Easel& easel, const Subject& subject) {
    const Box& box = subject.box();
    const bool strides = std::llround((box.x - subject.object.box.x) / 10) % 2 != 0;
    const double height = box.height * 1.2;
    easel.sprite(strides ? "guard_step" : "guard", {box.x, box.bottom() - height, box.width, height},
                 {.scale = {1.0 * subject.appearance.facing, 1}});
}

void paintCamera(Easel& easel, const Subject& subject) {
    const Box& box = subject.box();
    // The plate that holds it to the wall behind.
    easel.rounded(box.grown(1), box.width / 4, palette::ink);
    easel.rounded(box, box.width / 4, palette::steelDark);
    easel.sprite("watcher", box.grown(box.width / 6), {.angle = subject.appearance.sight.value_or(Sight{}).angle});
}

constexpr std::array dangerRows{
    Look{"spikes", 0xffc9655f, paintSpikes},
    Look{.kind = "lava", .colour = lavaColour, .paint = paintLava, .motion = Motion::Lively, .smothers = true},
    Look{"guard", palette::violet, paintGuard, Motion::Clocked, {Sound::Spotted}},
    Look{"camera", palette::violet, paintCamera, Motion::Clocked, {Sound::Spotted}},
};

} // namespace

std::span<const Look> dangerLooks() {
    return dangerRows;
}

} // namespace leapwright::render
