#pragma once

#include "core/feel/latest_job.hpp"

#include <QObject>

namespace leapwright {

/// Runs `work` on the job's thread, then `take` with its result on the receiver's, unless a later start or a cancel
/// came first. The job must end before the receiver does, as a member of it would.
template <class Work, class Take>
void startLatest(LatestJob& job, QObject* receiver, Work work, Take take) {
    job.start([receiver, work = std::move(work), take = std::move(take)](const std::stop_token& stop) {
        QMetaObject::invokeMethod(receiver, [stop, take, result = work()]() mutable {
            if (!stop.stop_requested()) {
                take(std::move(result));
            }
        });
    });
}

} // namespace leapwright
