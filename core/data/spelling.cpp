#include "core/data/spelling.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace leapwright {
namespace {

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::ranges::iota(row, 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == b[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string_view nearestWord(std::string_view word, std::span<const std::string_view> candidates) {
    constexpr std::size_t longerThanAnyName = 64;
    return std::ranges::min(candidates, {}, [start = word.substr(0, longerThanAnyName)](std::string_view candidate) {
        return editDistance(start, candidate);
    });
}

bool isSlipFor(std::string_view word, std::string_view name) {
    const std::size_t mostSlips = name.size() < 6 ? 1 : 2;
    return word != name && word.size() <= name.size() + mostSlips && editDistance(word, name) <= mostSlips;
}

} // namespace leapwright
