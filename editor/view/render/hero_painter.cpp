#include "editor/view/render/hero_painter.hpp"

namespace leapwright::render {
namespace {

/// The drawings are this large around a player who is `drawnFor` large.
constexpr Vec2 drawingSize{44, 44};
constexpr Vec2 drawnFor{24, 32};
constexpr double slowestWalk = 5;
constexpr std::array walkFrames{"hero_walk_1", "hero_walk_2", "hero_walk_3", "hero_walk_2"};

/// Steps follow the distance, so that feet do not slide at any speed.
int stepAt(double distance, double stride, int steps) {
    const double turns = distance / (stride * steps);
    return std::min(static_cast<int>((turns - std::floor(turns)) * steps), steps - 1);
}

bool isWalking(const Player& player) {
    return std::abs(player.velocity.x) > slowestWalk;
}

const char* keyframeOf(const HeroPose& hero, double stride, double seconds) {
    const Player& player = hero.player;
    if (hero.cheering) {
        return "hero_cheer";
    }
    if (player.climbing) {
        return stepAt(player.position.y, stride, 2) == 0 ? "hero_climb" : "hero_walk_2";
    }
    if (player.sliding) {
        return "hero_slide";
    }
    if (player.dashTicks > 0) {
        return walkFrames[0];
    }
    if (!player.grounded) {
        return player.velocity.y < 0 ? "hero_jump" : "hero_fall";
    }
    if (isWalking(player)) {
        return walkFrames[stepAt(player.position.x, stride, walkFrames.size())];
    }
    return std::fmod(seconds, 3.4) > 3.25 ? "hero_blink" : "hero_idle";
}

int ownFrameOf(const Player& player, int frames, double stride) {
    if (!player.grounded) {
        return std::min(1, frames - 1);
    }
    return isWalking(player) && frames > 2 ? 2 + stepAt(player.position.x, stride, frames - 2) : 0;
}

} // namespace

void paintHero(Easel& easel, Scene& scene, const HeroPose& hero, double seconds) {
    const Level& level = scene.level();
    const Player& player = hero.player;
    const Vec2 size{level.tuning.playerWidth, level.tuning.playerHeight};
    const Vec2 feet = player.position + Vec2{0, size.y / 2};
    const double stride = size.y / 2;
    const double facing = player.sliding && player.wall != 0 ? -player.wall : player.facing;
    const Pose pose{.scale = {facing / hero.stretch, hero.stretch}, .pivot = {0.5, 1}};
    const auto standing = [feet](Vec2 drawn) { return Box{feet.x - drawn.x / 2, feet.y - drawn.y, drawn.x, drawn.y}; };

    const int frames = std::max(level.art.heroFrames, 1);
    if (const QImage own = scene.images.frame(level.art.hero, ownFrameOf(player, frames, stride), frames);
        !own.isNull()) {
        // At its own size if that suits the player's box, since pixel art suffers from scaling.
        const double height = own.height() >= size.y && own.height() <= 1.6 * size.y ? own.height() : size.y * 1.15;
        easel.picture(own, standing({height * own.width() / own.height(), height}), pose);
        return;
    }
    const double tall = size.y / drawnFor.y;
    const double wide = std::clamp(size.x / drawnFor.x, tall * 0.85, tall * 1.2);
    easel.sprite(keyframeOf(hero, stride, seconds), standing({drawingSize.x * wide, drawingSize.y * tall}), pose);
}

} // namespace leapwright::render
