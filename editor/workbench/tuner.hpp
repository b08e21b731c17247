#pragma once

#include "core/feel/figures.hpp"
#include "core/feel/terms.hpp"
#include "core/feel/tuning_edits.hpp"
#include "editor/window/workspace.hpp"

#include <map>

namespace leapwright {

/// The tuning of the current document as the panel changes it: undo steps, measured figures and the A/B pair.
class Tuner : public QObject {
    Q_OBJECT

public:
    /// The steps of a drag join into one undo step, until `endDrag`.
    enum class Step : std::uint8_t { Single, Drag };

    explicit Tuner(Workspace& workspace);

    Workspace& workspace() const { return workspace_; }
    const Level& level() const { return workspace_.document()->level(); }
    const Figures& figures() const { return figures_; }

    TuningScope scope() const;
    void setScope(TuningScope scope);

    void set(const TuningRow& row, const Value& value, Step step = Step::Single);
    void set(const QString& stepName, const Tuning& tuning, Step step = Step::Single);
    void endDrag();
    void reset(const TuningRow& row);
    void usePreset(const std::string& builtInName, const Tuning& tuning);

    /// Keeps the tuning as A. B is then the last tuning in force that was not A.
    void setPinned(bool pinned);
    bool isPinned() const { return comparison() != nullptr; }
    bool isOnA() const;
    bool canFlip() const;
    void flip();
    /// Those of the side that is not in force; null unless there are two sides.
    const Figures* otherFigures() const { return canFlip() ? &otherFigures_ : nullptr; }

signals:
    /// Anything above may be different.
    void changed();

private:
    struct Feel {
        std::string preset;
        Tuning tuning;
        std::optional<TuningLink> link;

        bool operator==(const Feel&) const = default;
    };
    struct Comparison {
        Feel a;
        std::optional<Feel> b;
    };
    struct Choices {
        TuningScope scope = TuningScope::Level;
        std::optional<Comparison> comparison;
    };

    Feel feel() const { return {level().preset, level().tuning, level().tuningLink}; }
    const Choices* choices() const;
    const Comparison* comparison() const;
    void refresh();

    Workspace& workspace_;
    std::map<const Document*, Choices> choices_;
    std::optional<Feel> measured_;
    double cellSize_ = 0;
    Figures figures_;
    Figures otherFigures_;
};

} // namespace leapwright
