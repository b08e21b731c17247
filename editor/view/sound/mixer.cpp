#include "editor/view/sound/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace leapwright {
namespace {

constexpr std::size_t mostVoices = 96;
constexpr int attackSamples = 180;

int samplesIn(double seconds) {
    return static_cast<int>(seconds * Mixer::sampleRate);
}

} // namespace

void Mixer::add(const std::vector<SynthTone>& tones, bool isMusic) {
    for (const SynthTone& tone : tones) {
        if (isMusic || voices_.size() < mostVoices) {
            const int length = samplesIn(tone.duration);
            voices_.push_back({tone.wave, isMusic, -samplesIn(tone.delay), length, tone.from / sampleRate,
                               std::pow(tone.to / tone.from, 1.0 / length), tone.gain});
        }
    }
}

void Mixer::setMusicPlaying(bool playing) {
    if (playing != std::exchange(musicPlaying_, playing)) {
        samplesToNextBar_ = 0;
        std::erase_if(voices_, [](const Voice& voice) { return voice.isMusic && voice.age <= 0; });
    }
}

double Mixer::nextSampleOf(Voice& voice) {
    ++voice.age;
    if (voice.age <= 0 || voice.age >= voice.length) {
        return 0;
    }
    voice.step *= voice.glide;
    voice.phase += voice.step - (voice.phase >= 1 ? 1 : 0);
    double level = 0;
    if (voice.wave == Wave::Noise) {
        const double white = std::uniform_real_distribution(-2.5, 2.5)(random_);
        level = voice.noise += (white - voice.noise) * std::min(voice.step * 4, 1.0);
    } else {
        // A few odd harmonics, which stay below the highest pitch that the sample rate can hold.
        const double sine = std::sin(2 * std::numbers::pi * voice.phase);
        const double third = sine * (3 - 4 * sine * sine);
        level = sine + third * (voice.wave == Wave::Reed ? 0.33 : voice.wave == Wave::Triangle ? -0.11 : 0);
    }
    const double left = 1 - static_cast<double>(voice.age) / voice.length;
    return level * voice.gain * std::min(static_cast<double>(voice.age) / attackSamples, 1.0) * left * std::sqrt(left);
}

void Mixer::mix(std::span<std::int16_t> samples) {
    for (std::int16_t& sample : samples) {
        if (musicPlaying_ && --samplesToNextBar_ <= 0) {
            add(tonesOfBar(bar_++), true);
            samplesToNextBar_ = samplesIn(musicBarSeconds);
        }
        double sum = 0;
        for (Voice& voice : voices_) {
            sum += nextSampleOf(voice);
        }
        // Many sounds at once are squeezed rather than clipped.
        sample = static_cast<std::int16_t>(32767 * volume_ * sum / std::sqrt(1 + sum * sum));
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.age >= voice.length; });
}

} // namespace leapwright
