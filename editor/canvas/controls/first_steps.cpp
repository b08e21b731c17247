#include "editor/canvas/controls/first_steps.hpp"

#include "editor/canvas/canvas.hpp"
#include "editor/tools/marks.hpp"
#include "editor/window/workspace.hpp"

#include <QAction>
#include <QMouseEvent>
#include <QSettings>

namespace leapwright {
namespace {

constexpr auto guideSeenKey = "tools/guideSeen";
constexpr double guideRow = 23;
constexpr double guidePadding = 14;
constexpr QColor cardColour{33, 38, 51};
constexpr QColor cardRim{72, 82, 104};
constexpr QColor doneColour{96, 214, 130};

LabelStyle guideText(const QColor& colour, bool bold = false) {
    return {.colour = colour, .plate = Qt::transparent, .size = 13, .bold = bold, .anchor = {0, 0.5}};
}

void drawTickBox(OverlayPainter& painter, Vec2 centre, bool ticked) {
    if (ticked) {
        painter.fillCircle(centre, 7, doneColour);
        painter.polyline(std::array{centre + Vec2{-3.5, 0}, centre + Vec2{-1, 2.5}, centre + Vec2{3.5, -2.5}},
                         {marks::ink, 1.8});
    } else {
        painter.strokeCircle(centre, 6.25, {marks::hovered, 1.5});
    }
}

} // namespace

FirstSteps::FirstSteps(Workspace& workspace)
    : QObject(&workspace), workspace_(workspace), shown_(!QSettings().value(guideSeenKey).toBool()) {
    workspace.addAction({"help.first_steps", tr("Show or Hide First Steps"), Menu::Help}, [this] {
        done_.reset();
        setShown(!shown_);
    });
    connect(&workspace, &Workspace::currentChanged, this, &FirstSteps::followCanvas);
}

void FirstSteps::draw(OverlayPainter& painter) {
    closeButton_.reset();
    if (!shown_ || canvas_->isPlaying()) {
        return;
    }
    const auto keyOf = [this](const char* id) {
        return workspace_.action(id)->shortcut().toString(QKeySequence::NativeText);
    };
    const std::array<QString, StepCount> lines{
        tr("Drag a platform"), tr("Press %1 and drag to draw a new one").arg(keyOf("tool.box")),
        tr("Move the Jump slider"), tr("Press %1 to play: arrows run, Space jumps").arg(keyOf("play.toggle"))};
    double widest = 0;
    for (const QString& line : lines) {
        widest = std::max(widest, painter.sizeOfLabel(line, guideText(Qt::white)).x);
    }

    painter.setSpace(OverlayPainter::Space::Screen);
    const Vec2 size{widest + 20 + 2 * guidePadding, guideRow * (StepCount + 1) + guidePadding + 4};
    const Box card{12, 12, size.x, size.y};
    painter.fillRoundedBox(card.grown(1), 9, cardRim);
    painter.fillRoundedBox(card, 8, cardColour);
    Vec2 place = card.corner() + Vec2{guidePadding, 20};
    painter.label(place, tr("First steps"), guideText(Qt::white, true));

    const Vec2 cross{card.right() - 18, place.y};
    closeButton_ = Box::around(cross, {13, 13});
    painter.line(cross - Vec2{4, 4}, cross + Vec2{4, 4}, {marks::hovered, 1.5});
    painter.line(cross - Vec2{4, -4}, cross + Vec2{4, -4}, {marks::hovered, 1.5});
    for (std::size_t step = 0; step < lines.size(); ++step) {
        place.y += guideRow;
        drawTickBox(painter, place + Vec2{7, 0}, done_[step]);
        painter.label(place + Vec2{20, 0}, lines[step], guideText(marks::faded(Qt::white, done_[step] ? 120 : 235)));
    }
}

bool FirstSteps::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress && shown_ && closeButton_ &&
        closeButton_->contains(toVec(static_cast<QMouseEvent*>(event)->position()))) {
        setShown(false);
        return true;
    }
    return false;
}

void FirstSteps::followCanvas() {
    if (canvas_) {
        canvas_->removeOverlay(this);
        canvas_->removeEventFilter(this);
        canvas_->disconnect(this);
        canvas_->document().disconnect(this);
    }
    canvas_ = workspace_.canvas();
    canvas_->addOverlay(this, LevelView::hudDepth);
    canvas_->installEventFilter(this);
    connect(canvas_, &Canvas::playChanged, this, [this] { tick(Play); });
    connect(&canvas_->document(), &Document::levelChanged, this, &FirstSteps::noteEdit);
}

void FirstSteps::noteEdit(const Level& before) {
    const Document& document = canvas_->document();
    if (document.level().tuning != before.tuning) {
        tick(Tune);
    } else if (!canvas_->draggedObjects().empty()) {
        tick(document.level().objects.size() > document.gestureBase().objects.size() ? Draw : Move);
    }
}

void FirstSteps::tick(Step step) {
    if (shown_ && !done_[step]) {
        done_.set(step);
        setShown(!done_.all());
    }
}

void FirstSteps::setShown(bool shown) {
    shown_ = shown;
    if (!shown) {
        QSettings().setValue(guideSeenKey, true);
    }
    canvas_->update();
}

} // namespace leapwright
