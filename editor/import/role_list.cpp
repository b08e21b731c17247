#include "editor/import/role_list.hpp"

#include "editor/document/qt_text.hpp"
#include "editor/import/role_picture.hpp"
#include "editor/window/theme.hpp"

#include <QComboBox>
#include <QEvent>
#include <QHeaderView>
#include <QPainter>

#include <algorithm>

namespace leapwright {
namespace {

enum RoleListColumn : std::uint8_t { NameColumn, CountColumn, RoleColumn };
constexpr std::size_t mostRoleRows = 300;

QIcon swatchOf(MapRole role) {
    QPixmap swatch(32, 32);
    swatch.fill(Qt::transparent);
    QPainter painter(&swatch);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor colour = colourOfRole(role);
    painter.setPen(QPen(colour.alpha() > 0 ? colour : theme().faintText, 2));
    painter.setBrush(colour);
    painter.drawRoundedRect(QRectF(6, 6, 20, 20), 5, 5);
    return swatch;
}

QString titleOfRole(MapRole role, Subject::Type type) {
    if (role == MapRole::Inherit) {
        return type == Subject::Type::Layer ? RoleList::tr("By tile") : RoleList::tr("By layer");
    }
    return toQt(infoOf(role).title);
}

} // namespace

RoleList::RoleList(QWidget* parent) : QTreeWidget(parent) {
    setAccessibleName(tr("Roles"));
    setHeaderLabels({tr("Part of the map"), tr("Count"), tr("Taken for")});
    setIndentation(10);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setTextElideMode(Qt::ElideMiddle);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    header()->setSectionResizeMode(CountColumn, QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(RoleColumn, QHeaderView::Fixed);
    header()->resizeSection(RoleColumn, fontMetrics().horizontalAdvance(titleOfRole(MapRole::Checkpoint, {})) + 64);
}

void RoleList::setSubjects(std::vector<Subject> subjects) {
    const bool isSameMap = std::ranges::equal(subjects, subjects_, {}, &Subject::key, &Subject::key);
    subjects_ = std::move(subjects);
    if (!isSameMap) {
        rebuild();
    }
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        const Subject& subject = subjects_[i];
        QFont font = this->font();
        font.setBold(subject.basis == Subject::Basis::Chosen);
        rows_[i].item->setFont(NameColumn, font);
        rows_[i].item->setText(CountColumn, locale().toString(static_cast<qulonglong>(subject.count)));
        rows_[i].box->setCurrentIndex(rows_[i].box->findData(static_cast<int>(subject.role)));
    }
}

std::optional<Subject> RoleList::currentSubject() const {
    const auto row = std::ranges::find_if(rows_, [](const Row& each) { return each.item->isSelected(); });
    return row == rows_.end() ? std::nullopt : std::optional(subjects_[row - rows_.begin()]);
}

QTreeWidgetItem* RoleList::addHeading(const QString& text) {
    auto* heading = new QTreeWidgetItem(this, {text});
    heading->setFlags(Qt::ItemIsEnabled);
    heading->setForeground(NameColumn, theme().faintText);
    heading->setFirstColumnSpanned(true);
    heading->setExpanded(true);
    return heading;
}

RoleList::Row RoleList::addRow(QTreeWidgetItem* heading, const Subject& subject) {
    const QString name = toQt(subject.name());
    const Row row{new QTreeWidgetItem(heading, {name}), new QComboBox};
    row.item->setToolTip(NameColumn, plainTip(name));
    row.item->setTextAlignment(CountColumn, Qt::AlignRight | Qt::AlignVCenter);
    row.item->setForeground(CountColumn, theme().faintText);
    for (const MapRoleInfo& info : mapRoles()) {
        if (subject.canBe(info.role)) {
            row.box->addItem(swatchOf(info.role), titleOfRole(info.role, subject.type), static_cast<int>(info.role));
        }
    }
    row.box->setObjectName(toQt(subject.key()));
    row.box->setAccessibleName(tr("Role of %1").arg(name));
    row.box->setMaxVisibleItems(row.box->count());
    row.box->setFocusPolicy(Qt::StrongFocus);
    row.box->installEventFilter(this);
    connect(row.box, &QComboBox::activated, this, [this, box = row.box, key = subject.key()] {
        emit roleChosen(key, static_cast<MapRole>(box->currentData().toInt()));
    });
    row.item->setSizeHint(RoleColumn, row.box->sizeHint() + QSize(0, 4));
    setItemWidget(row.item, RoleColumn, row.box);
    return row;
}

void RoleList::rebuild() {
    rows_.clear();
    clear();
    const QStringList titles{tr("Tile layers"), tr("Tiles, on any layer"), tr("Objects")};
    QTreeWidgetItem* heading = nullptr;
    for (std::size_t i = 0; i < std::min(subjects_.size(), mostRoleRows); ++i) {
        if (i == 0 || subjects_[i].type != subjects_[i - 1].type) {
            heading = addHeading(titles[static_cast<int>(subjects_[i].type)]);
        }
        rows_.push_back(addRow(heading, subjects_[i]));
    }
    if (subjects_.size() > mostRoleRows) {
        addHeading(tr("%1 more keep their guessed roles").arg(subjects_.size() - mostRoleRows));
    }
}

bool RoleList::eventFilter(QObject* watched, QEvent* event) {
    // Scrolling the list must not change the role of whatever passes under the pointer.
    if (event->type() == QEvent::Wheel && qobject_cast<QComboBox*>(watched) != nullptr) {
        event->ignore();
        return true;
    }
    return QTreeWidget::eventFilter(watched, event);
}

} // namespace leapwright
