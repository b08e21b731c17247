#include "editor/tiles/tile_panel.hpp"

#include "core/edit/objects.hpp"
#include "core/edit/tilesets.hpp"
#include "editor/canvas/canvas.hpp"
#include "editor/canvas/controls/canvas_actions.hpp"
#include "editor/canvas/controls/icon_grid.hpp"
#include "editor/document/qt_text.hpp"
#include "editor/tiles/sheet_view.hpp"
#include "editor/tiles/tile_choices.hpp"
#include "editor/tiles/tileset_dialog.hpp"
#include "editor/tools/tool_table.hpp"
#include "editor/view/pictures.hpp"
#include "editor/window/file_commands.hpp"
#include "editor/window/theme.hpp"

#include <QComboBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QMenu>
#include <QStackedWidget>
#include <QToolButton>

#include <algorithm>

namespace leapwright {
namespace {

/// The topmost that can be painted on, or null.
const Layer* layerWithCells(const Level& level, Vec2 size) {
    const auto found = std::ranges::find_last_if(level.layers, [&](const Layer& layer) {
        return layer.type == LayerType::Tiles && layer.cellSize == size && isEditable(&layer);
    });
    return found.empty() ? nullptr : &found.front();
}

} // namespace

TilePanel::TilePanel(Workspace& workspace)
    : workspace_(workspace), terrainChoices_(terrainChoices()), sets_(new QComboBox(this)),
      pages_(new QStackedWidget(this)), terrain_(new IconGrid(this)), sheet_(new SheetView(this)),
      tileRole_(newRoleBox(this)) {
    sets_->setObjectName("tilesets");
    sets_->setAccessibleName(tr("Tileset"));
    sets_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    sets_->addItem(tr("Terrain"));
    terrain_->setObjectName("terrain");
    terrain_->setAccessibleName(tr("Terrain"));
    for (const TerrainChoice& choice : terrainChoices_) {
        terrain_->addEntry(choice.icon, choice.title, choice.help);
    }
    tileRole_->setObjectName("tileRole");
    tileRole_->setAccessibleName(tr("Tile role"));
    tileRole_->setToolTip(tr("What the selected tiles are in play"));
    addTilesetActions();
    layOut();

    connect(sets_, &QComboBox::currentIndexChanged, this, &TilePanel::showTileset);
    connect(sets_, &QComboBox::activated, this, &TilePanel::turnToTileset);
    connect(terrain_, &IconGrid::chosen, this, [this](int entry) { takeBrush(terrainChoices_[entry].brush); });
    connect(sheet_, &SheetView::selected, this, [this] { takeBrush({sheet_->selectedPattern()}); });
    connect(sheet_, &SheetView::joinClicked, this, [this](int index, int neighbour) {
        editTileset(tr("Mark Auto-tile"), [&](Tileset& tileset) { toggleJoin(tileset, index, neighbour); });
    });
    connect(tileRole_, &QComboBox::activated, this, [this](int choice) {
        editTileset(tr("Set Tile Role"),
                    [&](Tileset& tileset) { setTileRoles(tileset, sheet_->selectedIndices(), roleOfChoice(choice)); });
    });
    connect(&workspace, &Workspace::currentChanged, this, &TilePanel::followDocument);
    connect(&workspace, &Workspace::levelChanged, this, &TilePanel::showLevel);
}

void TilePanel::addTilesetFrom(const std::filesystem::path& file) {
    const std::optional<Tileset> cut = askForCut(file, nullptr);
    if (!cut) {
        return;
    }
    Document& document = *workspace_.document();
    Level next = document.level();
    const Tileset& tileset = *cut;
    const TileBrush brush{{1, 1, {Tile{adoptTileset(next, tileset)}}}};
    const Layer* suitable = layerWithCells(next, tileset.tileSize);
    Layer fresh = newTileLayer(next, brush);
    fresh.name = tileset.name;
    const std::optional<LayerId> layer = suitable != nullptr ? suitable->id : addTileLayer(next, fresh);
    document.setLevel(tr("Add Tileset"), std::move(next));
    document.setCurrentLayer(layer.value_or(document.currentLayer()));
    takeBrush(brush);
}

void TilePanel::recutFrom(const std::filesystem::path& file) {
    const std::shared_ptr<const Tileset> before = shownTileset();
    const std::optional<Tileset> cut = askForCut(file, before.get());
    // The level may have been reloaded while the dialog was open.
    if (!cut || shownTileset() != before) {
        return;
    }
    Recut recut;
    workspace_.document()->edit(tr("Change Tileset"),
                                [&](Level& level) { recut = recutTileset(level, before->firstTile, *cut); });
    takeBrush({{1, 1, {Tile{recut.firstTile}}}});
    if (recut.lost > 0) {
        workspace_.showMessage(
            tr("Tiles that lay outside the new sheet were removed: %L1. Undo brings them back.").arg(recut.lost),
            Tone::Warning);
    }
}

std::filesystem::path TilePanel::askForImage(const QString& title, const std::filesystem::path& suggestion) {
    return toPath(
        QFileDialog::getOpenFileName(window(), title, toQt(suggestion), tr("Images (*.png *.jpg *.jpeg *.bmp *.gif)")));
}

std::optional<Tileset> TilePanel::askForCut(const std::filesystem::path& file, const Tileset* before) {
    if (file.empty()) {
        return std::nullopt;
    }
    QImage image = loadImage({file});
    if (image.isNull()) {
        workspace_.showError(tr("%1 cannot be read as an image.").arg(toQt(file)));
        return std::nullopt;
    }
    TilesetDialog dialog(file, std::move(image), window());
    if (before != nullptr) {
        dialog.beginWith(*before);
    }
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.tileset()) : std::nullopt;
}

