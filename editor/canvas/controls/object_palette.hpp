#pragma once

#include "editor/tools/stamp_library.hpp"
#include "editor/tools/tool_settings.hpp"

#include <QWidget>

class QLineEdit;

namespace leapwright {

class IconGrid;
class Workspace;

/// Everything that can be placed: the built-in kinds and their variants, the level's own kinds, and stamps.
class ObjectPalette : public QWidget {
    Q_OBJECT

public:
    ObjectPalette(Workspace& workspace, ToolSettings& settings);

    void focusSearch();
    /// Asks for a name, and keeps the selected objects under it.
    void makeStamp();

private:
    void fill();
    void choose(const Placeable& placeable);
    void markChoice();
    void chooseBestMatch();
    void dragOut();
    void showStampMenu(const QPoint& place);

    Workspace& workspace_;
    ToolSettings& settings_;
    StampLibrary stamps_;
    QLineEdit* search_;
    IconGrid* grid_;
    /// By entry.
    std::vector<Placeable> placeables_;
    std::vector<UserKind> userKinds_;
};

} // namespace leapwright
