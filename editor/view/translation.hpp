#pragma once

namespace leapwright {

/// Uses `leapwright/translations/leapwright_LANGUAGE.qm` from the data folders, if the user's language has one.
/// Call right after making the QApplication.
void installTranslation();

} // namespace leapwright
