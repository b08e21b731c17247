#pragma once

#include "core/level/level.hpp"
#include "core/play/world.hpp"

#include <QObject>
#include <QUndoStack>

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace leapwright {

/// One open level with its selection and history. It needs no window.
///
/// Play never changes the level, and nothing here knows of play: an edit during a run is an edit like any other.
class Document : public QObject {
    Q_OBJECT

public:
    using Ids = std::vector<ObjectId>;

    explicit Document(Level level = {}, std::filesystem::path file = {}, QObject* parent = nullptr);
    ~Document() override;

    /// With a gesture's changes so far. References into it last until the next change; a copy is cheap.
    const Level& level() const { return level_; }
    /// The level made ready for play. It catches up when asked, at the cost of what has changed since.
    const World& world() const;
    /// Spares it that work. `world` must be made of the level as it is now.
    void adoptWorld(const World& world) const;
    /// Rises with every change of the level.
    std::uint64_t revision() const { return revision_; }

    /// Makes `next` the level as one undo step, or does nothing if it is no different. Undo restores the selection.
    /// A gesture under way is committed first.
    void setLevel(const QString& stepName, Level next, std::optional<Ids> selection = {});
    /// The same, by changing a copy.
    void edit(const QString& stepName, const std::function<void(Level&)>& change);
    /// Joins the step before if that came from here with the same name and `endMerging` has not been called since:
    /// for sliders and repeating keys.
    void editMerging(const QString& stepName, const std::function<void(Level&)>& change);
    void endMerging();

    /// A gesture shows any number of levels and leaves one undo step, or none if it is cancelled or changes nothing.
    void beginGesture(const QString& stepName);
    /// Ignored if the gesture has ended, as when the user undid in mid-drag.
    void updateGesture(Level next);
    void commitGesture();
    /// Restores the level and the selection.
    void cancelGesture();
    bool inGesture() const { return gesture_.has_value(); }
    /// The level as it was when the gesture began; outside one, the level.
    const Level& gestureBase() const;

    /// In mid-gesture, undo cancels the gesture and redo does nothing.
    void undo();
    void redo();
    const QUndoStack& history() const { return history_; }

    /// Sorted; each id is in the level.
    const Ids& selection() const { return *selection_; }
    bool isSelected(ObjectId id) const;
    /// In any order. Ids that are not in the level are left out.
    void select(Ids ids);

    /// Always one of the level's layers, of any type.
    LayerId currentLayer() const { return currentLayer_; }
    void setCurrentLayer(LayerId layer);
    /// Where new objects go: the current layer if it holds objects, otherwise the topmost that does.
    LayerId objectLayer() const;

    /// The moment, in ticks, at which moving things are shown while editing.
    double clock() const { return clock_; }
    void setClock(double ticks);

    /// Where Save writes. Empty for a new level, a sample and an imported map.
    const std::filesystem::path& file() const { return file_; }
    /// What a level with no file was opened from, if anything. It is never written.
    const std::filesystem::path& source() const { return source_; }
    void setSource(std::filesystem::path source);
    /// For tabs and prompts. Users' text: show it as plain text.
    QString title() const;

    bool isModified() const;
    /// The level as it is now is what `file` holds.
    void markSaved(std::filesystem::path file);
    /// No step of the history is what the file holds.
    void markModified();

signals:
    /// Once for each edit, gesture update, undo and redo. The selection and the current layer already fit the level.
    void levelChanged(const leapwright::Level& before);
    void selectionChanged();
    void currentLayerChanged();
    void clockChanged();
    void gestureEnded();
    /// The file, the title or the modified mark may be different.
    void statusChanged();

private:
    struct Snapshot {
        Level level;
        std::shared_ptr<const Ids> selection;
    };
    struct Gesture {
        QString stepName;
        Snapshot base;
    };
    class Step;

    Snapshot snapshot() const { return {level_, selection_}; }
    void show(Snapshot next);
    void record(const QString& stepName, Snapshot before, int mergeRun);

    Level level_;
    mutable std::optional<World> world_;
    mutable std::uint64_t worldRevision_ = 0;
    std::uint64_t revision_ = 0;
    std::shared_ptr<const Ids> selection_;
    std::optional<Gesture> gesture_;
    QUndoStack history_;
    int mergeRun_ = 0;
    LayerId currentLayer_ = 0;
    double clock_ = 0;
    std::filesystem::path file_;
    std::filesystem::path source_;
};

} // namespace leapwright
