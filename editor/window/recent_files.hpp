#pragma once

#include <QStringList>

#include <filesystem>

namespace leapwright {

/// Newest first, shared by all windows.
QStringList recentFiles();
void addRecentFile(const std::filesystem::path& file);
void clearRecentFiles();

/// To open at the next start.
QStringList lastOpenFiles();
void setLastOpenFiles(const QStringList& files);

} // namespace leapwright
