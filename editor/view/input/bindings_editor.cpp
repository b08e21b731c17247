#include "editor/view/input/bindings_editor.hpp"

#include <QApplication>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace leapwright {
namespace {

constexpr std::size_t placesEach = 2;

/// Puts `input` in the place of the control's `index`th, or with none, empties that place.
template <class Input>
void rebind(std::map<Input, Control>& map, const std::vector<Input>& present, std::size_t index, Control control,
            std::optional<Input> input) {
    if (index < present.size()) {
        map.erase(present[index]);
    }
    if (input) {
        map[*input] = control;
    }
}

template <class Input>
QString titleAt(const std::vector<Input>& inputs, std::size_t index) {
    return index < inputs.size() ? titleOf(inputs[index]).replace('&', "&&") : QStringLiteral("–");
}

} // namespace

BindingsEditor::BindingsEditor(Bindings bindings, QWidget* parent) : QWidget(parent), bindings_(std::move(bindings)) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(new QLabel(tr("Keyboard")), 0, 1, 1, placesEach, Qt::AlignCenter);
    grid->addWidget(new QLabel(tr("Gamepad")), 0, 1 + placesEach, 1, placesEach, Qt::AlignCenter);
    for (const Control control : allControls) {
        const int row = grid->rowCount();
        grid->addWidget(new QLabel(titleOf(control)), row, 0);
        for (std::size_t column = 0; column < 2 * placesEach; ++column) {
            const Place place{new QPushButton, control, column >= placesEach, column % placesEach};
            place.button->setAutoDefault(false);
            place.button->setAccessibleName(
                (place.isPad ? tr("%1: button %2") : tr("%1: key %2")).arg(titleOf(control)).arg(place.index + 1));
            connect(place.button, &QPushButton::clicked, this, [this, place] { beginCapture(place); });
            grid->addWidget(place.button, row, static_cast<int>(1 + column));
            grid->setColumnStretch(static_cast<int>(1 + column), 1);
            places_.push_back(place);
        }
    }
    const int last = grid->rowCount();
    auto* hint = new QLabel(tr("Click one, then press the new key or button; Delete clears it. Keys go by their place "
                               "on a US keyboard."));
    hint->setWordWrap(true);
    grid->addWidget(hint, last, 0, 1, 2 * placesEach);
    auto* reset = new QPushButton(tr("Reset"));
    reset->setAutoDefault(false);
    grid->addWidget(reset, last, 2 * placesEach);
    connect(reset, &QPushButton::clicked, this, [this] {
        setBindings(Bindings::standard());
        emit changed(bindings_);
    });
    connect(&gamepads_, &Gamepads::pressed, this, [this](PadButton button) {
        if (capturing_ && capturing_->isPad) {
            assign(std::nullopt, button);
        } else {
            endCapture();
        }
    });
    refresh();
}

void BindingsEditor::setBindings(Bindings bindings) {
    bindings_ = std::move(bindings);
    endCapture();
}

void BindingsEditor::beginCapture(const Place& place) {
    refresh();
    capturing_ = place;
    place.button->setText(tr("Press…"));
    qApp->installEventFilter(this);
    gamepads_.setListening(true);
}

void BindingsEditor::endCapture() {
    capturing_.reset();
    qApp->removeEventFilter(this);
    gamepads_.setListening(false);
    refresh();
}

void BindingsEditor::assign(std::optional<Qt::Key> key, std::optional<PadButton> button) {
    const auto [widget, control, isPad, index] = *capturing_;
    if (isPad) {
        rebind(bindings_.buttons, bindings_.buttonsFor(control), index, control, button);
    } else {
        rebind(bindings_.keys, bindings_.keysFor(control), index, control, key);
    }
    endCapture();
    emit changed(bindings_);
}

void BindingsEditor::refresh() {
    for (const Place& place : places_) {
        place.button->setText(place.isPad ? titleAt(bindings_.buttonsFor(place.control), place.index)
                                          : titleAt(bindings_.keysFor(place.control), place.index));
    }
}

bool BindingsEditor::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress || (event->type() == QEvent::Hide && watched == this)) {
        endCapture();
    } else if (event->type() == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    } else if (event->type() == QEvent::KeyPress && capturing_) {
        const auto& press = *static_cast<QKeyEvent*>(event);
        const Qt::Key key = physicalKeyOf(press);
        if (press.isAutoRepeat() || key == Qt::Key_unknown) {
            return true;
        }
        if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
            assign(std::nullopt, std::nullopt);
        } else if (capturing_->isPad || (key == Qt::Key_Escape && capturing_->control != Control::Pause)) {
            endCapture();
        } else {
            assign(key, std::nullopt);
        }
        return true;
    }
    return false;
}

} // namespace leapwright
