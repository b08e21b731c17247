#pragma once

#include <cmath>
#include <cstdlib>
#include <numeric>
#include <vector>

namespace leapwright::test {

/// The seeds of a property test: `usual` of them, times LEAPWRIGHT_THOROUGH if that is set.
inline std::vector<int> seeds(int usual) {
    const char* factor = std::getenv("LEAPWRIGHT_THOROUGH");
    std::vector<int> all(
        static_cast<std::size_t>(std::ceil(usual * (factor != nullptr ? std::strtod(factor, nullptr) : 1))));
    std::ranges::iota(all, 0);
    return all;
}

} // namespace leapwright::test
