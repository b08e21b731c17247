#pragma once

#include "core/level/level.hpp"

#include <QObject>

namespace leapwright {

enum class ToolId : std::uint8_t { Select, Box, Place, Area, Measure, Brush, Line, TileBox, Fill, Erase, Pick };

/// What the place tool puts down: one object of a kind, or a stamp.
struct Placeable {
    std::string kind;
    /// Those of a variant.
    Record fields;
    /// If there is one, the kind is empty.
    std::shared_ptr<const Level> stamp;

    bool operator==(const Placeable&) const = default;
};

/// The choices that all of a window's canvases share.
struct ToolChoices {
    ToolId tool = ToolId::Select;
    Placeable placeable{.kind = "coin"};
    bool grid = false;
    bool snapping = true;
    bool guides = true;
    bool autoTiling = true;
    /// Play shows what the game would, not what was being edited.
    bool gameFraming = true;

    bool operator==(const ToolChoices&) const = default;
};

class ToolSettings : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    const ToolChoices& choices() const { return choices_; }

    template <class Type>
    void set(Type ToolChoices::* choice, std::type_identity_t<Type> value) {
        if (choices_.*choice != value) {
            choices_.*choice = std::move(value);
            emit changed();
        }
    }

signals:
    void changed();

private:
    ToolChoices choices_;
};

} // namespace leapwright
