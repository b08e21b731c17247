#pragma once

#include "core/pack/pack.hpp"

#include <functional>

namespace leapwright {

struct PackExport {
    std::filesystem::path packFile;
    /// One sentence for each picture that was left out.
    std::vector<std::string> warnings;
};

/// Told the share that is done; gives false to cancel.
using ExportProgress = std::function<bool(double)>;

/// Writes the pack with its levels, tuning and pictures as a folder that needs no file outside it. The folder must be
/// new or empty, and appears whole or not at all. Every name in it is made here, and the only files that are copied
/// are pictures, whatever the pack and its levels refer to.
Result<PackExport> exportPack(const Pack& pack, const std::filesystem::path& folder,
                              const ExportProgress& progress = {});

/// Lower-case letters, digits and hyphens from any text, for a file's name; `fallback` if it has none.
std::string slugOf(std::string_view text, std::string_view fallback);

} // namespace leapwright
