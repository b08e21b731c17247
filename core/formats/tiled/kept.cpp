#include "core/formats/tiled/kept.hpp"

#include <cmath>

namespace leapwright {

void keep(Record& extra, Record kept) {
    if (!kept.empty()) {
        extra.set(keptKey, std::move(kept));
    }
}

double tidied(double number) {
    constexpr double steps = 1e9;
    // Adding zero turns -0 into 0.
    return std::abs(number) < coordinateLimit ? std::round(number * steps) / steps + 0.0 : number;
}

std::string colourOf(const Value& text) {
    const std::string digits = text.text().substr(text.text().starts_with('#') ? 1 : 0);
    const bool isHex = digits.find_first_not_of("0123456789abcdefABCDEF") == std::string::npos;
    return isHex && (digits.size() == 6 || digits.size() == 8) ? "#" + digits : "";
}

} // namespace leapwright
