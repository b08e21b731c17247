#pragma once

#include <QString>

namespace leapwright {

/// "1:05.25"
QString clockText(double seconds);
/// "+0.25" or "−1.50"
QString leadText(double seconds);

} // namespace leapwright
