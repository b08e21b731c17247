#pragma once

#include "editor/view/input/bindings.hpp"
#include "editor/view/overlay.hpp"

#include <QCoreApplication>

namespace leapwright {

class PlaySession;

/// The words over a run: signs, the coin count, and the banners for a pause and the finish.
class Hud : public Overlay {
    Q_DECLARE_TR_FUNCTIONS(Hud)

public:
    explicit Hud(const PlaySession& session) : session_(session) {}

    void draw(OverlayPainter& painter) override;

    bool countVisible = true;
    bool bannersVisible = true;

private:
    void drawSpeech(OverlayPainter& painter, double unit) const;
    void drawCount(OverlayPainter& painter, double unit) const;
    QString coinCount() const;
    QString finishFigures() const;
    QString hintFor(Control control, const QString& pattern) const;

    const PlaySession& session_;
};

} // namespace leapwright
