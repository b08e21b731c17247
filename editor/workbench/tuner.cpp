#include "editor/workbench/tuner.hpp"

#include "editor/document/qt_text.hpp"

namespace leapwright {

Tuner::Tuner(Workspace& workspace) : QObject(&workspace), workspace_(workspace) {
    connect(&workspace, &Workspace::currentChanged, this, &Tuner::refresh);
    connect(&workspace, &Workspace::levelChanged, this, [this] {
        if (feel() != measured_ || level().cellSize != cellSize_) {
            refresh();
        }
    });
    connect(&workspace, &Workspace::documentClosing, this, [this](Document* document) { choices_.erase(document); });
}

void Tuner::refresh() {
    measured_ = feel();
    cellSize_ = level().cellSize;
    figures_ = measure(level().tuning);
    if (auto& pair = choices_[workspace_.document()].comparison) {
        if (!isOnA()) {
            pair->b = feel();
        }
        if (pair->b) {
            otherFigures_ = measure(isOnA() ? pair->b->tuning : pair->a.tuning);
        }
    }
    emit changed();
}

const Tuner::Choices* Tuner::choices() const {
    const auto found = choices_.find(workspace_.document());
    return found == choices_.end() ? nullptr : &found->second;
}

const Tuner::Comparison* Tuner::comparison() const {
    return choices() != nullptr && choices()->comparison ? &*choices()->comparison : nullptr;
}

TuningScope Tuner::scope() const {
    return choices() != nullptr ? choices()->scope : TuningScope::Level;
}

void Tuner::setScope(TuningScope scope) {
    choices_[workspace_.document()].scope = scope;
    refresh();
}

void Tuner::set(const TuningRow& row, const Value& value, Step step) {
    Tuning next = level().tuning;
    row.set(next, value);
    set(tr("Set %1").arg(toQt(row.property.title).toLower()), next, step);
}

void Tuner::set(const QString& stepName, const Tuning& tuning, Step step) {
    const auto change = [&](Level& next) { retune(next, tuning, scope()); };
    if (step == Step::Drag) {
        workspace_.document()->editMerging(stepName, change);
    } else {
        workspace_.document()->edit(stepName, change);
    }
}

void Tuner::endDrag() {
    if (Document* document = workspace_.document()) {
        document->endMerging();
    }
}

void Tuner::reset(const TuningRow& row) {
    workspace_.document()->edit(tr("Reset %1").arg(toQt(row.property.title).toLower()),
                                [&](Level& next) { resetValue(next, row, scope()); });
}

void Tuner::usePreset(const std::string& builtInName, const Tuning& tuning) {
    workspace_.document()->edit(tr("Choose preset"), [&](Level& next) {
        next.preset = builtInName;
        if (next.tuningLink && scope() == TuningScope::Shared) {
            linkTuning(next, next.tuningLink->file, tuning);
        }
        retune(next, tuning, scope());
    });
}

void Tuner::setPinned(bool pinned) {
    choices_[workspace_.document()].comparison = pinned ? std::optional(Comparison{feel()}) : std::nullopt;
    refresh();
}

bool Tuner::isOnA() const {
    return isPinned() && comparison()->a.tuning == level().tuning;
}

bool Tuner::canFlip() const {
    return isPinned() && comparison()->b.has_value();
}

void Tuner::flip() {
    if (!canFlip()) {
        return;
    }
    const Feel other = isOnA() ? *comparison()->b : comparison()->a;
    // Merged, so that flipping there and back leaves nothing to undo.
    workspace_.document()->editMerging(tr("Flip between A and B"), [&](Level& next) {
        next.preset = other.preset;
        next.tuning = other.tuning;
        next.tuningLink = other.link;
    });
}

} // namespace leapwright
