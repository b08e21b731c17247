#pragma once

#include <QString>

#include <optional>

namespace leapwright {

/// Call before making the QApplication, which aborts without a display. Says what is wrong and what to do about it.
std::optional<QString> displayFault();

/// Call after making the QApplication and before any window, which would crash without OpenGL.
std::optional<QString> openGlFault();

} // namespace leapwright
