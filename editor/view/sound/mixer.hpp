#pragma once

#include "editor/view/sound/tones.hpp"

#include <random>
#include <span>

namespace leapwright {

/// Synthesises all that is sounding into one channel.
class Mixer {
public:
    static constexpr int sampleRate = 44100;

    void play(Sound sound) { add(tonesOf(sound)); }
    /// It goes on from the bar after the one in which it stopped.
    void setMusicPlaying(bool playing);
    void setVolume(double volume) { volume_ = volume; }
    bool isSilent() const { return voices_.empty() && !musicPlaying_; }
    /// Drops what has not been heard yet.
    void hush() { voices_.clear(); }

    void mix(std::span<std::int16_t> samples);

private:
    struct Voice {
        Wave wave;
        bool isMusic;
        /// In samples; negative until it begins.
        int age;
        int length;
        /// Cycles a sample, and what each sample multiplies that by.
        double step;
        double glide;
        double gain;
        double phase = 0;
        double noise = 0;
    };

    void add(const std::vector<SynthTone>& tones, bool isMusic = false);
    double nextSampleOf(Voice& voice);

    std::vector<Voice> voices_;
    std::minstd_rand random_;
    double volume_ = 1;
    std::int64_t bar_ = 0;
    int samplesToNextBar_ = 0;
    bool musicPlaying_ = false;
};

} // namespace leapwright
