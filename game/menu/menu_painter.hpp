#pragma once

#include "game/menu/menu_layout.hpp"

#include <QColor>

class QPainter;

namespace leapwright {

namespace gameColours {
inline constexpr QColor ink{24, 38, 48};
inline constexpr QColor slate{44, 66, 80};
inline constexpr QColor mist{160, 186, 196};
inline constexpr QColor cream{255, 249, 232};
inline constexpr QColor gold{255, 201, 71};
inline constexpr QColor ahead{116, 222, 148};
inline constexpr QColor behind{255, 138, 120};
} // namespace gameColours

/// The painter is in the stage's units.
void paintPage(QPainter& painter, const MenuPage& page, const MenuLayout& layout, std::size_t focus, int firstRow);
void paintNotice(QPainter& painter, const QString& text);

/// The part of a setting's row that shows its value, between the arrows.
QRectF valuePlaceOf(const QRectF& item);

} // namespace leapwright
