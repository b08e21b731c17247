#pragma once

#include "core/formats/import/role_sheet.hpp"
#include "core/level/level.hpp"

#include <QColor>
#include <QIcon>
#include <QImage>

namespace leapwright {

/// Transparent for the roles that play no part.
QColor colourOfRole(MapRole role);
QIcon swatchOf(MapRole role);

/// The level's picture with each thing that plays a part in its role's colour, and the members of `picked` lit up.
/// `area` has the shape of `size`.
QImage pictureOfRoles(const Level& level, const Box& area, QSize size, const std::optional<Subject>& picked);

} // namespace leapwright
