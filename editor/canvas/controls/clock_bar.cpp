#include "editor/canvas/controls/clock_bar.hpp"

#include "editor/canvas/canvas.hpp"
#include "editor/panels/number_field.hpp"
#include "editor/window/workspace.hpp"

#include <QAction>
#include <QHBoxLayout>
#include <QSlider>
#include <QToolButton>

#include <cmath>

namespace leapwright {
namespace {

/// The slider spans this many seconds, or as many times that as it takes to hold the moment shown.
constexpr int sliderSeconds = 20;
constexpr double latestSecond = 86400;

} // namespace

ClockBar::ClockBar(Workspace& workspace)
    : workspace_(workspace),
      run_(workspace.addAction({"view.run_clock", tr("Run the Clock"), Menu::View, Qt::Key_T, "clock", "clock"})),
      slider_(new QSlider(Qt::Horizontal, this)),
      field_(new NumberField({.name = "clock", .title = tr("Clock").toStdString(), .unit = "s", .most = latestSecond},
                             this)) {
    workspace.addAction(
        {"view.reset_clock", tr("Turn the Clock Back"), Menu::View, QKeySequence("Shift+T"), {}, "clock"},
        [this] { setSeconds(0); });
    run_->setCheckable(true);
    auto* button = new QToolButton(this);
    button->setDefaultAction(run_);
    button->setIconSize({20, 20});
    slider_->setObjectName("clock");
    slider_->setAccessibleName(tr("Clock"));
    slider_->setToolTip(tr("Shows where lifts, guards and timed blocks are at any moment"));
    slider_->setMinimumWidth(60);
    field_->setAccessibleName(tr("Clock in seconds"));
    field_->setFixedWidth(66);
    setMaximumWidth(280);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 4, 0);
    row->addWidget(button);
    row->addWidget(slider_, 1);
    row->addWidget(field_);

    timer_.setInterval(16);
    connect(&timer_, &QTimer::timeout, this, [this] {
        Document& document = *workspace_.document();
        const double ticks = document.clock() + static_cast<double>(sinceStep_.restart()) / 1000 * tickRate();
        document.setClock(std::fmod(ticks, latestSecond * tickRate()));
    });
    connect(run_, &QAction::toggled, this, &ClockBar::setRunning);
    connect(slider_, &QSlider::valueChanged, this,
            [this](int ticks) { setSeconds(static_cast<double>(ticks) / tickRate()); });
    connect(field_, &NumberField::committed, this, &ClockBar::setSeconds);
    connect(&workspace, &Workspace::currentChanged, this, &ClockBar::followDocument);
}

void ClockBar::followDocument() {
    following_ = std::make_unique<QObject>();
    const auto followPlay = [this] {
        timer_.stop();
        run_->setChecked(false);
        run_->setEnabled(!workspace_.canvas()->isPlaying());
        setEnabled(run_->isEnabled());
    };
    connect(workspace_.document(), &Document::clockChanged, following_.get(), [this] { showClock(); });
    connect(workspace_.canvas(), &Canvas::playChanged, following_.get(), followPlay);
    followPlay();
    showClock();
}

void ClockBar::showClock() {
    const double ticks = workspace_.document()->clock();
    const QSignalBlocker quiet(slider_);
    if (!slider_->isSliderDown()) {
        const int span = sliderSeconds * tickRate();
        slider_->setRange(0, span * std::max(static_cast<int>(std::ceil(ticks / span)), 1));
        slider_->setPageStep(tickRate());
    }
    slider_->setValue(static_cast<int>(std::lround(ticks)));
    field_->setValue(std::round(ticks / tickRate() * 100) / 100);
}

void ClockBar::setRunning(bool running) {
    if (running) {
        sinceStep_.start();
        timer_.start();
    } else {
        timer_.stop();
    }
}

void ClockBar::setSeconds(double seconds) {
    run_->setChecked(false);
    workspace_.document()->setClock(std::round(seconds * tickRate()));
}

int ClockBar::tickRate() const {
    return workspace_.document()->level().tuning.tickRate;
}

} // namespace leapwright
