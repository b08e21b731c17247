#include "editor/tools/stamp_library.hpp"

#include "core/edit/copies.hpp"
#include "core/formats/formats.hpp"
#include "core/formats/native/level_file.hpp"
#include "editor/document/qt_text.hpp"

#include <QDir>
#include <QUuid>

#include <algorithm>

namespace leapwright {

StampLibrary::StampLibrary(std::filesystem::path folder, QObject* parent)
    : QObject(parent), folder_(std::move(folder)) {
    for (const QFileInfo& entry : QDir(toQt(folder_)).entryInfoList({"*" + toQt(levelSuffix)}, QDir::Files)) {
        const std::filesystem::path file = toPath(entry.filePath());
        if (Result<LoadedLevel> loaded = loadLevel(file); !loaded) {
            qWarning("%s", loaded.error().message().c_str());
        } else if (!loaded->level.objects.empty()) {
            stamps_.push_back({file, std::make_shared<const Level>(std::move(loaded->level))});
        }
    }
    sortAndTell();
}

Result<Stamp> StampLibrary::add(const QString& name, const Level& level, IdSpan ids) {
    auto stamp = std::make_shared<Level>();
    stamp->name = name.toStdString();
    paste(*stamp, copyOf(level, ids), {.layer = stamp->layers.front().id});

    QDir().mkpath(toQt(folder_));
    const auto file = folder_ / toPath(QUuid::createUuid().toString(QUuid::Id128) + toQt(levelSuffix));
    return saveLevel(*stamp, file).transform([&] {
        Stamp added = stamps_.emplace_back(Stamp{file, stamp});
        sortAndTell();
        return added;
    });
}

Result<> StampLibrary::remove(const std::filesystem::path& file) {
    std::error_code error;
    std::filesystem::remove(file, error);
    if (error) {
        return failure(file, "", error.message());
    }
    std::erase_if(stamps_, [file](const Stamp& stamp) { return stamp.file == file; });
    emit changed();
    return {};
}

void StampLibrary::sortAndTell() {
    std::ranges::stable_sort(stamps_, [](const Stamp& a, const Stamp& b) {
        return toQt(a.level->name).localeAwareCompare(toQt(b.level->name)) < 0;
    });
    emit changed();
}

} // namespace leapwright
