#pragma once

#include "core/feel/live_check.hpp"
#include "editor/window/workspace.hpp"

#include <QElapsedTimer>
#include <QTimer>

#include <map>

namespace leapwright {

/// The runs that the current document keeps, the one that is shown, and the moment of it that is looked at.
class GhostTrack : public QObject {
    Q_OBJECT

public:
    /// A document keeps one run from each, so that a route or a file never pushes the designer's own run out.
    enum class Source : std::uint8_t { Played, Checker, File };

    explicit GhostTrack(Workspace& workspace);

    Workspace& workspace() const { return workspace_; }

    /// Shows the run from its end. Its slack holds until the level changes.
    void keep(Source source, const QString& title, Recording recording, std::vector<JumpSlack> slack = {});
    void choose(Source source);
    void discard();
    std::optional<Source> source() const;
    std::map<Source, QString> titles() const;

    /// The shown run in the level as it is now, or null. It is run again when first asked for after an edit.
    const Ghost* ghost();
    std::span<const JumpSlack> slack() const;

    std::int64_t tick();
    /// Stops the playback and play. Moving things are shown as they are at that moment.
    void seek(std::int64_t tick);
    void stepBy(std::int64_t ticks);
    bool isRolling() const { return roller_.isActive(); }
    /// Plays the run back in real time, from its beginning if it is at its end.
    void setRolling(bool rolling);
    /// Hands the keys to the designer at the moment that is looked at.
    void resumePlay();

    /// These show a fault to the user.
    void load(const std::filesystem::path& file);
    void save(const std::filesystem::path& file);

signals:
    /// Another run is shown, or the list of them is different.
    void runsChanged();
    /// The trail, the moment or the playback is different. Also follows runsChanged.
    void changed();

private:
    struct Take {
        QString title;
        Recording recording;
        std::vector<JumpSlack> slack;
        std::uint64_t revision = 0;
    };
    struct Takes {
        std::map<Source, Take> kept;
        Source shown = Source::Played;
        std::int64_t tick = 0;
    };

    const Take* take() const;
    void restock();
    void capture();
    void moveTo(std::int64_t tick);
    void roll();

    Workspace& workspace_;
    std::map<const Document*, Takes> takes_;
    std::optional<Ghost> ghost_;
    QMetaObject::Connection watchingPlay_;
    QTimer roller_;
    QElapsedTimer rolledFor_;
    std::int64_t rolledFrom_ = 0;
};

} // namespace leapwright
