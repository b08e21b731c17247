#pragma once

#include <QObject>
#include <QThreadPool>

#include <utility>

namespace leapwright {

/// Runs work on another thread, and hands back only the result of the latest request.
class PreviewJob {
public:
    PreviewJob() { pool_.setMaxThreadCount(1); }
    PreviewJob(const PreviewJob&) = delete;
    PreviewJob& operator=(const PreviewJob&) = delete;
    ~PreviewJob() {
        pool_.clear();
        pool_.waitForDone();
    }

    /// `take` is called on this thread with what `work` returned.
    template <class Work, class Take>
    void start(Work work, Take take) {
        pool_.clear();
        busy_ = true;
        pool_.start([this, work, take, request = ++latest_] {
            QMetaObject::invokeMethod(&receiver_, [this, take, request, result = work()]() mutable {
                if (request == latest_) {
                    busy_ = false;
                    take(std::move(result));
                }
            });
        });
    }

    bool isBusy() const { return busy_; }

private:
    QObject receiver_;
    QThreadPool pool_;
    int latest_ = 0;
    bool busy_ = false;
};

} // namespace leapwright
