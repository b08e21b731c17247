#pragma once

#include "core/feel/latest_job.hpp"

#include <QObject>

namespace leapwright {

/// Runs `work` on the job's thread, then `take` with its result on the receiver's, unless a later start or a cancel
/// came first. `work` may take the stop token. The job must end before the receiver does, as a member of it would.
template <class Work, class Take>
void startLatest(LatestJob& job, QObject* receiver, Work work, Take take) {
    job.start([receiver, work = std::move(work), take = std::move(take)](const std::stop_token& stop) {
        const auto run = [&] {
            if constexpr (std::invocable<Work, std::stop_token>) {
                return work(stop);
            } else {
                return work();
            }
        };
        QMetaObject::invokeMethod(receiver, [stop, take, result = run()]() mutable {
            if (!stop.stop_requested()) {
                take(std::move(result));
            }
        });
    });
}

} // namespace leapwright
