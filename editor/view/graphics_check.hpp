#pragma once

#include <QString>

#include <optional>
#include <thread>

namespace leapwright {

/// Call before making the QApplication, which aborts without a display. Says what is wrong and what to do about it.
std::optional<QString> displayFault();

/// Loading the driver takes as long as making the editor's panels, so it can go on meanwhile. The thread must have
/// ended before anything else uses OpenGL.
std::jthread loadGraphicsDriver();

/// Call after making the QApplication and before showing any window, which would crash without OpenGL.
std::optional<QString> openGlFault();

} // namespace leapwright
