#include "editor/panels/settings_form.hpp"

#include "editor/document/qt_text.hpp"
#include "editor/panels/panel.hpp"
#include "editor/panels/property_editor.hpp"
#include "editor/window/theme.hpp"

#include <QFileDialog>
#include <QGridLayout>
#include <QImageReader>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace leapwright {
namespace {

constexpr int formLabelWidth = 64;

class PictureEditor : public PropertyEditor {
public:
    explicit PictureEditor(const Property& property)
        : choose_(new QPushButton), clear_(iconButton("close", SettingsForm::tr("Remove the picture"))) {
        setObjectName(toQt(property.name));
        choose_->setAccessibleName(toQt(property.title));
        choose_->setAutoDefault(false);
        choose_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(2);
        layout->addWidget(choose_, 1);
        layout->addWidget(clear_);
        connect(choose_, &QPushButton::clicked, this, &PictureEditor::choose);
        connect(clear_, &QToolButton::clicked, this, [this] { emit edited(""); });
    }

    void showValue(const std::optional<Value>& value) override {
        path_ = toQt(value.value_or("").text());
        choose_->setText(path_.isEmpty() ? SettingsForm::tr("Choose…") : plainLabel(QFileInfo(path_).fileName()));
        choose_->setToolTip(plainTip(path_));
        clear_->setHidden(path_.isEmpty());
    }

private:
    void choose() {
        const QString patterns = "*." + QString::fromLatin1(QImageReader::supportedImageFormats().join(" *."));
        const QString path = QFileDialog::getOpenFileName(window(), choose_->accessibleName(), path_,
                                                          SettingsForm::tr("Pictures") + " (" + patterns + ")");
        if (!path.isEmpty()) {
            emit edited(path.toStdString());
        }
    }

    QPushButton* choose_;
    QToolButton* clear_;
    QString path_;
};

bool sameShape(const Setting& a, const Setting& b) {
    return a.section == b.section && a.property == b.property && a.style == b.style && !a.remove == !b.remove;
}

} // namespace

SettingsForm::SettingsForm(QWidget* parent) : QWidget(parent) {
    (new QVBoxLayout(this))->setContentsMargins({});
}

void SettingsForm::showSettings(Settings settings, const Level* level) {
    const bool keepsFields = level == level_ && std::ranges::equal(settings, settings_, sameShape);
    settings_ = std::move(settings);
    level_ = level;
    if (!keepsFields) {
        rebuild();
    }
    for (std::size_t row = 0; row < settings_.size(); ++row) {
        editors_[row]->showValue(settings_[row].value);
    }
}

void SettingsForm::rebuild() {
    QString focused;
    for (PropertyEditor* editor : std::exchange(editors_, {})) {
        focused = editor->hasFocus() ? editor->objectName() : focused;
        editor->disconnect(this);
    }
    if (rows_ != nullptr) {
        // One of its fields may be sending the edit that led here.
        rows_->setParent(nullptr);
        rows_->deleteLater();
    }
    rows_ = new QWidget;
    auto* grid = new QGridLayout(rows_);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(1, 1);
    for (std::size_t index = 0; index < settings_.size(); ++index) {
        const QString& section = settings_[index].section;
        if (!section.isEmpty() && (index == 0 || section != settings_[index - 1].section)) {
            QLabel* heading = plainText(section, "heading");
            heading->setContentsMargins(0, 6, 0, 0);
            grid->addWidget(heading, grid->rowCount(), 0, 1, 2);
        }
        const int row = grid->rowCount();
        auto* line = new QHBoxLayout;
        line->setSpacing(4);
        grid->addWidget(makeLabel(settings_[index]), row, 0);
        grid->addLayout(line, row, 1);
        addField(*line, index);
        if (!settings_[index].pairTitle.isEmpty()) {
            addField(*line, ++index);
        }
    }
    layout()->addWidget(rows_);

    // New widgets come last in the order of the Tab key; these belong where the form stands.
    QWidget* previous = this;
    while ((previous->focusPolicy() & Qt::TabFocus) == 0 && !previous->isWindow()) {
        previous = previous->previousInFocusChain();
    }
    for (QWidget* field : rows_->findChildren<QWidget*>()) {
        if ((field->focusPolicy() & Qt::TabFocus) != 0 && field->focusProxy() == nullptr &&
            field->window() == window()) {
            setTabOrder(std::exchange(previous, field), field);
        }
    }
    if (auto* again = focused.isEmpty() ? nullptr : rows_->findChild<PropertyEditor*>(focused)) {
        again->setFocus();
    }
}

QLabel* SettingsForm::makeLabel(const Setting& setting) const {
    const QString title = setting.pairTitle.isEmpty() ? toQt(setting.property.title) : setting.pairTitle;
    QLabel* label = plainText(fontMetrics().elidedText(title.simplified(), Qt::ElideRight, 130), "faint");
    label->setMinimumWidth(std::max(formLabelWidth, label->sizeHint().width()));
    label->setToolTip(plainTip(setting.property.help.empty() ? title : toQt(setting.property.help)));
    return label;
}

void SettingsForm::addField(QBoxLayout& line, std::size_t index) {
    const Setting& setting = settings_[index];
    const QString title = toQt(setting.property.title);
    PropertyEditor* editor = setting.style == Setting::Style::Picture
                                 ? new PictureEditor(setting.property)
                                 : PropertyEditor::create(setting.property, nullptr, level_);
    editor->setEnabled(setting.style != Setting::Style::Fixed);
    editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    editors_.push_back(editor);
    connect(editor, &PropertyEditor::edited, this, [this, index, title](const Value& value) {
        emit edited(tr("Set %1").arg(title), [set = settings_[index].set, value](Level& level) { set(level, value); });
    });

    line.addWidget(editor, 1);
    if (setting.remove) {
        QToolButton* remove = iconButton("close", tr("Remove %1").arg(title));
        line.addWidget(remove);
        connect(remove, &QToolButton::clicked, editor, [this, index, remove] {
            emit edited(remove->accessibleName(), std::function(settings_[index].remove));
        });
    }
}

} // namespace leapwright
