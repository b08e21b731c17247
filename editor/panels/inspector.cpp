#include "editor/panels/inspector.hpp"

#include "core/elements/kind.hpp"
#include "editor/document/qt_text.hpp"
#include "editor/panels/settings_form.hpp"
#include "editor/view/pictures.hpp"
#include "editor/window/theme.hpp"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

namespace leapwright {
namespace {

/// With more selected than this, the fields follow a drag only when it ends.
constexpr std::size_t mostFollowedLive = 2000;

} // namespace

Inspector::Inspector(Workspace& workspace)
    : Panel(workspace, std::chrono::milliseconds(40)), icon_(new QLabel), title_(plainText({}, "heading")),
      detail_(plainText({}, "faint")), form_(new SettingsForm),
      addProperty_(new QPushButton(themedIcon("add"), tr("Add a Property…"))) {
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addProperty_->setFlat(true);
    auto* heading = new QHBoxLayout;
    heading->addWidget(icon_);
    heading->addWidget(title_, 1);
    heading->addWidget(detail_);
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(10, 0, 10, 8);
    column->addLayout(heading);
    column->addWidget(form_);
    column->addWidget(addProperty_, 0, Qt::AlignLeft);
    column->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scrolling(content));

    connect(&workspace, &Workspace::selectionChanged, this, &Inspector::invalidate);
    connect(&workspace, &Workspace::documentAdded, this,
            [this](const Document* added) { connect(added, &Document::gestureEnded, this, &Inspector::invalidate); });
    connect(form_, &SettingsForm::edited, this, [this](const QString& name, const std::function<void(Level&)>& change) {
        document().edit(name, change);
        // Also if nothing changed, so that the field shows what the level holds.
        invalidate();
    });
    connect(addProperty_, &QPushButton::clicked, this, &Inspector::askForProperty);
}

void Inspector::refresh() {
    const Level& level = document().level();
    const Document::Ids& selection = document().selection();
    if (selection.size() > mostFollowedLive && document().inGesture()) {
        return;
    }
    showHeading();
    form_->showSettings(selection.empty() ? settingsOfLevel(level) : settingsOfObjects(level, selection), &level);
    addProperty_->setHidden(selection.empty());
}

void Inspector::showHeading() {
    const Level& level = document().level();
    const Document::Ids& selection = document().selection();
    QIcon icon = themedIcon(selection.empty() ? "picture" : "layer-objects");
    QString title = selection.empty() ? tr("This level") : tr("Several kinds");
    QString help;
    if (!selection.empty()) {
        const Object& first = *level.objects.find(selection.front());
        if (std::ranges::all_of(selection, [&](ObjectId id) { return level.objects.find(id)->kind == first.kind; })) {
            const UserKind* own = level.findUserKind(first.kind);
            const Kind* builtIn = findKind(first.kind);
            icon = own != nullptr ? iconOfKind(*own) : iconOfKind(first.kind, first.fields);
            title = titleOfKind(first.kind);
            help = builtIn != nullptr ? toQt(builtIn->help) : QString();
        }
    }
    icon_->setPixmap(icon.pixmap(QSize(22, 22), devicePixelRatio()));
    title_->setText(title.simplified());
    title_->setToolTip(plainTip(help));
    if (selection.size() == 1) {
        detail_->setText(tr("id %1").arg(selection.front()));
    } else {
        detail_->setText(selection.empty() ? QString() : tr("%L1 selected").arg(selection.size()));
    }
}

void Inspector::askForProperty() {
    const std::array<std::pair<QString, Value>, 4> types{
        {{tr("Text"), ""}, {tr("Number"), 0}, {tr("Flag"), false}, {tr("Colour"), "#ffffff"}}};
    QDialog dialog(window());
    dialog.setWindowTitle(tr("Add a Property"));
    auto* name = new QLineEdit;
    auto* type = new QComboBox;
    for (const auto& [title, initial] : types) {
        type->addItem(title);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(&dialog);
    form->addRow(tr("&Name"), name);
    form->addRow(tr("&Type"), type);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() == QDialog::Accepted && !name->text().trimmed().isEmpty()) {
        document().edit(tr("Add Property"), [&](Level& level) {
            addFreeProperty(level, document().selection(), name->text().trimmed().toStdString(),
                            types[type->currentIndex()].second);
        });
    }
}

} // namespace leapwright
