#include "editor/panels/layers_panel.hpp"

#include "core/edit/painting.hpp"
#include "editor/document/qt_text.hpp"
#include "editor/panels/layer_edits.hpp"
#include "editor/panels/settings_form.hpp"
#include "editor/window/theme.hpp"

#include <QAction>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QToolButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace leapwright {
namespace {

enum LayerColumn : std::uint8_t { NameColumn, ShownColumn, LockedColumn };

/// By LayerType.
constexpr std::array layerIcons{"layer-objects", "layer-tiles", "picture"};

LayerId layerOfItem(const QTreeWidgetItem* item) {
    return item->data(NameColumn, Qt::UserRole).toInt();
}

} // namespace

LayersPanel::LayersPanel(Workspace& workspace)
    : Panel(workspace, std::chrono::milliseconds(40)), list_(new QTreeWidget), form_(new SettingsForm) {
    list_->setAccessibleName(tr("Layers"));
    list_->setColumnCount(3);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->header()->setStretchLastSection(false);
    list_->header()->setMinimumSectionSize(0);
    list_->header()->setDefaultSectionSize(26);
    list_->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    form_->setContentsMargins(10, 0, 10, 8);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->addWidget(list_);
    column->addWidget(form_);
    column->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(makeActions());
    layout->addWidget(scrolling(content));

    connect(&workspace, &Workspace::documentAdded, this, [this](const Document* added) {
        connect(added, &Document::currentLayerChanged, this, &LayersPanel::invalidate);
    });
    connect(list_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (!refreshing_ && item != nullptr) {
            document().setCurrentLayer(layerOfItem(item));
        }
    });
    const auto pressFlag = [this](const QTreeWidgetItem* item, int clicked) {
        if (clicked != NameColumn) {
            toggle(layerOfItem(item), clicked == ShownColumn ? &Layer::visible : &Layer::locked);
        }
    };
    connect(list_, &QTreeWidget::itemClicked, this, pressFlag);
    connect(list_, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item, int activated) {
        if (activated == NameColumn) {
            list_->editItem(item, NameColumn);
        }
    });
    connect(list_, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        if (!refreshing_ && document().level().findLayer(layerOfItem(item)) != nullptr) {
            document().edit(tr("Rename Layer"), [item](Level& level) {
                level.findLayer(layerOfItem(item))->name = item->text(NameColumn).toStdString();
            });
        }
    });
    connect(form_, &SettingsForm::edited, this,
            [this](const QString& name, const std::function<void(Level&)>& edit) { document().edit(name, edit); });
}

QLayout* LayersPanel::makeActions() {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 0, 6, 0);
    row->setSpacing(1);
    const auto action = [&](const char* id, const QString& text, const char* icon, std::function<void()> run) {
        return workspace().addAction({QString("layer.") + id, text, Menu::Level, {}, icon, "layers"}, std::move(run));
    };
    const auto button = [&](QAction* shown) {
        auto* made = new QToolButton;
        made->setDefaultAction(shown);
        made->setIconSize({16, 16});
        row->addWidget(made);
    };
    button(action("add_objects", tr("Add an Object Layer"), "add-objects",
                  [this] { add(LayerType::Objects, tr("Objects")); }));
    button(action("add_tiles", tr("Add a Tile Layer"), "add-tiles", [this] { add(LayerType::Tiles, tr("Tiles")); }));
    button(action("add_picture", tr("Add a Picture Layer"), "add-picture",
                  [this] { add(LayerType::Image, tr("Picture")); }));
    row->addStretch();
    button(action("raise", tr("Raise the Layer"), "up",
                  [this] { change(tr("Raise Layer"), [](Level& level, LayerId id) { moveLayer(level, id, 1); }); }));
    button(action("lower", tr("Lower the Layer"), "down",
                  [this] { change(tr("Lower Layer"), [](Level& level, LayerId id) { moveLayer(level, id, -1); }); }));
    action("show", tr("Hide or Show the Layer"), "shown",
           [this] { toggle(document().currentLayer(), &Layer::visible); });
    action("lock", tr("Lock or Unlock the Layer"), "locked",
           [this] { toggle(document().currentLayer(), &Layer::locked); });
    button(action("remove", tr("Delete the Layer"), "remove", [this] {
        if (!canRemoveLayer(document().level(), document().currentLayer())) {
            workspace().showMessage(tr("A level keeps at least one object layer."));
        }
        change(tr("Delete Layer"), removeLayer);
    }));
    return row;
}

