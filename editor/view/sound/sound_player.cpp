#include "editor/view/sound/sound_player.hpp"

#include "editor/view/looks/reaction.hpp"
#include "editor/view/sound/mixer.hpp"

#include <QAudioSink>
#include <QMediaDevices>
#include <QThread>
#include <QTimer>

#include <map>

namespace leapwright {
namespace {

constexpr qint64 bufferMicroseconds = 60'000;
constexpr int lingerMilliseconds = 1500;

} // namespace

/// The mixer as an endless stream, with the device that plays it.
class Speaker final : public QIODevice {
public:
    Speaker() {
        open(ReadOnly | Unbuffered);
        lingering_.setInterval(lingerMilliseconds);
        connect(&lingering_, &QTimer::timeout, this, [this] { restIfIdle(); });
    }

    Mixer mixer;
    bool ready = false;

    void wake() {
        if (!lingering_.isActive()) {
            openDevice();
            lingering_.start();
        }
        wasSilent_ = false;
        if (!sink_) {
            mixer.hush();
        }
    }
    void rest() {
        lingering_.stop();
        sink_.reset();
        mixer.hush();
    }

    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override { return Mixer::sampleRate; }

private:
    qint64 readData(char* data, qint64 most) override {
        const std::span samples(reinterpret_cast<std::int16_t*>(data), static_cast<std::size_t>(most) / 2);
        const std::size_t silent = std::min(leadIn_, samples.size());
        leadIn_ -= silent;
        std::ranges::fill(samples.first(silent), 0);
        mixer.mix(samples.subspan(silent));
        return static_cast<qint64>(samples.size_bytes());
    }
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

    void openDevice() {
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        if (device.isNull()) {
            return;
        }
        QAudioFormat format;
        format.setSampleRate(Mixer::sampleRate);
        format.setChannelCount(1);
        format.setSampleFormat(QAudioFormat::Int16);
        sink_ = std::make_unique<QAudioSink>(device, format);
        sink_->setBufferSize(format.bytesForDuration(bufferMicroseconds));
        // A device that is waking up swallows its first moments.
        leadIn_ = static_cast<std::size_t>(format.framesForDuration(bufferMicroseconds));
        sink_->start(this);
    }
    /// Only at the second look, when the device has played out what it was given.
    void restIfIdle() {
        const bool silent = !ready && mixer.isSilent();
        if (std::exchange(wasSilent_, silent) && silent) {
            rest();
        }
    }

    std::unique_ptr<QAudioSink> sink_;
    QTimer lingering_{this};
    std::size_t leadIn_ = 0;
    bool wasSilent_ = false;
};

/// In a thread of its own, so that opening a device delays no frame and a long frame breaks no sound.
class SoundPlayer::Output {
public:
    Output() {
        speaker_->moveToThread(&thread_);
        connect(&thread_, &QThread::finished, speaker_, &QObject::deleteLater);
        thread_.start();
    }
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;
    ~Output() {
        thread_.quit();
        thread_.wait();
    }

    template <class Act>
    void post(Act act) {
        QMetaObject::invokeMethod(speaker_, [speaker = speaker_, act] { act(*speaker); });
    }

private:
    QThread thread_;
    Speaker* speaker_ = new Speaker;
};

std::optional<Sound> soundOf(const Event& event) {
    static const std::map<EventType, Sound> ofType{
        {EventType::Jump, Sound::Jump},   {EventType::AirJump, Sound::AirJump}, {EventType::WallJump, Sound::WallJump},
        {EventType::Dash, Sound::Dash},   {EventType::Land, Sound::Land},       {EventType::Bump, Sound::Bump},
        {EventType::Death, Sound::Death}, {EventType::Respawn, Sound::Respawn}, {EventType::Finish, Sound::Finish}};
    const std::optional<Sound> own = render::reactionTo(event.kind).sound;
    if (event.type == EventType::Used || (event.type == EventType::Death && own)) {
        return own;
    }
    return ofType.at(event.type);
}

SoundPlayer::SoundPlayer(QObject* parent) : QObject(parent) {}

SoundPlayer::~SoundPlayer() = default;

void SoundPlayer::send(std::optional<Sound> sound) {
    const bool wanted = volume_ > 0 && (sound || musicPlaying_ || ready_);
    if (wanted && !output_) {
        output_ = std::make_unique<Output>();
    }
    if (!output_) {
        return;
    }
    output_->post([sound, wanted, volume = volume_, music = musicPlaying_, ready = ready_](Speaker& speaker) {
        // Loudness is heard on a curve.
        speaker.mixer.setVolume(volume * volume);
        speaker.mixer.setMusicPlaying(music);
        speaker.ready = ready;
        if (sound) {
            speaker.mixer.play(*sound);
        }
        if (wanted) {
            speaker.wake();
        } else if (volume == 0) {
            speaker.rest();
        }
    });
}

void SoundPlayer::play(Sound sound) {
    send(sound);
}

void SoundPlayer::setMusicPlaying(bool playing) {
    musicPlaying_ = playing;
    send({});
}

void SoundPlayer::setVolume(double volume) {
    volume_ = std::clamp(volume, 0.0, 1.0);
    send({});
}

void SoundPlayer::setReady(bool ready) {
    ready_ = ready;
    send({});
}

} // namespace leapwright
