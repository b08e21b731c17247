#include "editor/document/stored_level.hpp"

#include "core/formats/formats.hpp"
#include "core/formats/io/paths.hpp"
#include "core/formats/native/level_file.hpp"
#include "editor/document/file_lock.hpp"

#include <QCoreApplication>
#include <QDir>

namespace leapwright {

Result<StoredLevel> readStoredLevel(const std::filesystem::path& file, const LoadOptions& options) {
    // Taken first, so that a change during the read is seen as a change afterwards.
    const FileStamp stamp = stampOfFile(file);
    return loadLevel(file, options).transform([stamp](LoadedLevel&& loaded) {
        return StoredLevel{std::move(loaded), stamp};
    });
}

EarlyReading beginReading(std::span<const std::filesystem::path> files) {
    if (files.empty() || !hasSuffix(files.front(), levelSuffix)) {
        return {};
    }
    const std::filesystem::path file = toPath(QFileInfo(toQt(files.front())).absoluteFilePath());
    return {file, std::async(std::launch::async, readStoredLevel, file, LoadOptions{})};
}

Result<SaveOutcome> saveIfUnchanged(std::string_view bytes, const std::filesystem::path& file, FileStamp expected,
                                    const std::filesystem::path& lockFolder) {
    QDir().mkpath(toQt(lockFolder));
    FileLock turn(lockFolder / (keyOfPath(file) + ".lock"));
    // A lock folder that cannot be written must not keep anyone from saving.
    if (!turn.tryLock(10'000) && turn.error() == QLockFile::LockFailedError) {
        return failure(file, "", QCoreApplication::translate("Files", "another window is saving it").toStdString());
    }
    if (const FileStamp found = stampOfFile(file); found != expected && found != FileStamp::Missing) {
        return SaveOutcome{false, found};
    }
    return writeFile(file, bytes).transform([&] { return SaveOutcome{true, stampOfBytes(bytes)}; });
}

} // namespace leapwright
