#include "editor/view/sound/mixer.hpp"
#include "editor/view/sound/sound_player.hpp"
#include "tests/view/support.hpp"

#include <QProcess>

#include <numeric>
#include <set>

namespace leapwright::test {
namespace {

using Samples = std::vector<std::int16_t>;

Samples mixOf(Mixer& mixer, double seconds) {
    Samples samples(static_cast<std::size_t>(seconds * Mixer::sampleRate));
    mixer.mix(samples);
    return samples;
}

Samples samplesOf(Sound sound, double seconds, double volume = 1) {
    Mixer mixer;
    mixer.setVolume(volume);
    mixer.play(sound);
    return mixOf(mixer, seconds);
}

int peakOf(const Samples& samples) {
    return std::abs(std::ranges::max(samples, {}, [](int sample) { return std::abs(sample); }));
}

/// From the first sample that is not silent.
std::span<const std::int16_t> heardPartOf(std::span<const std::int16_t> samples) {
    return {std::ranges::find_if(samples, [](int sample) { return std::abs(sample) > 200; }), samples.end()};
}

double correlationOf(std::span<const std::int16_t> a, std::span<const std::int16_t> b) {
    const auto product = [](auto x, auto y) { return std::inner_product(x.begin(), x.end(), y.begin(), 0.0); };
    return product(a, b) / std::sqrt(product(a, a) * product(b, b));
}

TEST(Sounds, EachIsAudibleUnlikeTheOthersAndEnds) {
    std::set<Samples> seen;
    for (int sound = 0; sound <= static_cast<int>(Sound::MenuChoose); ++sound) {
        Mixer mixer;
        mixer.play(static_cast<Sound>(sound));
        const Samples samples = mixOf(mixer, 1.6);
        EXPECT_GT(peakOf(samples), 3000) << sound;
        EXPECT_LT(peakOf(samples), 24000) << sound;
        EXPECT_TRUE(mixer.isSilent()) << sound;
        EXPECT_TRUE(seen.insert(samples).second) << sound;
    }
}

TEST(Sounds, VolumeScalesThemAndMusicGoesOnUntilStopped) {
    EXPECT_NEAR(peakOf(samplesOf(Sound::Coin, 0.2, 0.5)), peakOf(samplesOf(Sound::Coin, 0.2)) / 2.0, 2);
    Mixer mixer;
    mixer.setMusicPlaying(true);
    mixOf(mixer, musicBarSeconds);
    EXPECT_GT(peakOf(mixOf(mixer, 0.5)), 1000);
    mixer.setMusicPlaying(false);
    mixOf(mixer, 1.2);
    EXPECT_TRUE(mixer.isSilent());
}

TEST(Sounds, EveryEventHasOne) {
    for (int type = 0; type < static_cast<int>(EventType::Used); ++type) {
        EXPECT_TRUE(soundOf({.type = static_cast<EventType>(type)})) << type;
    }
    for (const char* kind : {"coin", "key", "checkpoint", "portal", "spring", "boost", "crumbling", "water"}) {
        EXPECT_TRUE(soundOf({.type = EventType::Used, .kind = kind})) << kind;
    }
}

/// Qt looks for the sound server once, so a test that starts one needs a process of its own.
class Speakers : public InWindow {
protected:
    /// Returns true in the child, which runs the test; the parent checks that it passed.
    static bool inOwnProcess() {
        if (qEnvironmentVariableIsSet("LEAPWRIGHT_TEST_CHILD")) {
            return true;
        }
        QProcess child;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LEAPWRIGHT_TEST_CHILD", "1");
        child.setProcessEnvironment(environment);
        child.setProcessChannelMode(QProcess::MergedChannels);
        child.start(
            QCoreApplication::applicationFilePath(),
            {QString("--gtest_filter=Speakers.") + testing::UnitTest::GetInstance()->current_test_info()->name()});
        EXPECT_TRUE(child.waitForFinished(5 * patience) && child.exitStatus() == QProcess::NormalExit &&
                    child.exitCode() == 0)
            << child.readAll().toStdString();
        return false;
    }
};

TEST_F(Speakers, WithNoDevicePlayGoesOnInSilence) {
    session.setSettings({});
    play();
    QTest::keyClick(&view, Qt::Key_Space);
    session.tick(10);
    EXPECT_FALSE(session.run().player.grounded);
}

TEST_F(Speakers, TheWholeJumpSoundReachesTheDevice) {
    if (!inOwnProcess()) {
        return;
    }
    const QString socket = qEnvironmentVariable("PULSE_SERVER").remove("unix:");
    QProcess server;
    server.start("pulseaudio", {"-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "-L",
                                "module-null-sink sink_name=t rate=44100 channels=1", "-L",
                                "module-native-protocol-unix socket=" + socket});
    ASSERT_TRUE(QTest::qWaitFor([&] { return QFileInfo::exists(socket); }, patience));
    QProcess recorder;
    recorder.start("parec", {"-d", "t.monitor", "--format=s16le", "--rate=44100", "--channels=1", "--latency-msec=50"});
    ASSERT_TRUE(recorder.waitForReadyRead(patience));

    const Samples whole = samplesOf(Sound::Jump, 0.15);
    const auto jump = heardPartOf(whole);
    // A busy machine can make the server stutter, so the jump may be tried again.
    double best = 0;
    for (int attempt = 0; attempt < 5 && best < 0.95; ++attempt) {
        session.setSettings({.muted = true});
        play();
        session.setSettings({.volume = 1, .music = false});
        recorder.readAll();
        QTest::keyClick(&view, Qt::Key_Space);
        session.tick();
        QByteArray bytes;
        const auto heard = [&] {
            bytes += recorder.readAll();
            return heardPartOf(
                {reinterpret_cast<const std::int16_t*>(bytes.constData()), static_cast<std::size_t>(bytes.size() / 2)});
        };
        ASSERT_TRUE(QTest::qWaitFor([&] { return heard().size() > 3 * jump.size(); }, patience));
        best = std::max(best, correlationOf(heard().first(jump.size()), jump));
    }
    EXPECT_GT(best, 0.95);

    session.setSettings({.muted = true});
    for (QProcess* process : {&recorder, &server}) {
        process->terminate();
        process->waitForFinished(patience);
    }
}

} // namespace
} // namespace leapwright::test
