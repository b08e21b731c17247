#include "core/elements/properties.hpp"
#include "editor/view/looks/groups.hpp"
#include "editor/view/looks/palette.hpp"

namespace leapwright::render {
namespace {

constexpr QRgb unlinkedColour = 0xff9aa7b5;

QRgb colourOfKeyTo(const Subject& subject) {
    const auto key = linkOf(subject.object, "key");
    return key ? palette::ofLink(*key) : unlinkedColour;
}

/// Neighbours are a little out of step, so that a row of them ripples.
double beatOf(const Subject& subject, double rate) {
    return subject.seconds == 0 ? 0 : subject.seconds * rate - subject.box().x / 48;
}

void paintCoin(Easel& easel, const Subject& subject) {
    if (subject.appearance.present) {
        const double beat = beatOf(subject, 3);
        const double side = std::min({subject.box().width, subject.box().height, 32.0});
        easel.sprite("coin", Box::around(subject.box().centre() + Vec2{0, 1.5 * std::sin(beat)}, Vec2{side, side} / 2),
                     {.scale = {0.25 + 0.75 * std::sqrt(std::abs(std::cos(beat * 0.6))), 1}});
    }
}

void paintKey(Easel& easel, const Subject& subject) {
    if (subject.appearance.present) {
        const Box box = subject.box().grown(2).moved({0, 2 * std::sin(beatOf(subject, 2.5))});
        easel.sprite({"glow", palette::cream}, box.grown(6), {.opacity = subject.seconds > 0 ? 0.7 : 0});
        easel.sprite({"key", palette::ofLink(subject.object.id)}, box);
    }
}

void paintGoal(Easel& easel, const Subject& subject) {
    constexpr int folds = 10;
    const Box& box = subject.box();
    if (subject.editing) {
        easel.dashes(cornersOf(box), 1 / easel.scale(), 4 / easel.scale(), faded(palette::ink, 0.3), true);
    }
    const double unit = std::clamp(box.height, 30.0, 88.0) / 72;
    const Vec2 foot{box.x + 3 * unit, box.bottom()};
    const Vec2 hoist = foot + Vec2{unit, -63 * unit};
    const double fly = std::clamp(box.width - 6 * unit, 26 * unit, 38 * unit);
    const auto cloth = [&](double along, double down) {
        const double ripple = 3.2 * std::sqrt(along) * std::sin(along * 5.5 - subject.seconds * 5);
        return hoist + Vec2{along * fly, (down * 25 + ripple) * unit};
    };
    std::vector<Vec2> outline;
    for (int fold = 0; fold <= folds; ++fold) {
        outline.push_back(cloth(1.0 * fold / folds, 0));
    }
    outline.push_back(cloth(0.8, 0.5));
    for (int fold = folds; fold >= 0; --fold) {
        outline.push_back(cloth(1.0 * fold / folds, 1));
    }
    easel.polygon(outline, palette::red);
    easel.sprite({subject["needs_all_coins"].flag() ? "coin" : "sparkle", palette::cream},
                 Box::around(cloth(0.38, 0.5), Vec2{7, 7} * unit));
    easel.sprite("flagpole", {foot.x - 8 * unit, foot.y - 72 * unit, 16 * unit, 72 * unit});
}

void paintCheckpoint(Easel& easel, const Subject& subject) {
    const Box& box = subject.box();
    const double height = std::min(box.height, 56.0);
    const Box lantern{box.centre().x - height / 4, box.bottom() - height, height / 2, height};
    const bool lit = subject.appearance.sinceUsed.has_value();
    if (lit) {
        const Vec2 flame{lantern.centre().x, lantern.y + height * 0.28};
        easel.sprite({"glow", 0xffffe066}, Box::around(flame, Vec2{height, height} / 2),
                     {.opacity = 0.85 + 0.15 * std::sin(subject.seconds * 6)});
    }
    easel.sprite({"lantern", lit ? palette::gold : 0xff9db4c0}, lantern);
}

void paintLock(Easel& easel, const Subject& subject) {
    const Box& box = subject.box();
    const double width = std::clamp(std::min(box.width, box.height) * 0.9, 10.0, 18.0);
    easel.sprite({"lock", colourOfKeyTo(subject)}, Box::around(box.centre(), Vec2{width, width * 1.125} / 2));
}

void paintDoor(Easel& easel, const Subject& subject) {
    const Box& box = subject.box();
    const QRgb colour = colourOfKeyTo(subject);
    if (!subject.appearance.present) {
        easel.dashes(cornersOf(box.grown(-1)), 1, 3, faded(mixed(colour, palette::ink, 0.4), 0.5), true);
        return;
    }
    easel.rounded(box, 3, palette::iron);
    easel.rounded(box.grown(-1.5), 2, 0xff7f8ba6);
    const bool upright = box.height >= box.width;
    for (const double share : {0.15, 0.85}) {
        easel.fill(upright ? Box{box.x + 1.5, box.y + box.height * share - 2, box.width - 3, 4}
                           : Box{box.x + box.width * share - 2, box.y + 1.5, 4, box.height - 3},
                   colour);
    }
    paintLock(easel, subject);
}

void paintPortal(Easel& easel, const Subject& subject) {
    constexpr int motes = 5;
    const Box& box = subject.box();
    const auto partner = linkOf(subject.object, "partner");
    const QRgb colour = partner ? palette::ofLink(std::min(*partner, subject.object.id)) : palette::violet;
    const bool locked = subject.appearance.locked;
    easel.sprite({"portal", colour}, box, {.opacity = locked ? 0.55 : 1});
    if (locked) {
        paintLock(easel, subject);
        return;
    }
    for (int mote = 0; mote < motes; ++mote) {
        const double age = std::fmod(subject.seconds * 0.5 + 1.0 * mote / motes, 1);
        const Vec2 way = directionOf(mote * 137 + age * 400) * ((1 - age) * 0.36);
        easel.sprite({"sparkle", 0xffffffff},
                     Box::around(box.centre() + Vec2{way.x * box.width, way.y * box.height}, {3, 3}),
                     {.opacity = std::min(age * 5, 1.0), .scale = {1 - age / 2, 1 - age / 2}});
    }
}

constexpr Reaction sparkling(Sound sound, QRgb colour = 0xffffe066) {
    return {sound, {.count = 8, .colour = colour, .sparkles = true, .speed = 130, .size = 5.5, .life = 0.5}};
}

constexpr std::array progressRows{
    Look{"coin", palette::gold, paintCoin, Motion::Lively, sparkling(Sound::Coin)},
    Look{"goal", palette::red, paintGoal, Motion::Lively},
    Look{"checkpoint", palette::steelDark, paintCheckpoint, Motion::Lively, sparkling(Sound::Checkpoint)},
    Look{"key", palette::gold, paintKey, Motion::Lively, sparkling(Sound::Key)},
    Look{"door", palette::iron, paintDoor, Motion::Lively},
    Look{"portal", palette::violet, paintPortal, Motion::Lively, sparkling(Sound::Portal, 0xffe2d4ff)},
};

} // namespace

std::span<const Look> progressLooks() {
    return progressRows;
}

} // namespace leapwright::render
