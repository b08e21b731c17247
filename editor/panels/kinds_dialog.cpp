#include "editor/panels/kinds_dialog.hpp"

#include "editor/document/qt_text.hpp"
#include "editor/panels/kind_edits.hpp"
#include "editor/panels/panel.hpp"
#include "editor/panels/settings_form.hpp"
#include "editor/view/pictures.hpp"
#include "editor/window/prompts.hpp"

#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace leapwright {
namespace {

/// Keeps the current row, or the nearest to it, and returns it: -1 if there is none.
template <class Named>
int listNames(QListWidget& list, const std::vector<Named>& entries) {
    const QSignalBlocker quiet(list);
    const int row = std::min(std::max(list.currentRow(), 0), static_cast<int>(entries.size()) - 1);
    list.clear();
    for (const Named& entry : entries) {
        list.addItem(toQt(entry.name));
    }
    list.setCurrentRow(row);
    return row;
}

} // namespace

KindsDialog::KindsDialog(Level level, QWidget* parent) : QDialog(parent), level_(std::move(level)) {
    kinds_ = makeColumn(
        tr("Kinds"), tr("Add a kind"), tr("Remove the kind; its objects stay, as plain boxes"),
        [this] { addUserKind(level_); }, [this](int row) { level_.userKinds.erase(level_.userKinds.begin() + row); });
    properties_ = makeColumn(
        tr("Properties"), tr("Add a property"), tr("Remove the property; objects keep their values"),
        [this] { addUserProperty(level_.userKinds[kinds_.list->currentRow()]); },
        [this](int row) { currentProperties().erase(currentProperties().begin() + row); });
    setWindowTitle(tr("Your Own Kinds"));
    QLabel* intro = plainText(tr("Your kinds join the palette and go through to every export. They are data for your "
                                 "game, and take no part in play here."),
                              "faint");
    intro->setWordWrap(true);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(18);
    columns->addWidget(kinds_.whole, 1);
    columns->addWidget(properties_.whole, 1);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(intro);
    layout->addLayout(columns, 1);
    layout->addWidget(buttons);
    resize(620, 480);
    connect(buttons, &QDialogButtonBox::accepted, this, &KindsDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    refresh();
}

void KindsDialog::accept() {
    setFocus();
    Level fitted = level_;
    const int dropped = dropUnfitValues(fitted);
    if (dropped == 0 ||
        confirm(this, tr("Values that no longer fit their property: %L1").arg(dropped),
                tr("The objects that have them will take the default instead."), tr("Use the Default"))) {
        level_ = std::move(fitted);
        QDialog::accept();
    }
}

void KindsDialog::keyPressEvent(QKeyEvent* event) {
    // Enter in a field commits that field, not the dialog.
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!enter || qobject_cast<QLineEdit*>(focusWidget()) == nullptr) {
        QDialog::keyPressEvent(event);
    }
}

KindsDialog::Column KindsDialog::makeColumn(const QString& title, const QString& addTitle, const QString& removeTitle,
                                            const std::function<void()>& add, const std::function<void(int)>& remove) {
    const Column column{new QWidget, new QListWidget, new SettingsForm};
    column.list->setAccessibleName(title);
    column.list->setFixedHeight(150);
    QToolButton* addButton = iconButton("add", addTitle);
    QToolButton* removeButton = iconButton("remove", removeTitle);
    auto* heading = new QHBoxLayout;
    heading->addWidget(plainText(title, "heading"), 1);
    heading->addWidget(addButton);
    heading->addWidget(removeButton);
    auto* layout = new QVBoxLayout(column.whole);
    layout->setContentsMargins({});
    layout->addLayout(heading);
    layout->addWidget(column.list);
    layout->addWidget(column.form);
    layout->addStretch();

    // These buttons take no focus, so what is being typed is committed first by giving it to the list.
    connect(addButton, &QToolButton::clicked, this, [this, column, add] {
        column.list->setFocus();
        add();
        refresh();
        column.list->setCurrentRow(column.list->count() - 1);
    });
    connect(removeButton, &QToolButton::clicked, this, [this, column, remove] {
        column.list->setFocus();
        if (column.list->currentRow() >= 0) {
            remove(column.list->currentRow());
            refresh();
        }
    });
    connect(column.list, &QListWidget::currentRowChanged, this, &KindsDialog::refresh, Qt::QueuedConnection);
    connect(column.form, &SettingsForm::edited, this,
            [this](const QString&, const std::function<void(Level&)>& change) {
                change(level_);
                QMetaObject::invokeMethod(this, &KindsDialog::refresh, Qt::QueuedConnection);
            });
    return column;
}

void KindsDialog::refresh() {
    const int kind = listNames(*kinds_.list, level_.userKinds);
    for (int row = 0; row < kinds_.list->count(); ++row) {
        kinds_.list->item(row)->setIcon(iconOfKind(level_.userKinds[row]));
    }
    const int property = listNames(*properties_.list, kind < 0 ? std::vector<Property>() : currentProperties());
    kinds_.form->showSettings(kind < 0 ? Settings() : settingsOfUserKind(level_, kind), nullptr);
    properties_.form->showSettings(property < 0 ? Settings() : settingsOfUserProperty(level_, kind, property), nullptr);
    properties_.whole->setEnabled(kind >= 0);
}

std::vector<Property>& KindsDialog::currentProperties() {
    return level_.userKinds[kinds_.list->currentRow()].properties;
}

} // namespace leapwright
