#include "editor/packs/pack_document.hpp"

#include "core/formats/io/paths.hpp"
#include "core/pack/shipped.hpp"
#include "editor/document/qt_text.hpp"

#include <QCoreApplication>
#include <QFileInfo>

#include <algorithm>

namespace leapwright {

PackDocument::PackDocument(QObject* parent) : QObject(parent) {
    connect(&survey_, &PackSurvey::changed, this, &PackDocument::summaryChanged);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &PackDocument::takeUp);
}

Result<> PackDocument::open(const std::filesystem::path& file) {
    return loadPack(file).transform([&](Pack pack) {
        file_ = toPath(QFileInfo(toQt(file)).canonicalFilePath());
        history_.clear();
        survey_.forgetAll();
        show(std::move(pack));
    });
}

bool PackDocument::isEditable() const {
    return isOpen() && !isShipped(file_, toPath(QCoreApplication::applicationDirPath()));
}

Result<> PackDocument::edit(const std::function<void(Pack&)>& change) {
    Pack before = pack_;
    Pack next = pack_;
    change(next);
    if (next == before) {
        return {};
    }
    return save(next).transform([&] {
        history_.push_back(std::move(before));
        show(std::move(next));
    });
}

Result<> PackDocument::addLevels(const std::vector<std::filesystem::path>& files) {
    return edit([&](Pack& pack) {
        for (const auto& file : files) {
            // Spelt as the pack's file will give it back.
            const PackEntry entry{resolveReference(utf8Of(file.filename()), file)};
            if (!std::ranges::contains(pack.levels, entry)) {
                pack.levels.push_back(entry);
            }
        }
    });
}

Result<> PackDocument::moveLevel(std::size_t from, std::size_t to) {
    return edit([&](Pack& pack) {
        const PackEntry entry = pack.levels[from];
        pack.levels.erase(pack.levels.begin() + static_cast<std::ptrdiff_t>(from));
        pack.levels.insert(pack.levels.begin() + static_cast<std::ptrdiff_t>(to), entry);
    });
}

Result<> PackDocument::removeLevel(std::size_t index) {
    return edit([&](Pack& pack) { pack.levels.erase(pack.levels.begin() + static_cast<std::ptrdiff_t>(index)); });
}

Result<> PackDocument::undo() {
    return save(history_.back()).transform([this] {
        Pack earlier = std::move(history_.back());
        history_.pop_back();
        show(std::move(earlier));
    });
}

Result<> PackDocument::save(const Pack& next) {
    if (!isEditable()) {
        return failure(file_, "",
                       tr("a pack that comes with Leapwright cannot be changed; export a copy").toStdString());
    }
    if (QFileInfo::exists(toQt(file_))) {
        auto onDisk = loadPack(file_);
        if (!onDisk) {
            return std::unexpected(onDisk.error());
        }
        if (*onDisk != pack_) {
            show(std::move(*onDisk));
            return failure(file_, "",
                           tr("the pack was changed outside, and is now shown as it is there").toStdString());
        }
    }
    return savePack(next, file_);
}

void PackDocument::show(Pack next) {
    if (next.tuning != pack_.tuning) {
        survey_.forgetAll();
    }
    // A level that leaves the pack is no longer watched.
    for (const PackEntry& entry : pack_.levels) {
        if (!std::ranges::contains(next.levels, entry)) {
            survey_.forget(entry.file);
        }
    }
    pack_ = std::move(next);
    survey_.survey(pack_);

    QStringList files{toQt(file_), toQt(pack_.tuning)};
    for (const PackEntry& entry : pack_.levels) {
        files.append(toQt(entry.file));
    }
    files.removeIf([](const QString& file) { return !QFileInfo::exists(file); });
    // Watched anew each time, because an atomic save puts another file in the place of the watched one.
    if (!watcher_.files().isEmpty()) {
        watcher_.removePaths(watcher_.files());
    }
    if (!files.isEmpty()) {
        watcher_.addPaths(files);
    }
    emit changed();
}

void PackDocument::takeUp(const QString& changedFile) {
    const std::filesystem::path file = toPath(changedFile);
    file == pack_.tuning ? survey_.forgetAll() : survey_.forget(file);
    show(file == file_ ? loadPack(file_).value_or(pack_) : pack_);
}

} // namespace leapwright
