#include "editor/view/sound/tones.hpp"

#include <array>
#include <cmath>

namespace leapwright {
namespace {

/// By its MIDI number: 60 is middle C.
double pitchOf(int note) {
    return 440 * std::exp2((note - 69) / 12.0);
}

SynthTone noteAt(Wave wave, double delay, double duration, int note, double gain) {
    return {wave, delay, duration, pitchOf(note), pitchOf(note), gain};
}

/// Notes one after another, of which the last rings on.
std::vector<SynthTone> runOf(Wave wave, std::initializer_list<int> notes, double pace, double ring, double gain) {
    std::vector<SynthTone> tones;
    for (const int note : notes) {
        const bool isLast = tones.size() + 1 == notes.size();
        tones.push_back(noteAt(wave, pace * static_cast<double>(tones.size()), isLast ? ring : pace * 2, note, gain));
    }
    return tones;
}

struct Bar {
    int root;
    bool minor;
    /// In quavers; 0 rests.
    std::array<int, 8> melody;
};

constexpr std::array<Bar, 8> tune{{
    {48, false, {76, 0, 79, 0, 81, 79, 0, 76}},
    {45, true, {72, 0, 0, 74, 76, 0, 0, 0}},
    {41, false, {77, 0, 81, 0, 84, 81, 0, 77}},
    {43, false, {79, 0, 0, 76, 74, 0, 0, 0}},
    {48, false, {76, 0, 79, 0, 84, 83, 0, 79}},
    {45, true, {81, 0, 0, 79, 76, 0, 72, 0}},
    {50, true, {74, 0, 77, 0, 76, 74, 0, 69}},
    {43, false, {71, 0, 74, 0, 79, 0, 0, 0}},
}};

} // namespace

std::vector<SynthTone> tonesOf(Sound sound) {
    using enum Wave;
    switch (sound) {
    case Sound::Jump:
        return {{Reed, 0, 0.16, 300, 640, 0.3}};
    case Sound::AirJump:
        return {{Reed, 0, 0.15, 450, 960, 0.26}, {Noise, 0, 0.08, 5000, 2500, 0.08}};
    case Sound::WallJump:
        return {{Noise, 0, 0.05, 2500, 1200, 0.16}, {Reed, 0.01, 0.14, 360, 720, 0.26}};
    case Sound::Dash:
        return {{Noise, 0, 0.2, 7000, 900, 0.3}, {Triangle, 0, 0.14, 700, 220, 0.2}};
    case Sound::Land:
        return {{Sine, 0, 0.08, 150, 70, 0.3}, {Noise, 0, 0.05, 1100, 500, 0.14}};
    case Sound::Bump:
        return {{Triangle, 0, 0.08, 190, 110, 0.34}};
    case Sound::Death:
        return {{Noise, 0, 0.22, 3500, 300, 0.3}, {Reed, 0, 0.4, 480, 80, 0.28}};
    case Sound::Spotted:
        return runOf(Reed, {83, 77, 83, 77}, 0.07, 0.2, 0.2);
    case Sound::Respawn:
        return {{Sine, 0.25, 0.18, 400, 900, 0.14}};
    case Sound::Finish:
        return runOf(Reed, {67, 72, 76, 79, 76, 79, 84}, 0.1, 0.9, 0.22);
    case Sound::Coin:
        return runOf(Triangle, {86, 93}, 0.06, 0.3, 0.3);
    case Sound::Key:
        return runOf(Triangle, {79, 83, 86, 91}, 0.055, 0.45, 0.28);
    case Sound::Checkpoint:
        return runOf(Sine, {72, 79, 84}, 0.09, 0.6, 0.3);
    case Sound::Portal:
        return {{Sine, 0, 0.2, 900, 200, 0.26}, {Sine, 0.1, 0.28, 250, 1300, 0.26}};
    case Sound::Spring:
        return {{Triangle, 0, 0.1, 140, 420, 0.36}, {Triangle, 0.06, 0.26, 260, 880, 0.32}};
    case Sound::Boost:
        return {{Reed, 0, 0.24, 220, 1100, 0.2}, {Noise, 0, 0.22, 1500, 6000, 0.12}};
    case Sound::Crumble:
        return {{Noise, 0, 0.09, 900, 500, 0.3}, {Noise, 0.1, 0.09, 1200, 500, 0.26}, {Noise, 0.2, 0.2, 800, 250, 0.3}};
    case Sound::Splash:
        return {
            {Noise, 0, 0.3, 4500, 1100, 0.22}, {Sine, 0.03, 0.09, 300, 700, 0.2}, {Sine, 0.13, 0.07, 450, 950, 0.12}};
    case Sound::MenuMove:
        return runOf(Triangle, {79}, 0, 0.05, 0.2);
    case Sound::MenuChoose:
        return runOf(Triangle, {79, 84}, 0.05, 0.16, 0.24);
    }
    return {};
}

std::vector<SynthTone> tonesOfBar(std::int64_t bar) {
    constexpr double quaver = musicBarSeconds / 8;
    const auto& [root, minor, melody] = tune[static_cast<std::size_t>(bar) % tune.size()];
    const std::array chord{root + 12, root + 19, root + (minor ? 27 : 28), root + 19};
    // The melody sits out every third time round, so that it does not wear.
    const bool sings = static_cast<std::size_t>(bar) / tune.size() % 3 != 2;
    std::vector<SynthTone> tones{noteAt(Wave::Triangle, 0, 3.5 * quaver, root, 0.11),
                                 noteAt(Wave::Triangle, 4 * quaver, 3.5 * quaver, root + 7, 0.08)};
    for (std::size_t step = 0; step < melody.size(); ++step) {
        const double delay = static_cast<double>(step) * quaver;
        tones.push_back(noteAt(Wave::Sine, delay, 1.5 * quaver, chord[step % chord.size()], 0.035));
        if (sings && melody[step] != 0) {
            tones.push_back(noteAt(Wave::Triangle, delay, 2.6 * quaver, melody[step], 0.065));
        }
    }
    return tones;
}

} // namespace leapwright
