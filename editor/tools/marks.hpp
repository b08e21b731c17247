#pragma once

#include "core/edit/snapping.hpp"
#include "editor/view/overlay.hpp"

/// What all tools draw alike. The colours stand out against any level's art, so they do not follow the theme.
namespace leapwright::marks {

inline constexpr QColor selected{255, 196, 46};
inline constexpr QColor hovered{255, 255, 255, 190};
inline constexpr QColor guide{255, 64, 160};
inline constexpr QColor erasing{255, 96, 80};
inline constexpr QColor link{150, 110, 255};
inline constexpr QColor ink{20, 26, 36, 200};

QColor faded(QColor colour, int alpha);

/// With a dark rim, to show on light and dark alike.
void outline(OverlayPainter& painter, const Box& box, const QColor& colour);
/// An area that a drag has covered.
void region(OverlayPainter& painter, const Box& box, const QColor& colour);
void guides(OverlayPainter& painter, std::span<const Guide> lines, Vec2 shift = {});
void crosshair(OverlayPainter& painter, Vec2 place);
/// Under the box.
void caption(OverlayPainter& painter, const Box& box, const QString& text);

/// "12.5", "96 × 32" and "96, 32".
QString figure(double number);
QString sizeText(Vec2 size);
QString placeText(Vec2 place);

} // namespace leapwright::marks
