#pragma once

#include "core/edit/objects.hpp"

#include <QString>

namespace leapwright {

/// One row of a form: a value somewhere in a level, and how to change it.
struct Setting {
    enum class Style : std::uint8_t {
        Field,
        /// Text that is the path of a picture, or empty.
        Picture,
        /// Shown, but not editable here.
        Fixed,
    };

    /// The heading that it stands under.
    QString section;
    Property property;
    /// Nothing if the objects that it stands for differ.
    std::optional<Value> value;
    std::function<void(Level&, const Value&)> set;
    Style style = Style::Field;
    /// Null for a row that cannot be removed.
    std::function<void(Level&)> remove;
    /// If it is not empty, this row and the next share one line under this label, as X and Y do.
    QString pairTitle;
};

using Settings = std::vector<Setting>;

/// What all of the objects have in common. There must be at least one.
Settings settingsOfObjects(const Level& level, IdSpan ids);
/// Its name, bounds, edges, grid and art.
Settings settingsOfLevel(const Level& level);
Settings settingsOfLayer(const Layer& layer);

/// Gives a free-form property to each of the objects that lacks it.
void addFreeProperty(Level& level, IdSpan ids, const std::string& name, const Value& value);
/// The title of a kind, whether built in, the designer's or unknown.
QString titleOfKind(const std::string& kind);

/// Rows for forms, with the title as the name that messages use.
Property numberRow(const QString& title, double least, double most, std::string unit = "px", const QString& help = {});
Property rowOf(PropertyType type, const QString& title, const QString& help = {}, const QStringList& choices = {});
/// With its size, if the file can be read.
ImageFile imageFileAt(const Value& path);

} // namespace leapwright
