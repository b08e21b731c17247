#pragma once

#include <QStringList>

#include <filesystem>

namespace leapwright {

/// Newest first, shared by all windows.
QStringList recentFiles();
void addRecentFile(const std::filesystem::path& file);
void clearRecentFiles();

} // namespace leapwright
