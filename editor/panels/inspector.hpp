#pragma once

#include "editor/panels/panel.hpp"

class QPushButton;

namespace leapwright {

class SettingsForm;

/// The properties that the selected objects share; with nothing selected, the level's.
class Inspector : public Panel {
    Q_OBJECT

public:
    explicit Inspector(Workspace& workspace);

private:
    void refresh() override;
    void showHeading();
    void askForProperty();

    QLabel* icon_;
    QLabel* title_;
    QLabel* detail_;
    SettingsForm* form_;
    QPushButton* addProperty_;
};

} // namespace leapwright
