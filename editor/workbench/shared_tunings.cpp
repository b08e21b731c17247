#include "editor/workbench/shared_tunings.hpp"

#include "core/feel/tuning_edits.hpp"
#include "core/formats/io/paths.hpp"
#include "editor/document/qt_text.hpp"

#include <QFileInfo>
#include <QScopedValueRollback>

namespace leapwright {

SharedTunings::SharedTunings(Workspace& workspace) : QObject(&workspace), workspace_(workspace) {
    connect(&workspace, &Workspace::documentAdded, this, &SharedTunings::adopt);
    connect(&workspace, &Workspace::documentClosing, this, [this](Document* document) { saved_.erase(document); });
    connect(&workspace, &Workspace::documentSaved, this, [this](Document* document) {
        saved_[document] = document->level();
        if (const auto& link = document->level().tuningLink; link && isUnsaved(*link) && !save(*link)) {
            document->markModified();
        }
    });
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, [this](const QString& file) { reread(toPath(file)); });
}

std::vector<Document*> SharedTunings::sharersOf(const std::filesystem::path& file) const {
    std::vector<Document*> sharers = workspace_.documents();
    std::erase_if(sharers, [&](const Document* document) {
        return !document->level().tuningLink || document->level().tuningLink->file != file;
    });
    return sharers;
}

void SharedTunings::adopt(Document* document) {
    if (!document->isModified()) {
        saved_[document] = document->level();
    }
    connect(document, &Document::levelChanged, this,
            [this, document](const Level& before) { noteChange(document, before); });
    if (document->level().tuningLink) {
        join(document);
    }
}

void SharedTunings::noteChange(Document* document, const Level& before) {
    const auto& link = document->level().tuningLink;
    if (spreading_ || !link) {
        return;
    }
    if (!before.tuningLink || before.tuningLink->file != link->file) {
        // Joining may edit the level, which must wait until the edit that linked it is in the history.
        QMetaObject::invokeMethod(document, [this, document] { join(document); }, Qt::QueuedConnection);
    } else if (before.tuningLink->shared != link->shared) {
        spread(link->file, link->shared);
    }
}

void SharedTunings::join(Document* document) {
    const std::optional<TuningLink> link = document->level().tuningLink;
    if (!link) {
        return;
    }
    std::vector<Document*> others = sharersOf(link->file);
    std::erase(others, document);
    if (others.empty() || !onDisk_.contains(link->file)) {
        const auto read = loadTuning(link->file, document->level().preset);
        onDisk_[link->file] = read ? read->tuning : link->shared;
        watcher_.addPath(toQt(link->file));
        emit filesChanged();
    }
    if (!others.empty()) {
        spread(link->file, others.front()->level().tuningLink->shared);
    }
}

void SharedTunings::spread(const std::filesystem::path& file, Tuning shared) {
    const QScopedValueRollback guard(spreading_, true);
    for (Document* document : sharersOf(file)) {
        if (document->level().tuningLink->shared != shared) {
            document->editMerging(tr("Follow the shared tuning"), [&](Level& next) { followShared(next, shared); });
        }
    }
}

// A level that differs from its file only in shared values, which are now in theirs, has nothing left to save.
void SharedTunings::settle(const std::filesystem::path& file, const Tuning& inFile) {
    onDisk_[file] = inFile;
    for (Document* document : sharersOf(file)) {
        const auto saved = saved_.find(document);
        if (saved != saved_.end() && saved->second.tuningLink && saved->second.tuningLink->file == file) {
            followShared(saved->second, inFile);
            if (saved->second == document->level()) {
                document->markSaved(document->file());
            }
        }
    }
    // A file that was replaced is no longer watched.
    watcher_.addPath(toQt(file));
    emit filesChanged();
}

void SharedTunings::reread(const std::filesystem::path& file) {
    const std::vector<Document*> sharers = sharersOf(file);
    if (sharers.empty()) {
        watcher_.removePath(toQt(file));
        return;
    }
    const Level level = sharers.front()->level();
    const auto read = loadTuning(file, level.preset);
    if (!read) {
        watcher_.addPath(toQt(file));
        return;
    }
    if (read->tuning != onDisk_[file]) {
        spread(file, withChanges(read->tuning, onDisk_[file], level.tuningLink->shared));
        workspace_.showMessage(tr("%1 changed, and its levels follow").arg(toQt(file.filename())));
    }
    settle(file, read->tuning);
}

bool SharedTunings::isUnsaved(const TuningLink& link) const {
    const auto found = onDisk_.find(link.file);
    return found != onDisk_.end() && found->second != link.shared;
}

bool SharedTunings::save(TuningLink link) {
    const std::string preset = sharersOf(link.file).front()->level().preset;
    Result<TuningFile> content = QFileInfo::exists(toQt(link.file))
                                     ? loadTuning(link.file, preset)
                                     : TuningFile{baseNameOf(link.file), preset, link.shared};
    const Result<> written = content.and_then([&](TuningFile& file) {
        file.tuning = withChanges(file.tuning, onDisk_[link.file], link.shared);
        return saveTuning(file, link.file);
    });
    if (!written) {
        workspace_.showError(tr("The shared tuning was not saved.\n%1").arg(toQt(written.error().message())));
        return false;
    }
    spread(link.file, content->tuning);
    settle(link.file, content->tuning);
    return true;
}

void SharedTunings::link(const std::filesystem::path& file) {
    Document* document = workspace_.document();
    const auto read = loadTuning(file, document->level().preset);
    if (!read) {
        workspace_.showError(toQt(read.error().message()));
        return;
    }
    const std::vector<Document*> sharers = sharersOf(file);
    const Tuning shared = sharers.empty() ? read->tuning : sharers.front()->level().tuningLink->shared;
    document->edit(tr("Link a shared tuning"), [&](Level& next) {
        next.preset = read->preset;
        linkTuning(next, file, shared);
    });
    join(document);
}

void SharedTunings::linkToNew(const std::filesystem::path& file) {
    const Level level = workspace_.document()->level();
    if (const auto written = saveTuning({baseNameOf(file), level.preset, level.tuning}, file); !written) {
        workspace_.showError(toQt(written.error().message()));
        return;
    }
    spread(file, level.tuning);
    settle(file, level.tuning);
    link(file);
}

void SharedTunings::unlink() {
    workspace_.document()->edit(tr("Unlink the shared tuning"), [](Level& next) { next.tuningLink.reset(); });
}

} // namespace leapwright
