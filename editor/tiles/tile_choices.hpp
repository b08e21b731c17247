#pragma once

#include "core/edit/painting.hpp"

#include <QIcon>

class QComboBox;

namespace leapwright {

/// One of the built-in terrain's tiles, as the panel offers it.
struct TerrainChoice {
    TileBrush brush;
    QString title;
    QString help;
    QIcon icon;
};

std::vector<TerrainChoice> terrainChoices();

/// A box of all roles, after a first choice that leaves it to the layer.
QComboBox* newRoleBox(QWidget* parent);
std::optional<Role> roleOfChoice(int choice);
int choiceOfRole(std::optional<Role> role);

} // namespace leapwright
