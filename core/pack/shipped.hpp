#pragma once

#include <filesystem>
#include <vector>

namespace leapwright {

/// share/leapwright/levels beside the folder that holds the program: a build folder is laid out like an installation.
/// Links are resolved, so the levels of the packs lie below it.
std::filesystem::path shippedLevelsFolder(const std::filesystem::path& programFolder);

/// The packs that come with Leapwright, easiest first. Trail is the first level of the first.
std::vector<std::filesystem::path> shippedPacks(const std::filesystem::path& programFolder);

/// Whether a file lies among the shipped levels, and so must not be written.
bool isShipped(const std::filesystem::path& file, const std::filesystem::path& programFolder);

} // namespace leapwright
