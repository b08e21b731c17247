#include "editor/import/role_list.hpp"

#include "editor/document/qt_text.hpp"
#include "editor/import/role_picture.hpp"
#include "editor/import/subjects_at.hpp"
#include "editor/window/theme.hpp"

#include <QComboBox>
#include <QEvent>
#include <QHeaderView>

#include <algorithm>
#include <numeric>

namespace leapwright {
namespace {

enum RoleListColumn : std::uint8_t { NameColumn, CountColumn, RoleColumn };
constexpr std::size_t mostRoleRows = 300;

QString titleOfRole(MapRole role, Subject::Type type) {
    if (role == MapRole::Inherit) {
        return type == Subject::Type::Layer ? RoleList::tr("By tile") : RoleList::tr("By layer");
    }
    return toUsersLanguage(infoOf(role).title);
}

} // namespace

RoleList::RoleList(QWidget* parent) : QTreeWidget(parent) {
    setAccessibleName(tr("Roles"));
    setHeaderLabels({tr("Part of the map"), tr("Count"), tr("Role")});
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
    for (const Row& row : rows_) {
        const Subject& subject = subjects_[row.subject];
        QFont font = this->font();
        font.setBold(subject.basis == Subject::Basis::Chosen);
        row.item->setFont(NameColumn, font);
        row.item->setForeground(NameColumn, playsAPart(subject) ? theme().text : theme().faintText);
        row.item->setText(CountColumn, locale().toString(static_cast<qulonglong>(subject.count)));
        row.box->setCurrentIndex(row.box->findData(static_cast<int>(subject.role)));
    }
}

std::optional<Subject> RoleList::currentSubject() const {
    const auto row = std::ranges::find_if(rows_, [](const Row& each) { return each.item->isSelected(); });
    return row == rows_.end() ? std::nullopt : std::optional(subjects_[row->subject]);
}

void RoleList::selectNextOf(std::span<const std::string> keys) {
    const auto current = std::ranges::find(keys, currentSubject().value_or(Subject()).key());
    const auto next = current == keys.end() ? keys.begin() : current + 1;
    const auto row = std::ranges::find_if(
        rows_, [&](const Row& each) { return next != keys.end() && subjects_[each.subject].key() == *next; });
    if (row == rows_.end()) {
        clearSelection();
    } else {
        setCurrentItem(row->item, NameColumn, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
}

QTreeWidgetItem* RoleList::addHeading(const QString& text) {
    auto* heading = new QTreeWidgetItem(this, {text});
    heading->setFlags(Qt::ItemIsEnabled);
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    heading->setFont(NameColumn, bold);
    heading->setSizeHint(NameColumn, {0, 2 * fontMetrics().height() + 2});
    heading->setTextAlignment(NameColumn, Qt::AlignLeft | Qt::AlignBottom);
    heading->setFirstColumnSpanned(true);
    heading->setExpanded(true);
    return heading;
}

RoleList::Row RoleList::addRow(QTreeWidgetItem* heading, std::size_t index) {
    const Subject& subject = subjects_[index];
    const QString name = toQt(subject.name());
    const Row row{index, new QTreeWidgetItem(heading, {name}), new QComboBox};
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
    // What plays a part comes first in its section. The order then stays, so that no row jumps from under the hand.
    std::vector<std::size_t> order(subjects_.size());
    std::ranges::iota(order, 0);
    std::ranges::stable_partition(order, [this](std::size_t index) { return playsAPart(subjects_[index]); });
    order.resize(std::min(order.size(), mostRoleRows));
    for (int section = 0; section < titles.size(); ++section) {
        QTreeWidgetItem* heading = nullptr;
        for (const std::size_t index : order) {
            if (subjects_[index].type == static_cast<Subject::Type>(section)) {
                heading = heading != nullptr ? heading : addHeading(titles[section]);
                rows_.push_back(addRow(heading, index));
            }
        }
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
