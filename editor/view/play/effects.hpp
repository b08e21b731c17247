#pragma once

#include "core/play/run.hpp"
#include "editor/view/looks/reaction.hpp"
#include "editor/view/overlay.hpp"

#include <random>

namespace leapwright {

/// Dust, sparkles, squash and shake. They follow the run and never touch it.
class Effects : public Overlay {
public:
    void setReducedMotion(bool reduced) { reduced_ = reduced; }
    void clear();
    void noteTick(const World& world, const RunState& before, const RunState& run, const Events& events);
    void advance(double seconds);

    /// For HeroPose::stretch.
    double stretch() const { return 1 + stretch_; }
    /// To be added to the camera's centre.
    Vec2 shake() const;
    bool isOver() const { return particles_.empty() && std::abs(stretch_) < 0.005 && shakeLeft_ <= 0; }

    void draw(OverlayPainter& painter) override;

private:
    using Burst = render::Burst;
    struct Particle {
        Vec2 place;
        Vec2 velocity;
        Burst burst;
        double age = 0;
    };

    void note(const Event& event, const Player& before, Vec2 feet);
    void noteUse(const Event& event, Vec2 feet);
    void release(Vec2 place, Burst burst);

    std::vector<Particle> particles_;
    std::minstd_rand random_;
    /// Of the player against the one that the bursts were made for.
    double scale_ = 1;
    double stretch_ = 0;
    double shakeLeft_ = 0;
    bool reduced_ = false;
};

} // namespace leapwright
