#include "editor/import/role_legend.hpp"

#include "editor/document/qt_text.hpp"
#include "editor/import/role_picture.hpp"
#include "editor/import/subjects_at.hpp"
#include "editor/window/theme.hpp"

#include <QPainter>

namespace leapwright {

RoleLegend::RoleLegend(QWidget* parent) : QWidget(parent) {
    setFixedHeight(fontMetrics().height() + 4);
}

void RoleLegend::setSubjects(std::span<const Subject> subjects) {
    roles_.clear();
    for (const MapRoleInfo& info : mapRoles()) {
        const auto hasRole = [&](const Subject& subject) { return subject.role == info.role && playsAPart(subject); };
        // A map that marks no start is given one.
        if (info.role == MapRole::Start || std::ranges::any_of(subjects, hasRole)) {
            roles_.push_back(info.role);
        }
    }
    update();
}

void RoleLegend::paintEvent(QPaintEvent* /*event*/) {
    constexpr int swatch = 16;
    constexpr int gap = 14;
    QPainter painter(this);
    painter.setPen(theme().text);
    int x = 0;
    for (const MapRole role : roles_) {
        const QString title = toUsersLanguage(infoOf(role).title);
        swatchOf(role).paint(&painter, x, (height() - swatch) / 2, swatch, swatch);
        x += swatch + 3;
        painter.drawText(rect().adjusted(x, 0, 0, 0), Qt::AlignVCenter, title);
        x += fontMetrics().horizontalAdvance(title) + gap;
    }
}

} // namespace leapwright
