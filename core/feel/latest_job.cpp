#include "core/feel/latest_job.hpp"

#include "core/system/system.hpp"

#include <utility>

namespace leapwright {

LatestJob::LatestJob() : thread_([this](const std::stop_token& ending) { work(ending); }) {}

LatestJob::~LatestJob() {
    cancel();
}

void LatestJob::start(Job job) {
    const std::scoped_lock lock(mutex_);
    current_.request_stop();
    current_ = {};
    waiting_.swap(job);
    wake_.notify_one();
}

void LatestJob::work(const std::stop_token& ending) {
    lowerThreadPriority();
    for (;;) {
        std::unique_lock lock(mutex_);
        if (!wake_.wait(lock, ending, [this] { return waiting_ != nullptr; })) {
            return;
        }
        const Job job = std::exchange(waiting_, nullptr);
        const std::stop_token stop = current_.get_token();
        lock.unlock();
        job(stop);
    }
}

bool waitOut(std::chrono::milliseconds pause, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, pause, [] { return false; });
    return !stop.stop_requested();
}

} // namespace leapwright
