#include "game/menu/menu_layout.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace leapwright {
namespace {

constexpr double stageMargin = 36;
constexpr double itemGap = 12;

void addButtonRow(MenuLayout& layout, std::size_t count, double top, QSizeF size) {
    const double step = size.width() + itemGap;
    double left = (menuStage.width() - step * static_cast<double>(count) + itemGap) / 2;
    for (std::size_t i = 0; i < count; ++i, left += step) {
        layout.items.emplace_back(QPointF(left, top), size);
    }
}

MenuLayout titleLayout(const MenuPage& page) {
    MenuLayout layout{.heading = {stageMargin, 44, menuStage.width() - 2 * stageMargin, 110},
                      .subheading = {2 * stageMargin, 152, menuStage.width() - 4 * stageMargin, 30}};
    addButtonRow(layout, page.items.size(), 476, {176, 46});
    return layout;
}

/// The table stands beside the buttons, so that a long one has the stage's whole height.
MenuLayout panelLayout(const MenuPage& page) {
    constexpr double padding = 28;
    constexpr double itemStep = 44;
    constexpr double tableWidth = 340;
    const bool hasValues = std::ranges::any_of(page.items, [](const MenuItem& item) { return item.adjust != nullptr; });
    const double itemWidth = page.table.empty() ? (hasValues ? 420 : 340) : 200;
    const double itemLeft = page.table.empty() ? 0 : tableWidth + padding;
    const double rowStep = std::min(32.0, 368 / std::max(1.0, static_cast<double>(page.table.size())));
    const double bodyHeight = std::max(itemStep * static_cast<double>(page.items.size()) - 6,
                                       rowStep * static_cast<double>(page.table.size()));
    const double headHeight = page.subheading.isEmpty() ? 58 : 88;

    MenuLayout layout;
    layout.panel.setSize({itemLeft + itemWidth + 2 * padding, headHeight + bodyHeight + 2 * padding - 8});
    layout.panel.moveCenter({menuStage.width() / 2, menuStage.height() / 2});
    const QRectF inside = layout.panel.adjusted(padding, padding - 8, -padding, -padding);
    layout.heading = {inside.left(), inside.top(), inside.width(), 44};
    layout.subheading = {inside.left(), inside.top() + 44, inside.width(), 34};
    const double top = inside.top() + headHeight;
    for (std::size_t i = 0; i < page.table.size(); ++i) {
        layout.table.emplace_back(inside.left(), top + rowStep * static_cast<double>(i), tableWidth, rowStep);
    }
    for (std::size_t i = 0; i < page.items.size(); ++i) {
        layout.items.emplace_back(inside.left() + itemLeft, top + itemStep * static_cast<double>(i), itemWidth, 38);
    }
    return layout;
}

MenuLayout galleryLayout(const MenuPage& page, int firstRow) {
    const auto cards =
        static_cast<int>(std::ranges::count_if(page.items, [](const MenuItem& item) { return item.card.has_value(); }));
    const double width = menuStage.width() - 2 * stageMargin;
    MenuLayout layout{.heading = {stageMargin, 12, width, 40},
                      .subheading = {stageMargin, 50, width, 22},
                      .gallery = {stageMargin, 82, width, 400},
                      .columns = cards <= 4 ? 2 : (cards <= 6 ? 3 : 5)};
    const int shownRows = cards <= 6 ? 2 : 3;
    const int rows = (cards + layout.columns - 1) / layout.columns;
    layout.hiddenRows = std::max(0, rows - shownRows);
    const QSizeF step(std::min(372.0, (width + itemGap) / layout.columns),
                      (layout.gallery.height() + itemGap) / shownRows);
    const QPointF corner = layout.gallery.center() - QPointF(step.width() * std::min(cards, layout.columns) - itemGap,
                                                             step.height() * std::min(rows, shownRows) - itemGap) /
                                                         2;
    for (int i = 0; i < cards; ++i) {
        const int row = i / layout.columns - firstRow;
        layout.items.emplace_back(corner + QPointF(step.width() * (i % layout.columns), step.height() * row),
                                  step - QSizeF(itemGap, itemGap));
    }
    addButtonRow(layout, page.items.size() - cards, 494, {196, 34});
    return layout;
}

} // namespace

MenuLayout layOut(const MenuPage& page, int firstRow) {
    switch (page.layout) {
    case MenuPage::Layout::Title:
        return titleLayout(page);
    case MenuPage::Layout::Panel:
        return panelLayout(page);
    default:
        return galleryLayout(page, firstRow);
    }
}

std::size_t neighbourOf(std::span<const QRectF> places, std::size_t from, MenuCommand direction) {
    const bool sideways = direction == MenuCommand::Left || direction == MenuCommand::Right;
    const double sign = direction == MenuCommand::Left || direction == MenuCommand::Up ? -1 : 1;
    // Larger than any distance, so that what lies behind is taken only when nothing lies ahead, the farthest first.
    constexpr double roundTrip = 1e9;
    std::size_t nearest = from;
    double least = std::numeric_limits<double>::max();
    for (std::size_t i = 0; i < places.size(); ++i) {
        const QPointF apart = places[i].center() - places[from].center();
        const double ahead = sign * (sideways ? apart.x() : apart.y());
        const double aside = std::abs(sideways ? apart.y() : apart.x());
        if (std::abs(ahead) < 2 || (sideways && aside > 2)) {
            continue;
        }
        const double cost = (ahead > 0 ? ahead : roundTrip + ahead) * 100 + aside;
        if (cost < least) {
            least = cost;
            nearest = i;
        }
    }
    return nearest;
}

} // namespace leapwright
