#pragma once

#include "core/play/replay.hpp"
#include "editor/view/level_view.hpp"
#include "editor/view/play_settings.hpp"

#include <QElapsedTimer>
#include <QTimer>

namespace leapwright {

class FollowCamera;
class Effects;
class Gamepads;
class Hud;
class PlayInput;
class SoundPlayer;

/// Plays a level in a view: fixed ticks, smooth frames, keys, gamepads, sound and the following camera.
/// While it runs, the game's keys go to it from any widget of the view's window.
class PlaySession : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Stopped, Playing, Paused, Finished };
    enum class Framing : std::uint8_t {
        /// The tuning's view size, between bars, as the game shows it.
        Game,
        /// Follows the player at whatever zoom the view has.
        Follow,
        /// Leaves the camera alone.
        Still,
    };

    explicit PlaySession(LevelView* view, QObject* parent = nullptr);
    ~PlaySession() override;

    /// Each of these gives the view the world and puts it in play mode.
    void start(World world);
    void start(World world, Vec2 position, std::int64_t clock = 0);
    /// Goes on from `run`, which `soFar` led to from `origin`: by default, from the level's start.
    void resume(World world, RunState run, Replay soFar, std::optional<RunState> origin = {});
    /// The replay presses the keys. At its end, the session pauses and hands them back.
    void watch(World world, Replay replay, std::optional<RunState> origin = {});
    /// Gives the view back its mode, moment and camera. The run and its replay stay readable.
    void stop();
    /// From the origin again, with an empty replay.
    void restart();
    void setPaused(bool paused);
    /// Swaps the level or the tuning under the run, and shows it.
    void setWorld(World world);

    State state() const { return state_; }
    bool isActive() const { return state_ != State::Stopped; }
    bool isWatching() const { return script_.has_value(); }
    /// Only after the first start.
    const World& world() const { return *world_; }
    const RunState& run() const { return run_; }
    /// Where the replay begins.
    const RunState& origin() const { return origin_; }
    bool beganAtStart() const { return beganAtStart_; }
    const Replay& replay() const { return replay_; }
    /// The run's ticks as the frame shows them: up to one behind, with a fraction. For drawing ghosts in step.
    double shownTicks() const;

    /// 1 is real time. It changes how often ticks come, never what they do.
    void setSpeed(double speed) { speed_ = speed; }
    void setFraming(Framing framing);
    /// The coin count, and the banners for a pause and the finish. Both are on at first.
    void setHudVisible(bool visible);
    void setBannersVisible(bool visible);
    /// While false, as under a menu, it takes no keys or buttons at all, and losing focus does not pause it.
    void setInputEnabled(bool enabled);
    void setSettings(const PlaySettings& settings);
    const PlaySettings& settings() const { return settings_; }
    SoundPlayer& sound() { return *sound_; }

    /// With the clock off, only the two calls below move the run. They take the keys that real events have pressed.
    void setRealTime(bool realTime);
    /// Runs one frame that took this long. Of a stall, only a tenth of a second counts.
    void advance(double seconds);
    /// Runs whole ticks, also while paused.
    void tick(int count = 1);

signals:
    void stateChanged(leapwright::PlaySession::State state);
    /// After each start and restart.
    void started();
    void ticked(const leapwright::RunState& run);
    void happened(const leapwright::Event& event);
    void finished(const leapwright::RunState& run);

private:
    struct Script {
        Replay replay;
        std::size_t hold = 0;
        std::int64_t ticksIntoHold = 0;
    };
    struct EditView {
        ViewCamera camera;
        double clock;
    };

    void begin(World world, RunState run, Replay soFar, std::optional<RunState> origin, std::optional<Script> script);
    void setState(State state);
    void command(Control control);
    std::optional<Keys> nextKeys();
    /// False if there were no keys for it, at the end of a watched replay.
    bool runTick();
    void show(double seconds);
    void frame();
    void applyFraming();
    void updateActivity();

    QPointer<LevelView> view_;
    std::unique_ptr<PlayInput> input_;
    std::unique_ptr<SoundPlayer> sound_;
    std::unique_ptr<FollowCamera> camera_;
    std::unique_ptr<Effects> effects_;
    std::unique_ptr<Hud> hud_;
    PlaySettings settings_;
    QTimer frameTimer_;
    QElapsedTimer sinceFrame_;

    std::optional<World> world_;
    RunState origin_;
    RunState before_;
    RunState run_;
    Replay replay_;
    std::optional<Script> script_;
    std::optional<EditView> editView_;
    /// Of the next tick, from 0 to 1.
    double share_ = 0;
    double speed_ = 1;
    State state_ = State::Stopped;
    Framing framing_ = Framing::Game;
    bool beganAtStart_ = true;
    bool realTime_ = true;
    bool inputEnabled_ = true;
};

} // namespace leapwright
