#include "editor/panels/property_editor.hpp"

#include "editor/document/qt_text.hpp"
#include "editor/panels/number_field.hpp"
#include "editor/window/theme.hpp"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QHBoxLayout>
#include <QRegularExpression>
#include <QToolButton>
#include <QToolTip>
#include <QWheelEvent>

namespace leapwright {
namespace {

/// An editor around one ordinary control.
template <class Control>
class EditorOf : public PropertyEditor {
protected:
    EditorOf(Property property, Control* made, QWidget* parent)
        : PropertyEditor(parent), row(std::move(property)), control(made) {
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(2);
        layout->addWidget(control, 1);
        control->setAccessibleName(toQt(row.title));
        control->setToolTip(plainTip(toQt(row.help.empty() ? row.title : row.help)));
        setObjectName(toQt(row.name));
        setFocusProxy(control);
    }

    /// Sends the value on if it fits, and says why not if it does not.
    bool offer(const Value& value) {
        const auto fault = faultIn(row, value);
        if (fault) {
            refuse(toQt(*fault));
        } else {
            emit edited(value);
        }
        return !fault;
    }

    void refuse(const QString& why) { QToolTip::showText(mapToGlobal(rect().bottomLeft()), plainTip(why), this); }

    Property row;
    Control* control;
};

class NumberEditor : public EditorOf<NumberField> {
public:
    NumberEditor(const Property& property, QWidget* parent) : EditorOf(property, new NumberField(property), parent) {
        connect(control, &NumberField::committed, this, [this](double number) { emit edited(number); });
    }

    void showValue(const std::optional<Value>& value) override {
        control->setValue(value ? std::optional(value->number()) : std::nullopt);
    }
};

class FlagEditor : public EditorOf<QCheckBox> {
public:
    FlagEditor(const Property& property, QWidget* parent) : EditorOf(property, new QCheckBox, parent) {
        connect(control, &QCheckBox::clicked, this, [this](bool checked) {
            control->setTristate(false);
            emit edited(checked);
        });
    }

    void showValue(const std::optional<Value>& value) override {
        const Qt::CheckState known = value && value->flag() ? Qt::Checked : Qt::Unchecked;
        control->setTristate(!value);
        control->setCheckState(value ? known : Qt::PartiallyChecked);
    }
};

/// Scrolling a panel must not change the values that pass under the pointer.
class SteadyComboBox : public QComboBox {
public:
    SteadyComboBox() {
        setFocusPolicy(Qt::StrongFocus);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setMinimumContentsLength(5);
        setPlaceholderText(PropertyEditor::tr("Mixed"));
    }

    void showPopup() override {
        if (beforePopup) {
            beforePopup();
        }
        QComboBox::showPopup();
    }

    std::function<void()> beforePopup;

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

class ChoiceEditor : public EditorOf<SteadyComboBox> {
public:
    ChoiceEditor(const Property& property, QWidget* parent) : EditorOf(property, new SteadyComboBox, parent) {
        for (const std::string& choice : row.choices) {
            control->addItem(toQt(choice).replace('_', ' '));
        }
        connect(control, &QComboBox::activated, this, [this](int index) { emit edited(row.choices[index]); });
    }

    void showValue(const std::optional<Value>& value) override {
        const auto found = value ? std::ranges::find(row.choices, value->text()) : row.choices.end();
        control->setCurrentIndex(found == row.choices.end() ? -1 : static_cast<int>(found - row.choices.begin()));
    }
};

/// A value that is typed as one line.
class LineEditor : public EditorOf<QLineEdit> {
public:
    LineEditor(const Property& property, QWidget* parent) : EditorOf(property, new QLineEdit, parent) {
        control->setMaxLength(std::numeric_limits<int>::max());
        connect(control, &QLineEdit::editingFinished, this, &LineEditor::commit);
    }

    void showValue(const std::optional<Value>& value) override {
        shown_ = value ? write(*value) : QString();
        control->setPlaceholderText(value ? QString() : PropertyEditor::tr("Mixed"));
        if (!(control->isModified() && control->hasFocus()) && control->text() != shown_) {
            control->setText(shown_);
            control->setCursorPosition(0);
        }
    }

protected:
    virtual QString write(const Value& value) const { return toQt(value.text()); }
    virtual Value read(const QString& text) const { return text.toStdString(); }

private:
    void commit() {
        control->setModified(false);
        if (const QString typed = control->text(); typed != shown_) {
            const QString before = std::exchange(shown_, typed);
            if (!offer(read(typed))) {
                shown_ = before;
                control->setText(shown_);
            }
        }
    }

    QString shown_;
};

class ColourEditor : public LineEditor {
public:
    ColourEditor(const Property& property, QWidget* parent) : LineEditor(property, parent), swatch_(new QToolButton) {
        swatch_->setAccessibleName(PropertyEditor::tr("Pick %1").arg(toQt(row.title)));
        layout()->addWidget(swatch_);
        connect(swatch_, &QToolButton::clicked, this, [this] {
            const QColor picked = QColorDialog::getColor(QColor(control->text()), window(), toQt(row.title),
                                                         QColorDialog::ShowAlphaChannel);
            if (picked.isValid()) {
                offer(picked.name(picked.alpha() == 255 ? QColor::HexRgb : QColor::HexArgb).toStdString());
            }
        });
    }

