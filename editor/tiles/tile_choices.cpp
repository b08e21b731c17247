#include "editor/tiles/tile_choices.hpp"

#include "editor/document/qt_text.hpp"
#include "editor/tools/tool.hpp"
#include "editor/view/pictures.hpp"

#include <QComboBox>

namespace leapwright {

std::vector<TerrainChoice> terrainChoices() {
    const auto choice = [](Role role, const QString& title, const QString& help) {
        return TerrainChoice{terrainBrush(role), title, help, iconOfRole(role)};
    };
    TerrainChoice slopeDown = choice(Role::Slope, Tool::tr("Slope down"), Tool::tr("Falls to the right."));
    slopeDown.brush.pattern = flipped(slopeDown.brush.pattern, Axis::Horizontal);
    slopeDown.icon = slopeDown.icon.pixmap(96, 96).transformed(QTransform::fromScale(-1, 1));
    return {
        choice(Role::Solid, Tool::tr("Ground"), Tool::tr("Solid. It grows grass and edges to suit its neighbours.")),
        choice(Role::Slope, Tool::tr("Slope up"), Tool::tr("Rises to the right.")),
        slopeDown,
        choice(Role::OneWay, Tool::tr("One-way"), Tool::tr("Holds the player up, and lets it pass from below.")),
        choice(Role::Ladder, Tool::tr("Ladder"), Tool::tr("The player climbs it.")),
        choice(Role::Hazard, Tool::tr("Spikes"), Tool::tr("They kill.")),
        choice(Role::Water, Tool::tr("Water"), Tool::tr("Slows and buoys.")),
        choice(Role::Pickup, Tool::tr("Coin"), Tool::tr("A coin in the middle of the cell.")),
        choice(Role::Goal, Tool::tr("Goal"), Tool::tr("Finishes the level.")),
        choice(Role::Decoration, Tool::tr("Decoration"), Tool::tr("Plays no part.")),
    };
}

QComboBox* newRoleBox(QWidget* parent) {
    auto* box = new QComboBox(parent);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    box->addItem(Tool::tr("Layer's role"));
    for (const RoleInfo& role : roles) {
        box->addItem(iconOfRole(role.role), toUsersLanguage(role.title));
    }
    return box;
}

std::optional<Role> roleOfChoice(int choice) {
    return choice > 0 ? std::optional(roles[choice - 1].role) : std::nullopt;
}

int choiceOfRole(std::optional<Role> role) {
    return role ? static_cast<int>(*role) + 1 : 0;
}

} // namespace leapwright