void TilePanel::turnToTileset() {
    const std::shared_ptr<const Tileset> tileset = shownTileset();
    takeBrush(tileset ? TileBrush{sheet_->selectedPattern()} : terrainBrush(Role::Solid));

    Document& document = *workspace_.document();
    const Vec2 size = tileset ? tileset->tileSize : Layer{}.cellSize;
    const Layer* suitable = layerWithCells(document.level(), size);
    if (suitable != nullptr && document.level().findLayer(document.currentLayer())->cellSize != size) {
        document.setCurrentLayer(suitable->id);
    }
}

void TilePanel::addTilesetActions() {
    const auto add = [&](const char* id, const QString& text, const char* icon, std::function<void()> act) {
        return workspace_.addAction({id, text, Menu::Level, {}, icon, "tilesets"}, std::move(act));
    };
    add("tiles.add", tr("Add Tileset…"), "add", [this] {
        addTilesetFrom(askForImage(tr("Add Tileset"), suggestedFile(*workspace_.document(), {}).parent_path()));
    });
    const auto addForSheet = [&](const char* id, const QString& text, const char* icon, std::function<void()> act) {
        return workspace_.addAction({id, text, Menu::None, {}, icon}, std::move(act));
    };
    addForSheet("tiles.recut", tr("Change the Tileset's Cut…"), "", [this] { recutFrom(shownTileset()->image.path); });
    addForSheet("tiles.replace_image", tr("Change the Tileset's Image…"), "",
                [this] { recutFrom(askForImage(tr("Change Tileset"), shownTileset()->image.path)); });
    addForSheet("tiles.remove", tr("Remove Tileset and Its Tiles"), "remove", [this] {
        workspace_.document()->edit(tr("Remove Tileset"),
                                    [&](Level& level) { removeTileset(level, shownTileset()->firstTile); });
    });
    QAction* marking = addForSheet("tiles.mark_joins", tr("Show and Mark Auto-tile Joins"), "", {});
    marking->setCheckable(true);
    connect(marking, &QAction::toggled, sheet_, &SheetView::setMarking);
    addForSheet("tiles.make_auto", tr("Make Auto-tiles of the Selected Tiles"), "auto-tile", [this, marking] {
        const CellRange block = sheet_->selection();
        if (block.width * block.height == 1) {
            workspace_.showMessage(tr("First drag over the tiles of one material, with its edges and corners."));
            return;
        }
        editTileset(tr("Make Auto-tiles"), [&](Tileset& tileset) { makeAutoTiles(tileset, block); });
        if (layoutOf(block) == nullptr) {
            marking->setChecked(true);
            workspace_.showMessage(tr("That is not a 3 × 3, 4 × 4, 7 × 7 or 12 × 4 layout. Click each tile's sides and "
                                      "corners to mark where it joins on."));
        }
        takeBrush({{1, 1, {sheet_->selectedPattern().tiles.front()}}});
    });
    addForSheet("tiles.clear_auto", tr("Make the Selected Tiles Plain"), "", [this] {
        editTileset(tr("Clear Auto-tiles"),
                    [&](Tileset& tileset) { clearAutoTiles(tileset, sheet_->selectedIndices()); });
    });
}

void TilePanel::layOut() {
    auto* menu = new QMenu(this);
    for (const QString id :
         {"tiles.make_auto", "tiles.mark_joins", "tiles.clear_auto", "", "arrange.flip-across", "arrange.flip-down",
          "tiles.turn", "tiles.auto_tile", "", "tiles.recut", "tiles.replace_image", "tiles.remove"}) {
        id.isEmpty() ? void(menu->addSeparator()) : menu->addAction(workspace_.action(id));
    }
    auto* addButton = new QToolButton(this);
    addButton->setDefaultAction(workspace_.action("tiles.add"));
    auto* moreButton = new QToolButton(this);
    moreButton->setIcon(themedIcon("more"));
    moreButton->setText(tr("Auto-tiles and more"));
    moreButton->setToolTip(moreButton->text());
    moreButton->setPopupMode(QToolButton::InstantPopup);
    moreButton->setMenu(menu);
    sheet_->setContextMenuPolicy(Qt::ActionsContextMenu);
    sheet_->addActions(menu->actions());

    auto* top = new QHBoxLayout;
    top->setSpacing(2);
    top->addWidget(sets_, 1);
    top->addWidget(addButton);
    top->addWidget(moreButton);
    pages_->addWidget(terrain_);

    auto* autoButton = new QToolButton(this);
    workspace_.action("tiles.make_auto")->setIconText(tr("Auto-tile"));
    autoButton->setDefaultAction(workspace_.action("tiles.make_auto"));
    autoButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* sheetPage = new QWidget(this);
    auto* grid = new QGridLayout(sheetPage);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->addWidget(sheet_, 0, 0, 1, 2);
    grid->addWidget(tileRole_, 1, 0);
    grid->addWidget(autoButton, 1, 1);
    pages_->addWidget(sheetPage);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    column->setSpacing(4);
    column->addLayout(top);
    column->addWidget(pages_, 1);
}

