#include "editor/window/recent_files.hpp"

#include "editor/document/qt_text.hpp"

#include <QSettings>

namespace leapwright {
namespace {

constexpr const char* recentSetting = "files/recent";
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

} // namespace leapwright
