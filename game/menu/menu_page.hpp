#pragma once

#include <QImage>
#include <QString>

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace leapwright {

enum class MenuCommand : std::uint8_t { Left, Right, Up, Down, Choose, Back, Pause, Retry };

enum class Emphasis : std::uint8_t { Plain, Good, Bad };

/// What makes an item a card in a gallery.
struct MenuCard {
    QImage picture;
    QString detail;
    QString figure;
    bool finished = false;
    bool perfect = false;
};

struct MenuItem {
    /// Keeps the focus on the item when its page is built anew.
    QString id;
    QString text;
    std::function<void()> choose;
    /// A setting shows its value, and is changed by a step of -1 or 1.
    QString value;
    std::function<void(int)> adjust;
    std::optional<MenuCard> card;
    bool locked = false;
};

struct TableRow {
    QString name;
    QString value;
    QString remark;
    Emphasis emphasis = Emphasis::Plain;
};

/// One screen of the menus as plain data. All of its text is shown as plain text.
struct MenuPage {
    /// `Title` is a name over the level with a row of buttons; `Panel` is a column of them; `Gallery` has cards above
    /// a row; `Frame` leaves its middle to a widget.
    enum class Layout : std::uint8_t { Title, Panel, Gallery, Frame };

    QString id;
    Layout layout = Layout::Panel;
    QString heading;
    QString subheading;
    std::vector<TableRow> table;
    /// Cards come before buttons.
    std::vector<MenuItem> items;
    /// The item that has the focus at first; by default, the first.
    QString firstFocus;
    std::function<void()> back;
    /// For the pause and the retry control.
    std::function<void()> resume;
    std::function<void()> retry;
};

} // namespace leapwright