void TilePanel::followDocument() {
    following_ = std::make_unique<QObject>();
    connect(&currentTools(workspace_), &ToolContext::brushChanged, following_.get(), [this] { showBrush(); });
    connect(workspace_.canvas(), &Canvas::imagesReloaded, following_.get(), [this] { sheet_->reloadImages(); });
    showLevel();
    showBrush();
}

void TilePanel::showLevel() {
    std::vector<std::shared_ptr<const Tileset>> own = workspace_.document()->level().tilesets;
    std::erase_if(own, [](const auto& tileset) { return tileset->builtIn; });
    if (own == tilesets_) {
        return;
    }
    tilesets_ = std::move(own);
    const QSignalBlocker quiet(sets_);
    const int shown = sets_->currentIndex();
    while (sets_->count() > 1) {
        sets_->removeItem(1);
    }
    for (const auto& tileset : tilesets_) {
        sets_->addItem(tileset->name.empty() ? tr("Unnamed tileset") : toQt(tileset->name));
    }
    sets_->setCurrentIndex(shown < sets_->count() ? shown : 0);
    showTileset();
}

void TilePanel::showTileset() {
    const std::shared_ptr<const Tileset> tileset = shownTileset();
    pages_->setCurrentIndex(tileset ? 1 : 0);
    workspace_.action("tiles.remove")->setEnabled(tileset != nullptr);
    for (const char* id :
         {"tiles.make_auto", "tiles.mark_joins", "tiles.clear_auto", "tiles.recut", "tiles.replace_image"}) {
        workspace_.action(id)->setEnabled(tileset && !tileset->image.empty());
    }
    if (tileset) {
        sheet_->setTileset(tileset);
        const std::vector<int> indices = sheet_->selectedIndices();
        const auto roleOfTile = [&](int index) { return tileset->roleOf(index); };
        const bool alike =
            !indices.empty() && std::ranges::count(indices, roleOfTile(indices[0]), roleOfTile) == std::ssize(indices);
        tileRole_->setCurrentIndex(alike ? choiceOfRole(roleOfTile(indices[0])) : -1);
    }
}

void TilePanel::showBrush() {
    const Level& level = workspace_.document()->level();
    const TileBrush& brush = currentTools(workspace_).brush();
    const TilePattern pattern = patternIn(level, brush);
    const auto choice = std::ranges::find_if(terrainChoices_, [&](const TerrainChoice& each) {
        return each.brush == brush || (!pattern.isBlank() && patternIn(level, each.brush) == pattern);
    });
    terrain_->markEntry(choice != terrainChoices_.end() ? static_cast<int>(choice - terrainChoices_.begin()) : -1);

    const TileSource source = level.sourceOf(pattern.tiles.front());
    const auto own = std::ranges::find(tilesets_, source.tileset, [](const auto& tileset) { return tileset.get(); });
    if (brush.isTerrain || source.tileset != nullptr) {
        sets_->setCurrentIndex(own != tilesets_.end() ? static_cast<int>(own - tilesets_.begin()) + 1 : 0);
    }
    if (own != tilesets_.end() && pattern.tiles.size() == 1) {
        sheet_->selectTile(source.index);
    }
    showTileset();
}

void TilePanel::takeBrush(TileBrush brush) {
    ToolContext& tools = currentTools(workspace_);
    tools.setBrush(std::move(brush));
    if (const ToolId tool = tools.choices().tool;
        !entryOf(tool).paintsTiles || tool == ToolId::Erase || tool == ToolId::Pick) {
        tools.settings().set(&ToolChoices::tool, ToolId::Brush);
    }
}

std::shared_ptr<const Tileset> TilePanel::shownTileset() const {
    return sets_->currentIndex() > 0 ? tilesets_[sets_->currentIndex() - 1] : nullptr;
}

void TilePanel::editTileset(const QString& stepName, const std::function<void(Tileset&)>& change) {
    workspace_.document()->edit(stepName,
                                [&](Level& level) { changeTileset(level, shownTileset()->firstTile, change); });
}

} // namespace leapwright
