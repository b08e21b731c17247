#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <stop_token>
#include <thread>

namespace leapwright {

/// A background thread that cares only for the newest job: starting one stops the one under way and drops any that
/// waited. Only the destructor waits for a job.
class LatestJob {
public:
    using Job = std::function<void(const std::stop_token&)>;

    LatestJob();
    LatestJob(const LatestJob&) = delete;
    LatestJob& operator=(const LatestJob&) = delete;
    ~LatestJob();

    void start(Job job);
    void cancel() { start({}); }

private:
    void work(const std::stop_token& ending);

    std::mutex mutex_;
    std::condition_variable_any wake_;
    Job waiting_;
    std::stop_source current_;
    std::jthread thread_;
};

/// Sleeps for so long and returns true, or returns false as soon as it is stopped.
bool waitOut(std::chrono::milliseconds pause, const std::stop_token& stop);

} // namespace leapwright
