#include "game/play/time_text.hpp"

#include <cmath>

namespace leapwright {

QString clockText(double seconds) {
    const long long hundredths = std::llround(seconds * 100);
    return QString::asprintf("%lld:%02lld.%02lld", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}

QString leadText(double seconds) {
    return (seconds < 0 ? u'−' : u'+') + QString::number(std::abs(seconds), 'f', 2);
}

} // namespace leapwright
