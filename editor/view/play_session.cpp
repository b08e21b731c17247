#include "editor/view/play_session.hpp"

#include "editor/view/input/play_input.hpp"
#include "editor/view/play/effects.hpp"
#include "editor/view/play/follow_camera.hpp"
#include "editor/view/play/hud.hpp"
#include "editor/view/sound/sound_player.hpp"

#include <QScreen>

namespace leapwright {
namespace {

constexpr double longestFrame = 0.1;
constexpr int effectsDepth = -1000;

} // namespace

PlaySession::PlaySession(LevelView* view, QObject* parent)
    : QObject(parent), view_(view), input_(std::make_unique<PlayInput>(view)), sound_(std::make_unique<SoundPlayer>()),
      camera_(std::make_unique<FollowCamera>()), effects_(std::make_unique<Effects>()),
      hud_(std::make_unique<Hud>(*this)) {
    frameTimer_.setTimerType(Qt::PreciseTimer);
    connect(&frameTimer_, &QTimer::timeout, this, &PlaySession::frame);
    connect(input_.get(), &PlayInput::commanded, this, &PlaySession::command);
    connect(input_.get(), &PlayInput::focusLost, this, [this] { setPaused(state_ == State::Paused || !isWatching()); });
    connect(view, &QObject::destroyed, this, [this] {
        state_ = State::Stopped;
        updateActivity();
    });
    setSettings({});
}

PlaySession::~PlaySession() = default;

void PlaySession::start(World world) {
    RunState run = beginRun(world);
    begin(std::move(world), std::move(run), {}, {}, {});
}

void PlaySession::start(World world, Vec2 position, std::int64_t clock) {
    const RunState run = beginRun(world, position, clock);
    begin(std::move(world), run, {}, run, {});
}

void PlaySession::resume(World world, RunState run, Replay soFar, std::optional<RunState> origin) {
    begin(std::move(world), std::move(run), std::move(soFar), std::move(origin), {});
}

void PlaySession::watch(World world, Replay replay, std::optional<RunState> origin) {
    RunState run = origin ? *origin : beginRun(world);
    begin(std::move(world), std::move(run), {}, std::move(origin), Script{std::move(replay)});
}

void PlaySession::restart() {
    if (isActive()) {
        const std::optional<RunState> origin = beganAtStart_ ? std::nullopt : std::optional(origin_);
        begin(*world_, origin ? *origin : beginRun(*world_), {}, origin,
              script_ ? std::optional(Script{script_->replay}) : std::nullopt);
    }
}

void PlaySession::begin(World world, RunState run, Replay soFar, std::optional<RunState> origin,
                        std::optional<Script> script) {
    if (!editView_) {
        editView_ = {view_->camera(), view_->moment().clock};
    }
    beganAtStart_ = !origin;
    origin_ = origin ? std::move(*origin) : beginRun(world);
    before_ = run_ = std::move(run);
    replay_ = std::move(soFar);
    script_ = std::move(script);
    share_ = realTime_ ? 1 : 0;
    effects_->clear();
    camera_->jumpTo(run_.player);
    view_->setMode(LevelView::Mode::Play);
    view_->addOverlay(effects_.get(), effectsDepth);
    view_->addOverlay(hud_.get(), LevelView::hudDepth);
    const State old = std::exchange(state_, run_.status == RunStatus::Finished ? State::Finished : State::Playing);
    setWorld(std::move(world));
    updateActivity();
    if (state_ != old) {
        emit stateChanged(state_);
    }
    emit started();
    if (frameTimer_.isActive()) {
        // The first tick waits for no timer, and comes before the first frame.
        QMetaObject::invokeMethod(this, &PlaySession::frame, Qt::QueuedConnection);
    }
}

void PlaySession::stop() {
    if (!isActive()) {
        return;
    }
    script_.reset();
    view_->removeOverlay(effects_.get());
    view_->removeOverlay(hud_.get());
    view_->setHero(std::nullopt);
    view_->setMode(LevelView::Mode::Edit);
    view_->setMoment(editView_->clock);
    view_->setLogicalView(std::nullopt);
    if (framing_ != Framing::Still) {
        view_->setCamera(editView_->camera);
    }
    editView_.reset();
    setState(State::Stopped);
}

void PlaySession::setPaused(bool paused) {
    if (state_ == (paused ? State::Playing : State::Paused)) {
        setState(paused ? State::Paused : State::Playing);
    }
}

void PlaySession::setWorld(World world) {
    world_ = std::move(world);
    view_->setWorld(*world_);
    applyFraming();
}

void PlaySession::setState(State state) {
    state_ = state;
    updateActivity();
    view_->update();
    emit stateChanged(state);
}

void PlaySession::command(Control control) {
    if (control == Control::Restart) {
        restart();
    } else {
        setPaused(state_ == State::Playing);
    }
}

void PlaySession::updateActivity() {
    const bool playing = state_ == State::Playing;
    if (!isActive() || !inputEnabled_) {
        input_->setReach(PlayInput::Reach::Nothing);
    } else {
        input_->setReach(playing ? PlayInput::Reach::Everything : PlayInput::Reach::Commands);
    }
    sound_->setReady(playing);
    sound_->setMusicPlaying(playing && settings_.music);
    if (!realTime_ || !(playing || state_ == State::Finished)) {
        frameTimer_.stop();
    } else if (!frameTimer_.isActive()) {
        sinceFrame_.start();
        frameTimer_.start(static_cast<int>(1000 / std::max(view_->screen()->refreshRate(), 60.0)));
    }
}

void PlaySession::setFraming(Framing framing) {
    if (std::exchange(framing_, framing) == Framing::Game && framing != Framing::Game && editView_) {
        view_->setLogicalView(std::nullopt);
        view_->setCamera({view_->camera().centre, editView_->camera.zoom});
    }
    applyFraming();
}

void PlaySession::applyFraming() {
    if (isActive()) {
        const Vec2 size{world_->tuning().viewWidth, world_->tuning().viewHeight};
        view_->setLogicalView(framing_ == Framing::Game ? std::optional(size) : std::nullopt);
        show(0);
    }
}

void PlaySession::setHudVisible(bool visible) {
    hud_->countVisible = visible;
    view_->update();
}

void PlaySession::setBannersVisible(bool visible) {
    hud_->bannersVisible = visible;
    view_->update();
}

void PlaySession::setInputEnabled(bool enabled) {
    inputEnabled_ = enabled;
    updateActivity();
}

void PlaySession::setSettings(const PlaySettings& settings) {
    settings_ = settings;
    input_->setBindings(settings.bindings, settings.deadZone);
    sound_->setVolume(settings.muted ? 0 : settings.volume);
    effects_->setReducedMotion(settings.reducedMotion);
    updateActivity();
}

void PlaySession::setRealTime(bool realTime) {
    realTime_ = realTime;
    updateActivity();
}

double PlaySession::shownTicks() const {
    return std::lerp(static_cast<double>(before_.ticks), static_cast<double>(run_.ticks), share_);
}

void PlaySession::frame() {
    const double seconds = static_cast<double>(sinceFrame_.nsecsElapsed()) / 1e9;
    sinceFrame_.start();
    advance(seconds);
    if (state_ == State::Finished && effects_->isOver()) {
        frameTimer_.stop();
    }
}

void PlaySession::advance(double seconds) {
    input_->poll();
    if (state_ != State::Playing && state_ != State::Finished) {
        return;
    }
    seconds = std::clamp(seconds, 0.0, longestFrame) * speed_;
    share_ += seconds * world_->tuning().tickRate;
    while (share_ >= 1 && state_ == State::Playing) {
        share_ -= 1;
        runTick();
    }
    share_ = std::min(share_, 1.0);
    show(seconds);
}

void PlaySession::tick(int count) {
    for (int i = 0; i < count && (state_ == State::Playing || state_ == State::Paused); ++i) {
        input_->poll();
        const bool ticked = runTick();
        before_ = run_;
        show(world_->physics().dt);
        if (!ticked) {
            break;
        }
    }
}

std::optional<Keys> PlaySession::nextKeys() {
    // Up climbs at a ladder, and aims where there is a dash.
    const Keys pressed = input_->takeKeys(!run_.player.medium.ladder && !world_->physics().canDash);
    if (!script_) {
        return pressed;
    }
    for (auto& [replay, hold, ticksIntoHold] = *script_; hold < replay.holds.size(); ++hold, ticksIntoHold = 0) {
        if (ticksIntoHold++ < replay.holds[hold].ticks) {
            return replay.holds[hold].keys;
        }
    }
    return std::nullopt;
}

bool PlaySession::runTick() {
    const std::optional<Keys> keys = nextKeys();
    before_ = run_;
    if (!keys) {
        script_.reset();
        setPaused(true);
        return false;
    }
    Events events;
    step(*world_, run_, *keys, &events);
    replay_.add(*keys);
    effects_->noteTick(*world_, before_, run_, events);
    if (run_.teleported) {
        camera_->glideTo(run_.player);
    }
    // A listener may stop or restart the run.
    const RunState run = run_;
    for (const Event& event : events) {
        if (const auto sound = soundOf(event)) {
            sound_->play(*sound);
        }
        emit happened(event);
    }
    emit ticked(run);
    if (run_.status == RunStatus::Finished && isActive()) {
        setState(State::Finished);
        emit finished(run);
    }
    return true;
}

void PlaySession::show(double seconds) {
    if (!isActive()) {
        return;
    }
    effects_->advance(seconds);
    const double share = run_.teleported || state_ == State::Finished ? 1 : share_;
    HeroPose hero{run_.player, effects_->stretch(), state_ == State::Finished};
    hero.player.position = lerp(before_.player.position, run_.player.position, share);
    view_->setHero(run_.status == RunStatus::Dead ? std::nullopt : std::optional(hero));
    view_->setMoment(std::lerp(static_cast<double>(before_.clock), static_cast<double>(run_.clock), share),
                     run_.progress);
    if (framing_ != Framing::Still) {
        const Vec2 size = view_->logicalView().value_or(view_->visibleArea().size());
        const Vec2 centre = camera_->follow(hero.player, world_->level(), size, seconds);
        view_->setCamera({centre + effects_->shake(), view_->zoom()});
    }
}

} // namespace leapwright
