#pragma once

#include "core/pack/timed_run.hpp"
#include "editor/view/play_session.hpp"

#include <QCoreApplication>

namespace leapwright {

/// What a player races against, over the level: the timer, the lead at each split and the ghost of their best run.
class RaceOverlay : public Overlay {
    Q_DECLARE_TR_FUNCTIONS(RaceOverlay)

public:
    explicit RaceOverlay(const PlaySession& session) : session_(session) {}

    /// `best` may be null.
    void prepare(const World& world, QString caption, const TimedRun* best);
    /// For a moment from now. Negative seconds are ahead of the best.
    void showLead(double seconds);
    void hideLead() { lead_.reset(); }
    /// Where the ghost is after so many ticks; nothing once it has finished.
    std::optional<Player> ghostAt(double ticks) const;

    void draw(OverlayPainter& painter) override;

    bool showsTimer = true;
    bool showsGhost = true;
    bool assisted = false;
    /// For a newcomer, until they have left the start.
    bool showsKeys = false;
    /// In a run of the whole pack, the time before this attempt.
    std::optional<double> secondsBefore;

private:
    struct Lead {
        double seconds;
        std::int64_t shownAt;
    };
    struct GhostTick {
        Player player;
        bool teleported;
    };

    void drawKeys(OverlayPainter& painter, const QRectF& frame, double scale) const;
    void drawTimer(OverlayPainter& painter, const QRectF& frame, double scale) const;

    const PlaySession& session_;
    QString caption_;
    std::vector<GhostTick> ghost_;
    std::optional<Lead> lead_;
};

} // namespace leapwright
