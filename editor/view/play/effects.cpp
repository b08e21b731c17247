#include "editor/view/play/effects.hpp"

#include "editor/view/looks/palette.hpp"

namespace leapwright {
namespace {

namespace palette = render::palette;

constexpr double shakeSeconds = 0.28;
constexpr std::size_t mostParticles = 240;

} // namespace

void Effects::clear() {
    particles_.clear();
    stretch_ = 0;
    shakeLeft_ = 0;
}

void Effects::release(Vec2 place, Burst burst) {
    const auto between = [this](double least, double most) {
        return std::uniform_real_distribution(least, most)(random_);
    };
    // With reduced motion, only sparkles are left, and they keep still.
    const int count = !reduced_ ? burst.count : int{burst.sparkles};
    for (int i = 0; i < count && particles_.size() < mostParticles; ++i) {
        Burst own = burst;
        own.colour = burst.colour != 0 ? burst.colour : palette::ofLink(i);
        own.size *= scale_ * between(0.7, 1.2);
        own.life *= between(0.75, 1.2);
        own.gravity *= reduced_ ? 0 : scale_;
        const double angle = burst.angle + burst.spread * (2 * (i + between(0, 1)) / count - 1);
        particles_.push_back(
            {place, directionOf(angle) * (reduced_ ? 0 : burst.speed * scale_ * between(0.6, 1.1)), own});
    }
}

void Effects::noteUse(const Event& event, Vec2 feet) {
    const render::Reaction reaction = render::reactionTo(event.kind);
    release(reaction.burst.sparkles ? event.place : feet, reaction.burst);
    stretch_ = reaction.stretch != 0 ? reaction.stretch : stretch_;
}

void Effects::note(const Event& event, const Player& before, Vec2 feet) {
    switch (event.type) {
    case EventType::Jump:
    case EventType::AirJump:
    case EventType::WallJump:
        stretch_ = 0.24;
        release(feet, {5, palette::dust, false, 70, event.type == EventType::AirJump ? 90.0 : -90.0, 95});
        break;
    case EventType::Dash:
    case EventType::Bump:
        stretch_ = -0.18;
        break;
    case EventType::Land:
        stretch_ = -std::clamp(before.velocity.y / (1800 * scale_), 0.04, 0.3);
        for (const double side : {-172.0, -8.0}) {
            release(feet, {before.velocity.y > 200 * scale_ ? 3 : 0, palette::dust, false, 90, side, 10});
        }
        break;
    case EventType::Death:
        shakeLeft_ = shakeSeconds;
        release(event.place, {12, palette::fox, false, 220, -90, 180, 5, 0.55});
        release(event.place, {6, palette::cream, true, 120, -90, 180, 7, 0.5});
        break;
    case EventType::Respawn:
        stretch_ = 0.3;
        break;
    case EventType::Finish:
        release(event.place, {44, 0, true, 420, -90, 55, 5.5, 1.5, 330});
        break;
    case EventType::Used:
        noteUse(event, feet);
        break;
    }
}

void Effects::noteTick(const World& world, const RunState& before, const RunState& run, const Events& events) {
    const Player& player = run.player;
    const Vec2 half = world.physics().halfSize;
    const Vec2 feet = player.position + Vec2{0, half.y};
    scale_ = half.y / 16;
    for (const Event& event : events) {
        note(event, before.player, feet);
    }
    const auto every = [&](double seconds) {
        return run.ticks % std::max(static_cast<int>(seconds * world.tuning().tickRate), 1) == 0;
    };
    if (player.dashTicks > 0) {
        release(player.position, {1, palette::dust, false, 15, -90, 180, 5, 0.25});
    } else if (player.sliding && every(0.08)) {
        release(feet + Vec2{player.wall * half.x, 0}, {1, palette::dust, false, 25, -90, 30, 2.4});
    } else if (player.grounded && std::abs(player.velocity.x) > 100 * scale_ && every(0.18)) {
        release(feet - Vec2{player.facing * half.x * 0.6, 1}, {1, palette::dust, false, 30, -90, 30, 2.4});
    }
    if (reduced_) {
        stretch_ = 0;
        shakeLeft_ = 0;
    }
}

void Effects::advance(double seconds) {
    stretch_ *= std::exp(-11 * seconds);
    shakeLeft_ = std::max(shakeLeft_ - seconds, 0.0);
    for (Particle& particle : particles_) {
        particle.age += seconds;
        particle.velocity = particle.velocity * std::exp(-3.5 * seconds) + Vec2{0, particle.burst.gravity * seconds};
        particle.place += particle.velocity * seconds;
    }
    std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.burst.life; });
}

Vec2 Effects::shake() const {
    return Vec2{std::sin(shakeLeft_ * 95), std::sin(shakeLeft_ * 71)} * (5 * scale_ * shakeLeft_ / shakeSeconds);
}

void Effects::draw(OverlayPainter& painter) {
    for (const auto& [place, velocity, burst, age] : particles_) {
        const double spent = age / burst.life;
        const double radius = burst.size * (1 - spent * spent);
        if (burst.sparkles) {
            painter.art("sparkle", Box::around(place, {radius, radius}), 1, QColor(burst.colour));
        } else {
            painter.fillCircle(place, radius, QColor::fromRgba(burst.colour));
        }
    }
}

} // namespace leapwright
