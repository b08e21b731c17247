#pragma once

#include "editor/view/play_settings.hpp"
#include "game/menu/menu_input.hpp"
#include "game/menu/menu_layout.hpp"

#include <QPointer>
#include <QWidget>

namespace leapwright {

class FramedPanel;

/// Shows one page of the menus over the level, for keyboard, mouse and gamepad alike.
class MenuView : public QWidget {
    Q_OBJECT

public:
    using Builder = std::function<MenuPage()>;

    explicit MenuView(QWidget* parent);

    /// The page is built anew after each choice and at each refresh. It takes `panel`, to fill a frame.
    void open(Builder builder, FramedPanel* panel = nullptr);
    void refresh();
    void dismiss();
    /// Stays over this page and those that follow until the player does something.
    void showNotice(const QString& text);
    void configure(const PlaySettings& settings);
    void obey(MenuCommand command);

    const MenuPage& page() const { return page_; }
    QString focusedId() const;
    const QString& notice() const { return notice_; }
    /// In this widget's pixels; empty if the page has no such item.
    QRect placeOf(const QString& id) const;

signals:
    void moved();
    void chosen();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QTransform stageToWidget() const;
    std::optional<std::size_t> indexOf(const QString& id) const;
    std::optional<std::size_t> itemAt(QPointF point) const;
    void focusOn(std::size_t item);
    void scrollTo(int firstRow);
    void moveFocus(MenuCommand direction);
    void perform(std::function<void()> action);
    void activate(int step);

    Builder builder_;
    MenuPage page_;
    MenuLayout layout_;
    QPointer<FramedPanel> panel_;
    MenuPad pad_{this};
    Bindings bindings_;
    QString notice_;
    std::size_t focus_ = 0;
    int firstRow_ = 0;
};

} // namespace leapwright
