#pragma once

#include "editor/tiles/tile_choices.hpp"

#include <QWidget>

class QComboBox;
class QStackedWidget;

namespace leapwright {

class IconGrid;
class SheetView;
class Workspace;

/// Chooses what the tile tools paint with, and keeps the level's tilesets with their roles and auto-tiles.
class TilePanel : public QWidget {
    Q_OBJECT

public:
    explicit TilePanel(Workspace& workspace);

    /// Asks how the image is cut, and adds it with a layer that suits it.
    void addTilesetFrom(const std::filesystem::path& file);
    /// The same for the set that is shown, whose painted tiles stay.
    void recutFrom(const std::filesystem::path& file);

private:
    /// Empty if the designer chose none.
    std::filesystem::path askForImage(const QString& title, const std::filesystem::path& suggestion);
    std::optional<Tileset> askForCut(const std::filesystem::path& file, const Tileset* before);
    void turnToTileset();
    void addTilesetActions();
    void layOut();
    void followDocument();
    void showLevel();
    void showTileset();
    void showBrush();
    void takeBrush(TileBrush brush);
    /// Null while the built-in terrain is shown.
    std::shared_ptr<const Tileset> shownTileset() const;
    void editTileset(const QString& stepName, const std::function<void(Tileset&)>& change);

    Workspace& workspace_;
    std::vector<TerrainChoice> terrainChoices_;
    QComboBox* sets_;
    QStackedWidget* pages_;
    IconGrid* terrain_;
    SheetView* sheet_;
    QComboBox* tileRole_;
    /// The level's own, in the order of `sets_` after the terrain.
    std::vector<std::shared_ptr<const Tileset>> tilesets_;
    /// Its connections to the current document go with it.
    std::unique_ptr<QObject> following_;
};

} // namespace leapwright
