#include "editor/window/recent_files.hpp"

#include "editor/document/qt_text.hpp"

#include <QSettings>

namespace leapwright {
namespace {

constexpr const char* recentSetting = "files/recent";
constexpr const char* lastOpenSetting = "files/open";
constexpr int mostRecentFiles = 12;

} // namespace

QStringList recentFiles() {
    return QSettings().value(recentSetting).toStringList();
}

void addRecentFile(const std::filesystem::path& file) {
    QStringList files = recentFiles();
    files.removeAll(toQt(file));
    files.prepend(toQt(file));
    QSettings().setValue(recentSetting, files.mid(0, mostRecentFiles));
}

void clearRecentFiles() {
    QSettings().remove(recentSetting);
}

QStringList lastOpenFiles() {
    return QSettings().value(lastOpenSetting).toStringList();
}

void setLastOpenFiles(const QStringList& files) {
    QSettings().setValue(lastOpenSetting, files);
}

} // namespace leapwright