    void showValue(const std::optional<Value>& value) override {
        LineEditor::showValue(value);
        const QColor colour(value ? toQt(value->text()) : QString());
        QPixmap patch(32, 32);
        patch.fill(colour.isValid() ? colour : theme().line);
        swatch_->setIcon(patch);
    }

private:
    QToolButton* swatch_;
};

/// Points as "x y; x y".
class PathEditor : public LineEditor {
public:
    using LineEditor::LineEditor;

protected:
    QString write(const Value& value) const override {
        QStringList points;
        for (const Vec2 point : pointsOf(value)) {
            points << formatNumber(point.x) + " " + formatNumber(point.y);
        }
        return points.join("; ");
    }

    Value read(const QString& text) const override {
        static const QRegularExpression gap(R"(,?\s+)");
        List points;
        for (const QString& point : text.trimmed().split(';', Qt::SkipEmptyParts)) {
            List coordinates;
            for (const QString& part : point.split(gap, Qt::SkipEmptyParts)) {
                if (const auto number = parseNumber(part)) {
                    coordinates.emplace_back(*number);
                } else {
                    coordinates.emplace_back();
                }
            }
            points.emplace_back(std::move(coordinates));
        }
        return points;
    }
};

/// A list of what the link may lead to. In a level with too many for a list, an id can be typed.
class LinkEditor : public EditorOf<SteadyComboBox> {
public:
    LinkEditor(const Property& property, const Level* level, QWidget* parent)
        : EditorOf(property, new SteadyComboBox, parent), level_(level) {
        control->setEditable(true);
        control->setInsertPolicy(QComboBox::NoInsert);
        control->setCompleter(nullptr);
        control->beforePopup = [this] { listTargets(); };
        connect(control, &QComboBox::activated, this, [this](int index) {
            const QVariant id = control->itemData(index);
            emit edited(id.isNull() ? Value() : Value(id.toLongLong()));
        });
        connect(control->lineEdit(), &QLineEdit::editingFinished, this, &LinkEditor::commitTyped);
    }

    void showValue(const std::optional<Value>& value) override {
        shown_ = value ? nameOf(*value) : QString();
        control->lineEdit()->setPlaceholderText(value ? QString() : PropertyEditor::tr("Mixed"));
        if (!control->lineEdit()->isModified()) {
            control->setEditText(shown_);
        }
    }

private:
    static constexpr int longestList = 500;

    bool mayLeadTo(const Object& object) const {
        return row.choices.empty() || std::ranges::contains(row.choices, object.kind);
    }

    const Object* find(ObjectId id) const { return level_ != nullptr ? level_->objects.find(id) : nullptr; }

    QString nameOf(const Value& link) const {
        if (link.isNull()) {
            return PropertyEditor::tr("Nothing");
        }
        const Object* object = find(static_cast<ObjectId>(std::clamp(link.number(), -1.0, 0x1p53)));
        return object != nullptr ? toQt(describe(*object)) : formatNumber(link.number());
    }

    void listTargets() {
        control->clear();
        control->addItem(nameOf({}));
        if (level_ != nullptr) {
            level_->objects.forEach([&](const Object& object) {
                if (mayLeadTo(object) && control->count() < longestList) {
                    control->addItem(toQt(describe(object)), static_cast<qlonglong>(object.id));
                }
            });
        }
        control->setCurrentIndex(control->findText(shown_));
        control->setEditText(shown_);
    }

    void commitTyped() {
        if (!control->lineEdit()->isModified()) {
            return;
        }
        const QString typed = control->currentText().trimmed();
        control->lineEdit()->setText(shown_);
        static const QRegularExpression digits(R"(\b\d+\b)");
        const auto id = digits.match(typed);
        const Object* target = id.hasMatch() ? find(id.captured().toLongLong()) : nullptr;
        if (typed.isEmpty()) {
            emit edited({});
        } else if (target != nullptr && mayLeadTo(*target)) {
            emit edited(target->id);
        } else {
            refuse(PropertyEditor::tr("\"%1\" is not the id of an object that \"%2\" can lead to")
                       .arg(typed, toQt(row.name)));
        }
    }

    const Level* level_;
    QString shown_;
};

} // namespace

PropertyEditor* PropertyEditor::create(const Property& property, QWidget* parent, const Level* level) {
    switch (property.type) {
    case PropertyType::Number:
    case PropertyType::Integer:
        return new NumberEditor(property, parent);
    case PropertyType::Flag:
        return new FlagEditor(property, parent);
    case PropertyType::Choice:
        return new ChoiceEditor(property, parent);
    case PropertyType::Colour:
        return new ColourEditor(property, parent);
    case PropertyType::Link:
        return new LinkEditor(property, level, parent);
    case PropertyType::Path:
        return new PathEditor(property, parent);
    case PropertyType::Text:
        break;
    }
    return new LineEditor(property, parent);
}

} // namespace leapwright
