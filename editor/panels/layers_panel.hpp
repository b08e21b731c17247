#pragma once

#include "editor/panels/panel.hpp"

class QTreeWidget;

namespace leapwright {

class SettingsForm;

/// The level's layers, topmost first, and the settings of the current one.
class LayersPanel : public Panel {
    Q_OBJECT

public:
    explicit LayersPanel(Workspace& workspace);

private:
    QLayout* makeActions();
    void refresh() override;
    void add(LayerType type, const QString& name);
    void toggle(LayerId id, bool Layer::* flag);
    void change(const QString& stepName, void (*edit)(Level&, LayerId));

    QTreeWidget* list_;
    SettingsForm* form_;
    bool refreshing_ = false;
};

} // namespace leapwright
