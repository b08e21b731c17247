#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace leapwright {

std::filesystem::path pathFromUtf8(std::string_view text);
/// With forward slashes on every system.
std::string utf8Of(const std::filesystem::path& path);

/// Whether the reference begins with a drive, the scheme of a URL or the colon of Tiled's own resources, so that no
/// folder of ours changes its meaning.
bool isElsewhere(std::string_view reference);

/// The absolute path that `reference`, written in `file`, means. Backslashes count as slashes; empty stays empty.
std::filesystem::path resolveReference(std::string_view reference, const std::filesystem::path& file);
/// How `file` refers to `target`: relative to its own folder, or absolute if `file` is empty.
std::string referenceTo(const std::filesystem::path& target, const std::filesystem::path& file);

/// Whether the name ends so, in either case. `suffix` is in lower case.
bool hasSuffix(const std::filesystem::path& file, std::string_view suffix);
/// "caves" for "levels/caves.level.json".
std::string baseNameOf(const std::filesystem::path& file);

} // namespace leapwright
