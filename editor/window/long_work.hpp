#pragma once

#include "editor/window/workspace.hpp"

// Work on another thread. What is done within a moment shows nothing; longer work gets a progress dialog, and the
// window goes on painting.

namespace leapwright {

enum class OnCancel : std::uint8_t { NotOffered, WaitForWork, LeaveWork };

/// False if the user cancelled. With LeaveWork, the work may outlive the call, so it must own all that it uses.
bool runWithProgress(QWidget* parent, const QString& title, OnCancel onCancel, std::function<void(WorkProgress&)> work);

/// For work that cannot be interrupted but changes nothing: cancelling leaves it to end unheeded.
template <class Compute>
auto computeWithProgress(QWidget* parent, const QString& title, Compute compute) {
    using Outcome = std::optional<std::invoke_result_t<Compute>>;
    const auto outcome = std::make_shared<Outcome>();
    const bool done = runWithProgress(parent, title, OnCancel::LeaveWork,
                                      [outcome, compute = std::move(compute)](WorkProgress&) { *outcome = compute(); });
    return done ? std::move(*outcome) : Outcome();
}

/// `make` gives a Result as for computeWithProgress, and `write` takes its value. Only the making can be cancelled, so
/// nothing is returned just when no file was touched.
template <class Make, class Write>
auto makeThenWrite(QWidget* parent, const QString& title, Make make, Write write) {
    const auto made = computeWithProgress(parent, title, std::move(make));
    std::optional<decltype(made->and_then(write))> written;
    if (made) {
        runWithProgress(parent, title, OnCancel::NotOffered, [&](WorkProgress&) { written = made->and_then(write); });
    }
    return written;
}

} // namespace leapwright
