#include "editor/document/document.hpp"

#include "core/edit/objects.hpp"
#include "editor/document/qt_text.hpp"

#include <algorithm>

namespace leapwright {
namespace {

constexpr int neverMerges = -1;

LayerId topObjectLayer(const Level& level) {
    const auto found = std::ranges::find_last(level.layers, LayerType::Objects, &Layer::type);
    return found.empty() ? 0 : found.front().id;
}

std::shared_ptr<const Document::Ids> asSelection(Document::Ids ids) {
    if (!std::ranges::is_sorted(ids)) {
        std::ranges::sort(ids);
    }
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    return std::make_shared<const Document::Ids>(std::move(ids));
}

std::shared_ptr<const Document::Ids> withoutMissing(std::shared_ptr<const Document::Ids> ids, const Level& level) {
    Document::Ids kept;
    forEachOf(level, *ids, [&](const Object& object) { kept.push_back(object.id); });
    return kept.size() == ids->size() ? std::move(ids) : std::make_shared<const Document::Ids>(std::move(kept));
}

} // namespace

/// The one kind of undo step: the level and the selection before and after.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& name, Snapshot before, int mergeRun)
        : QUndoCommand(name), document_(document), before_(std::move(before)), after_(document.snapshot()),
          mergeRun_(mergeRun) {}

    void undo() override { document_.show(before_); }

    void redo() override {
        // The stack calls this on a push too, when the change is already made.
        if (std::exchange(pushed_, true)) {
            document_.show(after_);
        }
    }

    int id() const override { return mergeRun_; }

    bool mergeWith(const QUndoCommand* next) override {
        if (next->text() != text()) {
            return false;
        }
        after_ = static_cast<const Step*>(next)->after_;
        setObsolete(after_.level == before_.level);
        return true;
    }

private:
    Document& document_;
    Snapshot before_;
    Snapshot after_;
    int mergeRun_;
    bool pushed_ = false;
};

Document::Document(Level level, std::filesystem::path file, QObject* parent)
    : QObject(parent), level_(std::move(level)), selection_(asSelection({})), currentLayer_(topObjectLayer(level_)),
      file_(std::move(file)) {
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::statusChanged);
}

Document::~Document() {
    // The stack signals as it clears itself.
    history_.disconnect();
}

const World& Document::world() const {
    if (!world_) {
        world_.emplace(level_);
    } else if (worldRevision_ != revision_) {
        world_ = World(level_, *world_);
    }
    worldRevision_ = revision_;
    return *world_;
}

void Document::adoptWorld(const World& world) const {
    world_ = world;
    worldRevision_ = revision_;
}

void Document::setLevel(const QString& stepName, Level next, std::optional<Ids> selection) {
    commitGesture();
    if (next == level_) {
        if (selection) {
            select(std::move(*selection));
        }
        return;
    }
    Snapshot before = snapshot();
    show({std::move(next), selection ? asSelection(std::move(*selection)) : selection_});
    record(stepName, std::move(before), neverMerges);
}

void Document::edit(const QString& stepName, const std::function<void(Level&)>& change) {
    Level next = level_;
    change(next);
    setLevel(stepName, std::move(next));
}

void Document::editMerging(const QString& stepName, const std::function<void(Level&)>& change) {
    commitGesture();
    Snapshot before = snapshot();
    Level next = level_;
    change(next);
    if (next != level_) {
        show({std::move(next), selection_});
        record(stepName, std::move(before), mergeRun_);
    }
}

void Document::endMerging() {
    ++mergeRun_;
}

void Document::beginGesture(const QString& stepName) {
    commitGesture();
    gesture_ = {stepName, snapshot()};
}

void Document::updateGesture(Level next) {
    if (gesture_) {
        show({std::move(next), selection_});
    }
}

void Document::commitGesture() {
    if (auto gesture = std::exchange(gesture_, std::nullopt)) {
        if (gesture->base.level != level_) {
            record(gesture->stepName, std::move(gesture->base), neverMerges);
        }
        emit gestureEnded();
    }
}

void Document::cancelGesture() {
    if (auto gesture = std::exchange(gesture_, std::nullopt)) {
        show(std::move(gesture->base));
        emit gestureEnded();
    }
}

const Level& Document::gestureBase() const {
    return gesture_ ? gesture_->base.level : level_;
}

void Document::undo() {
    endMerging();
    if (gesture_) {
        cancelGesture();
    } else {
        history_.undo();
    }
}

void Document::redo() {
    endMerging();
    if (!gesture_) {
        history_.redo();
    }
}

bool Document::isSelected(ObjectId id) const {
    return std::ranges::binary_search(*selection_, id);
}

void Document::select(Ids ids) {
    auto next = withoutMissing(asSelection(std::move(ids)), level_);
    if (*next != *selection_) {
        selection_ = std::move(next);
        endMerging();
        emit selectionChanged();
    }
}

void Document::setCurrentLayer(LayerId layer) {
    if (layer != currentLayer_ && level_.findLayer(layer) != nullptr) {
        currentLayer_ = layer;
        emit currentLayerChanged();
    }
}

LayerId Document::objectLayer() const {
    const Layer* current = level_.findLayer(currentLayer_);
    return current != nullptr && current->type == LayerType::Objects ? currentLayer_ : topObjectLayer(level_);
}

void Document::setClock(double ticks) {
    if (ticks != clock_) {
        clock_ = ticks;
        emit clockChanged();
    }
}

void Document::setSource(std::filesystem::path source) {
    source_ = std::move(source);
    emit statusChanged();
}

QString Document::title() const {
    if (file_.empty() && !level_.name.empty()) {
        return toQt(level_.name).simplified();
    }
    QString name = toQt((file_.empty() ? source_ : file_).filename());
    if (const QString suffix = ".level.json"; name.endsWith(suffix) && name != suffix) {
        name.chop(suffix.size());
    }
    return name.isEmpty() ? tr("Untitled") : name;
}

bool Document::isModified() const {
    return !history_.isClean() || (gesture_ && gesture_->base.level != level_);
}

void Document::markSaved(std::filesystem::path file) {
    commitGesture();
    file_ = std::move(file);
    history_.setClean();
    emit statusChanged();
}

void Document::markModified() {
    history_.resetClean();
}

void Document::show(Snapshot next) {
    const Level before = std::exchange(level_, std::move(next.level));
    ++revision_;

    const auto selected = std::exchange(selection_, withoutMissing(std::move(next.selection), level_));
    const bool layerWent = level_.findLayer(currentLayer_) == nullptr;
    if (layerWent) {
        currentLayer_ = topObjectLayer(level_);
    }

    const bool selectionDiffers = selected != selection_ && *selected != *selection_;
    emit levelChanged(before);
    if (selectionDiffers) {
        emit selectionChanged();
    }
    if (layerWent) {
        emit currentLayerChanged();
    }
    if (before.name != level_.name) {
        emit statusChanged();
    }
}

void Document::record(const QString& stepName, Snapshot before, int mergeRun) {
    history_.push(std::make_unique<Step>(*this, stepName, std::move(before), mergeRun).release());
}

} // namespace leapwright
