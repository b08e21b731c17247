#pragma once

#include "core/formats/import/role_sheet.hpp"

#include <QWidget>

namespace leapwright {

/// One line that says which colour stands for each role that the map uses.
class RoleLegend : public QWidget {
public:
    explicit RoleLegend(QWidget* parent = nullptr);

    void setSubjects(std::span<const Subject> subjects);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<MapRole> roles_;
};

} // namespace leapwright
