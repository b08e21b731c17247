#include "core/geometry/vec2.hpp"

#include <numbers>

namespace leapwright {

Vec2 directionOf(double degrees) {
    const double quarters = std::round(degrees / 90);
    const double rest = (degrees - quarters * 90) * (std::numbers::pi / 180);

    // Within 45° of an axis, eight terms of each Taylor series reach the precision of a double.
    double sine = 1;
    double cosine = 1;
    for (int power = 16; power > 0; power -= 2) {
        sine = 1 - sine * rest * rest / (power * (power + 1));
        cosine = 1 - cosine * rest * rest / (power * (power - 1));
    }
    sine *= rest;

    switch (static_cast<int>(quarters - 4 * std::floor(quarters / 4))) {
    case 0:
        return {cosine, sine};
    case 1:
        return {-sine, cosine};
    case 2:
        return {-cosine, -sine};
    default:
        return {sine, -cosine};
    }
}

} // namespace leapwright