void LayersPanel::refresh() {
    const QScopedValueRollback busy(refreshing_, true);
    const Level& level = document().level();
    const int count = static_cast<int>(level.layers.size());
    while (list_->topLevelItemCount() > count) {
        delete list_->topLevelItem(count);
    }
    for (int row = 0; row < count; ++row) {
        const Layer& layer = level.layers[count - 1 - row];
        QTreeWidgetItem* item =
            row < list_->topLevelItemCount() ? list_->topLevelItem(row) : new QTreeWidgetItem(list_);
        const auto showIcon = [item](int place, const char* icon, bool faint, const QString& meaning) {
            // A new icon never equals the old, and would repaint the list at every edit.
            if (item->data(place, Qt::AccessibleDescriptionRole) != meaning) {
                item->setData(place, Qt::AccessibleDescriptionRole, meaning);
                item->setToolTip(place, meaning);
                item->setIcon(place, themedIcon(icon, faint ? &Theme::faintText : &Theme::text));
            }
        };
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setData(NameColumn, Qt::UserRole, layer.id);
        item->setText(NameColumn, toQt(layer.name));
        const auto type = static_cast<std::size_t>(layer.type);
        showIcon(NameColumn, layerIcons[type], false,
                 std::array{tr("Object layer"), tr("Tile layer"), tr("Picture layer")}[type]);
        showIcon(ShownColumn, layer.visible ? "shown" : "hidden", layer.visible,
                 layer.visible ? tr("Shown") : tr("Hidden"));
        showIcon(LockedColumn, layer.locked ? "locked" : "unlocked", !layer.locked,
                 layer.locked ? tr("Locked") : tr("Unlocked"));
        if (layer.id == document().currentLayer() && list_->currentItem() != item) {
            list_->setCurrentItem(item);
        }
    }
    list_->setFixedHeight(count * list_->sizeHintForRow(0) + 2);
    form_->showSettings(settingsOfLayer(*level.findLayer(document().currentLayer())), nullptr);
}

void LayersPanel::add(LayerType type, const QString& name) {
    Level level = document().level();
    Layer layer = type == LayerType::Tiles ? newTileLayer(level, terrainBrush(Role::Solid)) : Layer{.type = type};
    layer.name = name.toStdString();
    const auto id = insertLayer(level, std::move(layer), document().currentLayer());
    if (!id) {
        workspace().showMessage(tr("A level holds at most %1 layers.").arg(highestLayerId + 1), Tone::Warning);
        return;
    }
    // Scenery goes behind all else.
    if (type == LayerType::Image) {
        moveLayer(level, *id, -highestLayerId);
    }
    document().setLevel(tr("Add Layer"), std::move(level));
    document().setCurrentLayer(*id);
}

void LayersPanel::toggle(LayerId id, bool Layer::* flag) {
    Level level = document().level();
    Layer* layer = level.findLayer(id);
    if (layer == nullptr) {
        return;
    }
    layer->*flag = !(layer->*flag);
    Document::Ids selection = document().selection();
    if (!isEditable(layer)) {
        std::erase_if(selection, [&](ObjectId object) { return level.objects.find(object)->layer == id; });
    }
    const QString shown = layer->visible ? tr("Show Layer") : tr("Hide Layer");
    const QString locked = layer->locked ? tr("Lock Layer") : tr("Unlock Layer");
    document().setLevel(flag == &Layer::visible ? shown : locked, std::move(level), std::move(selection));
}

void LayersPanel::change(const QString& stepName, void (*edit)(Level&, LayerId)) {
    document().edit(stepName, [&](Level& level) { edit(level, document().currentLayer()); });
}

} // namespace leapwright
