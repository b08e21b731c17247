#pragma once

#include <algorithm>
#include <ctime>
#include <vector>

namespace leapwright::bench {

/// Milliseconds.
struct FrameTimes {
    double median = 0;
    double high = 0;
    double worst = 0;

    static FrameTimes of(std::vector<double> times) {
        std::ranges::sort(times);
        return {times[times.size() / 2], times[(times.size() - 1) * 95 / 100], times.back()};
    }
};

inline double millisecondsOn(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

struct Options {
    int width = 0;
    int height = 0;
    int frames = 0;
    /// Counts the processor time of the window's thread, and not the time that passes.
    bool cpuTime = false;

    double now() const { return millisecondsOn(cpuTime ? CLOCK_THREAD_CPUTIME_ID : CLOCK_MONOTONIC); }
};

} // namespace leapwright::bench
