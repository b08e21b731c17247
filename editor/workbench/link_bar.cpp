#include "editor/workbench/link_bar.hpp"

#include "core/formats/io/paths.hpp"
#include "editor/document/qt_text.hpp"
#include "editor/workbench/small_widgets.hpp"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace leapwright {

LinkBar::LinkBar(Tuner& tuner, SharedTunings& shared, QWidget* parent)
    : QWidget(parent), tuner_(tuner), shared_(shared), name_(makeLabel()), save_(new QPushButton(tr("Save"))),
      toLevel_(new QPushButton(tr("This level"))), toShared_(new QPushButton(tr("All its levels"))) {
    save_->setObjectName("saveSharedTuning");
    save_->setFlat(true);
    save_->setToolTip(tr("Write the shared values to their file. Saving a level does this too."));
    toLevel_->setToolTip(tr("A value that you change becomes this level's own, and is marked with a dot."));
    toShared_->setObjectName("editSharedTuning");
    toShared_->setToolTip(
        tr("A value that you change goes to the shared file, and every level that links it follows."));
    for (QPushButton* side : {toLevel_, toShared_}) {
        side->setCheckable(true);
        side->setAutoExclusive(true);
        connect(side, &QPushButton::clicked, this,
                [this, side] { tuner_.setScope(side == toShared_ ? TuningScope::Shared : TuningScope::Level); });
    }

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 2);
    grid->setSpacing(4);
    grid->addWidget(name_, 0, 0, 1, 3);
    grid->addWidget(save_, 0, 2, Qt::AlignRight);
    grid->addWidget(makeLabel(tr("Change"), "faint"), 1, 0);
    grid->addWidget(toLevel_, 1, 1);
    grid->addWidget(toShared_, 1, 2);
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(2, 1);
    grid->setRowMinimumHeight(0, save_->sizeHint().height());
    hide();

    connect(save_, &QPushButton::clicked, this, [this] { shared_.save(*tuner_.level().tuningLink); });
    connect(&tuner, &Tuner::changed, this, &LinkBar::refresh);
    connect(&shared, &SharedTunings::filesChanged, this, &LinkBar::refresh);
}

void LinkBar::refresh() {
    const Document* document = tuner_.workspace().document();
    setVisible(document != nullptr && document->level().tuningLink);
    if (isHidden()) {
        return;
    }
    const TuningLink& link = *document->level().tuningLink;
    const QString file = fontMetrics().elidedText(toQt(baseNameOf(link.file)), Qt::ElideMiddle, 120);
    name_->setText(tr("Shares \"%1\"").arg(file));
    name_->setToolTip(plainTip(toQt(link.file)));
    save_->setVisible(shared_.isUnsaved(link));
    (tuner_.scope() == TuningScope::Shared ? toShared_ : toLevel_)->setChecked(true);
}

} // namespace leapwright
