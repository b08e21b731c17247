#pragma once

#include "core/level/level.hpp"

#include <QWidget>

namespace leapwright {

/// The field that suits a property's type, with its help as a tooltip and its title as its accessible name.
class PropertyEditor : public QWidget {
    Q_OBJECT

public:
    /// A link needs `level`, to name what it may lead to; it must outlive the editor.
    static PropertyEditor* create(const Property& property, QWidget* parent = nullptr, const Level* level = nullptr);

    /// Nothing stands for several different values. Sends no signal.
    virtual void showValue(const std::optional<Value>& value) = 0;

signals:
    /// The user gave a value that fits the property.
    void edited(const leapwright::Value& value);

protected:
    using QWidget::QWidget;
};

} // namespace leapwright
