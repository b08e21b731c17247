#include "core/pack/shipped.hpp"

#include "core/pack/pack.hpp"

#include <algorithm>
#include <ranges>

namespace leapwright {

std::filesystem::path shippedLevelsFolder(const std::filesystem::path& programFolder) {
    std::error_code missing;
    return std::filesystem::weakly_canonical(programFolder / "../share/leapwright/levels", missing);
}

std::vector<std::filesystem::path> shippedPacks(const std::filesystem::path& programFolder) {
    std::vector<std::filesystem::path> packs;
    std::error_code missing;
    for (const auto& folder : std::filesystem::directory_iterator(shippedLevelsFolder(programFolder), missing)) {
        packs.append_range(packFilesIn(folder) | std::views::as_rvalue);
    }
    std::ranges::sort(packs);
    return packs;
}

bool isShipped(const std::filesystem::path& file, const std::filesystem::path& programFolder) {
    std::error_code missing;
    const auto within =
        std::filesystem::weakly_canonical(file, missing).lexically_relative(shippedLevelsFolder(programFolder));
    return !within.empty() && *within.begin() != "..";
}

} // namespace leapwright
