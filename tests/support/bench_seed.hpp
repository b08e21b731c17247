#pragma once

#include <cstdlib>
#include <span>
#include <string_view>

namespace leapwright::test {

/// The N of a benchmark's option --seed=N, or 1.
inline unsigned seedIn(int argc, char** argv) {
    constexpr std::string_view option = "--seed=";
    for (const char* argument : std::span(argv, argc)) {
        if (std::string_view(argument).starts_with(option)) {
            return static_cast<unsigned>(std::strtoul(argument + option.size(), nullptr, 10));
        }
    }
    return 1;
}

} // namespace leapwright::test
