#include "app/cli/level_list.hpp"

#include "core/formats/formats.hpp"
#include "core/formats/io/paths.hpp"

namespace leapwright::cli {
namespace {

using Files = std::vector<std::filesystem::path>;

/// A plain .json may be anything, so it counts only when it is named.
bool isLevelByName(const std::filesystem::path& file) {
    const Format* format = findFormat(file);
    return format == &levelFormat() || (format != nullptr && format->read != nullptr && !hasSuffix(file, ".json"));
}

Result<Files> levelsInFolder(const std::filesystem::path& folder) {
    Files files;
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (utf8Of(entry->path().filename()).starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (isLevelByName(entry->path())) {
            files.push_back(entry->path());
        }
    }
    if (error || files.empty()) {
        return failure(folder, "", error ? "cannot be read: " + error.message() : "there are no levels in this folder");
    }
    std::ranges::sort(files);
    return files;
}

Result<> addLevelsAt(const std::filesystem::path& path, const std::string& levelName,
                     std::vector<LevelSource>& sources) {
    std::error_code error;
    const bool isFolder = std::filesystem::is_directory(path, error);
    if (!isFolder && isPackFile(path)) {
        return loadPack(path).transform([&](Pack loaded) {
            const auto pack = std::make_shared<const Pack>(std::move(loaded));
            for (const PackEntry& entry : pack->levels) {
                sources.push_back({{std::filesystem::proximate(entry.file, error), entry.levelName}, pack});
            }
        });
    }
    return (isFolder ? levelsInFolder(path) : Files{path}).transform([&](const Files& files) {
        for (const auto& file : files) {
            sources.push_back({{file, levelName}});
        }
    });
}

} // namespace

Result<std::vector<LevelSource>> levelsIn(std::span<const std::string> paths, const std::string& levelName) {
    std::vector<LevelSource> sources;
    for (const std::string& path : paths) {
        if (const auto added = addLevelsAt(pathFromUtf8(path), levelName, sources); !added) {
            return std::unexpected(added.error());
        }
    }
    if (sources.empty()) {
        return failure(pathFromUtf8(paths.front()), "", "this pack has no levels");
    }
    return sources;
}

} // namespace leapwright::cli
