#pragma once

#include "game/menu/menu_page.hpp"

#include <QRectF>

#include <span>

namespace leapwright {

/// Menus are laid out on a stage of this size, which is scaled to the window.
inline constexpr QSizeF menuStage{960, 540};

/// Where the parts of a page lie on the stage.
struct MenuLayout {
    QRectF panel;
    QRectF heading;
    QRectF subheading;
    std::vector<QRectF> table;
    /// One for each item. Cards that are scrolled away lie outside `gallery`.
    std::vector<QRectF> items;
    QRectF gallery;
    int columns = 1;
    /// How many rows of cards the gallery has no room for.
    int hiddenRows = 0;

    bool shows(const MenuPage& page, std::size_t item) const {
        return !page.items[item].card || gallery.contains(items[item].center());
    }
};

MenuLayout layOut(const MenuPage& page, int firstRow);

/// The place that is next from `from` in the direction of an arrow command, going round at the ends.
std::size_t neighbourOf(std::span<const QRectF> places, std::size_t from, MenuCommand direction);

} // namespace leapwright
