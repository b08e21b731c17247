#pragma once

#include <QColor>

#include <algorithm>
#include <string>

namespace leapwright::render {

constexpr QRgb faded(QRgb colour, double opacity) {
    return (colour & 0xffffff) | static_cast<QRgb>(qAlpha(colour) * std::clamp(opacity, 0.0, 1.0)) << 24;
}

constexpr QRgb multiplied(QRgb a, QRgb b) {
    return qRgba(qRed(a) * qRed(b) / 255, qGreen(a) * qGreen(b) / 255, qBlue(a) * qBlue(b) / 255,
                 qAlpha(a) * qAlpha(b) / 255);
}

constexpr QRgb mixed(QRgb from, QRgb to, double share) {
    const auto mix = [share](int a, int b) { return static_cast<int>(a + (b - a) * share); };
    return qRgba(mix(qRed(from), qRed(to)), mix(qGreen(from), qGreen(to)), mix(qBlue(from), qBlue(to)),
                 mix(qAlpha(from), qAlpha(to)));
}

/// Both are premultiplied.
constexpr QRgb over(QRgb top, QRgb below) {
    const QRgb rest = 256 - (top >> 24) - (top >> 31);
    return top + (((below & 0xff00ff) * rest >> 8 & 0xff00ff) | ((below >> 8 & 0xff00ff) * rest & 0xff00ff00));
}

inline QRgb colourFrom(const std::string& text, QRgb fallback) {
    const QColor colour = QColor::fromString(QLatin1StringView(text.c_str()));
    return colour.isValid() ? colour.rgba() : fallback;
}

} // namespace leapwright::render
