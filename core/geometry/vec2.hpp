#pragma once

#include <cmath>

namespace leapwright {

/// A point or a distance in pixels; y grows downward.
struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend constexpr Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr Vec2 operator/(Vec2 a, double divisor) { return {a.x / divisor, a.y / divisor}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

/// Not std::hypot, whose last bit differs between platforms.
inline double length(Vec2 a) {
    return std::sqrt(dot(a, a));
}

constexpr Vec2 lerp(Vec2 from, Vec2 to, double share) {
    return from + (to - from) * share;
}

/// The unit vector at an angle, 0° being right and 90° down. It has the same bits on every platform.
Vec2 directionOf(double degrees);

} // namespace leapwright
