#include "editor/import/import_dialog.hpp"

#include "editor/document/qt_text.hpp"
#include "editor/import/map_preview.hpp"
#include "editor/import/role_legend.hpp"
#include "editor/import/role_list.hpp"
#include "editor/import/subjects_at.hpp"
#include "editor/window/theme.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QSplitter>

namespace leapwright {
namespace {

QLabel* importLabel(const char* role, const QString& text = {}) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setProperty("role", role);
    label->setText(text);
    return label;
}

} // namespace

ImportDialog::ImportDialog(std::filesystem::path file, ImportChoices choices, ImportedMap imported, QWidget* parent)
    : QDialog(parent), file_(std::move(file)), choices_(std::move(choices)), imported_(std::move(imported)),
      preview_(new MapPreview), legend_(new RoleLegend), list_(new RoleList), summary_(importLabel("faint")),
      trouble_(importLabel("error")) {
    setWindowTitle(tr("Import %1").arg(toQt(file_.filename())));
    summary_->setObjectName("summary");
    trouble_->setObjectName("trouble");

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 14);
    layout->setSpacing(10);
    layout->addLayout(makeHead());
    layout->addWidget(makeBody(), 1);
    layout->addWidget(trouble_);
    layout->addLayout(makeFoot());

    connect(list_, &RoleList::roleChosen, this, &ImportDialog::choose);
    connect(list_, &RoleList::itemSelectionChanged, this, [this] { preview_->setPicked(list_->currentSubject()); });
    connect(preview_, &MapPreview::clicked, this, [this](Vec2 place, double reach) {
        list_->selectNextOf(subjectsAt(imported_.loaded.level, imported_.subjects, place, reach));
    });
    showImported();
    open_->setDefault(true);
    open_->setFocus();
    resize(QSize(1280, 720).boundedTo(screen()->availableSize() * 0.9));
}

QLayout* ImportDialog::makeHead() {
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    QLabel* heading = importLabel("heading", tr("Check what each part of the map does"));
    QFont large = heading->font();
    large.setPointSizeF(1.25 * large.pointSizeF());
    heading->setFont(large);
    words->addWidget(heading);
    words->addWidget(importLabel("faint", tr("Click the picture or a row, and correct its role. Your choices are "
                                             "remembered, and the file itself is not changed.")));
    auto* head = new QHBoxLayout;
    head->addLayout(words, 1);
    if (imported_.loaded.levelNames.size() > 1) {
        auto* levels = new QComboBox;
        levels->setObjectName("levels");
        for (const std::string& name : imported_.loaded.levelNames) {
            levels->addItem(toQt(name));
        }
        levels->setCurrentText(toQt(choices_.levelName));
        connect(levels, &QComboBox::textActivated, this, [this](const QString& name) {
            choices_.levelName = name.toStdString();
            importAgain();
        });
        auto* label = new QLabel(tr("&Level"));
        label->setBuddy(levels);
        head->addWidget(label);
        head->addWidget(levels);
    }
    return head;
}

QWidget* ImportDialog::makeBody() {
    auto* picture = new QWidget;
    auto* column = new QVBoxLayout(picture);
    column->setContentsMargins({});
    column->addWidget(preview_);
    column->addWidget(legend_);

    auto* body = new QSplitter;
    body->addWidget(picture);
    body->addWidget(list_);
    body->setStretchFactor(0, 1);
    body->setChildrenCollapsible(false);
    body->setHandleWidth(12);
    body->setStyleSheet("QSplitter::handle { background: transparent; }");
    return body;
}

QLayout* ImportDialog::makeFoot() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    open_ = buttons->button(QDialogButtonBox::Open);

    reset_ = buttons->addButton(tr("&Guess Again"), QDialogButtonBox::ResetRole);
    reset_->setObjectName("reset");
    reset_->setToolTip(tr("Forget the roles that you chose for this file"));
    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ImportDialog::reject);
    connect(reset_, &QPushButton::clicked, this, [this] {
        choices_.roles.clear();
        importAgain();
    });
    auto* foot = new QHBoxLayout;
    foot->addWidget(summary_, 1);
    foot->addWidget(buttons);
    return foot;
}

void ImportDialog::choose(const std::string& key, MapRole role) {
    const std::string name(infoOf(role).name);
    if (role == MapRole::Start) {
        std::erase_if(choices_.roles, [&](const auto& choice) { return choice.second == name; });
    }
    choices_.roles[key] = name;
    importAgain();
}

void ImportDialog::importAgain() {
    importing_ = true;
    startLatest(
        job_, this, [file = file_, choices = choices_] { return importWith(file, choices); },
        [this](Result<ImportedMap> result) {
            importing_ = false;
            open_->setEnabled(result.has_value());
            const bool accepts = std::exchange(acceptsWhenReady_, false);
            if (!result) {
                showTrouble(toQt(result.error().message()), theme().bad);
                return;
            }
            imported_ = std::move(*result);
            showImported();
            if (accepts) {
                accept();
            }
        });
}

QString ImportDialog::summary() const {
    const Level& level = imported_.loaded.level;
    QStringList sentences;
    if (imported_.startPicked) {
        sentences << tr("No start is marked, so a place to stand was picked.");
    }
    if (imported_.tuningSuggested) {
        sentences << tr("The tuning is scaled to the map: a player %1 px tall, speed %2, jump %3, gravity %4.")
                         .arg(level.tuning.playerHeight)
                         .arg(level.tuning.speed)
                         .arg(level.tuning.jump)
                         .arg(level.tuning.gravity);
    }
    return sentences.join('\n');
}

void ImportDialog::showTrouble(const QString& text, const QColor& colour) {
    trouble_->setStyleSheet("color: " + colour.name());
    trouble_->setText(text);
    trouble_->setVisible(!text.isEmpty());
}

void ImportDialog::showImported() {
    QStringList warnings;
    for (const std::string& warning : imported_.loaded.warnings) {
        warnings << tr("Warning: %1").arg(toQt(warning));
    }
    showTrouble(warnings.join('\n'), theme().warning);
    summary_->setText(summary());
    reset_->setEnabled(!choices_.roles.empty());
    list_->setSubjects(imported_.subjects);
    legend_->setSubjects(imported_.subjects);
    preview_->setLevel(imported_.loaded.level);
    preview_->setPicked(list_->currentSubject());
}

void ImportDialog::accept() {
    acceptsWhenReady_ = importing_;
    if (!acceptsWhenReady_) {
        rememberChoices(file_, choices_);
        QDialog::accept();
    }
}

} // namespace leapwright
