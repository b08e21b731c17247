#pragma once

#include "core/play/event.hpp"
#include "editor/view/sound/sound.hpp"

#include <QObject>

#include <memory>
#include <optional>

namespace leapwright {

std::optional<Sound> soundOf(const Event& event);

/// Plays synthesised sounds and music. The device is opened in the background at the first need and closed again
/// after a silence; with no device, all calls do nothing.
class SoundPlayer : public QObject {
    Q_OBJECT

public:
    explicit SoundPlayer(QObject* parent = nullptr);
    ~SoundPlayer() override;

    void play(Sound sound);
    void setMusicPlaying(bool playing);
    /// From 0, which opens no device, to 1.
    void setVolume(double volume);
    /// While true the device stays open through silence, so that the next sound comes at once.
    void setReady(bool ready);

private:
    class Output;

    /// Hands the sound thread the state here, and a sound to play.
    void send(std::optional<Sound> sound);

    std::unique_ptr<Output> output_;
    double volume_ = 1;
    bool musicPlaying_ = false;
    bool ready_ = false;
};

} // namespace leapwright
