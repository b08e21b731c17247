#pragma once

#include "editor/view/input/gamepads.hpp"

#include <QWidget>

class QPushButton;

namespace leapwright {

/// A row for each control: click a key or a button, then press the new one.
class BindingsEditor : public QWidget {
    Q_OBJECT

public:
    explicit BindingsEditor(Bindings bindings, QWidget* parent = nullptr);

    const Bindings& bindings() const { return bindings_; }
    void setBindings(Bindings bindings);
    /// True while it waits for a key or a button, when menus should leave the gamepad alone.
    bool isCapturing() const { return capturing_.has_value(); }

signals:
    void changed(const leapwright::Bindings& bindings);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Place {
        QPushButton* button;
        Control control;
        bool isPad;
        std::size_t index;
    };

    void beginCapture(const Place& place);
    void endCapture();
    void assign(std::optional<Qt::Key> key, std::optional<PadButton> button);
    void refresh();

    Bindings bindings_;
    Gamepads gamepads_;
    std::vector<Place> places_;
    std::optional<Place> capturing_;
};

} // namespace leapwright
