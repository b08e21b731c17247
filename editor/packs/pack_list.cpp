#include "editor/packs/pack_list.hpp"

#include "editor/document/qt_text.hpp"
#include "editor/window/theme.hpp"

#include <QPainter>
#include <QStyledItemDelegate>

namespace leapwright {
namespace {

constexpr int markRole = Qt::UserRole + 1;
constexpr int thumbnailRole = Qt::UserRole + 2;
constexpr QSize listThumbnail{88, 44};

struct ShownVerdict {
    QString text;
    QIcon mark;
    QString details;
};

ShownVerdict verdictOn(const LevelSummary* summary) {
    const QIcon bad = themedIcon("error", &Theme::bad);
    if (summary != nullptr && !summary->fault.isEmpty()) {
        return {PackList::tr("Unreadable"), bad, summary->fault};
    }
    if (summary == nullptr || !summary->checked) {
        return {PackList::tr("Checking…")};
    }
    const auto& checked = *summary->checked;
    const QString errors = checked.errors.mid(0, 8).join('\n');
    if (checked.finish == Verdict::Unreachable) {
        return {PackList::tr("Not finishable"), bad, errors};
    }
    if (!errors.isEmpty()) {
        return {PackList::tr("Problems: %1").arg(checked.errors.size()), themedIcon("warning", &Theme::warning),
                errors};
    }
    if (checked.finish == Verdict::Unknown || checked.unknownTargets > 0) {
        return {PackList::tr("Not decided"), themedIcon("info", &Theme::warning),
                PackList::tr("The checker ran out of time.")};
    }
    return {PackList::tr("Finishable"), themedIcon("success", &Theme::good)};
}

class PackRowPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {200, std::max(listThumbnail.height(), 2 * option.fontMetrics.height()) + 10};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        const QRect inside = option.rect.adjusted(5, 5, -5, -5);
        const QRect picture(inside.topLeft(), listThumbnail);
        painter->save();
        painter->fillRect(picture, theme().field);
        if (const auto image = index.data(thumbnailRole).value<QImage>(); !image.isNull()) {
            const QSize pixels = listThumbnail * painter->device()->devicePixelRatio();
            painter->drawImage(picture, image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        }
        const auto write = [&](const QRect& place, int role, const QColor& colour) {
            painter->setPen(colour);
            painter->drawText(
                place, Qt::AlignVCenter | Qt::TextSingleLine,
                option.fontMetrics.elidedText(index.data(role).toString(), Qt::ElideRight, place.width()));
        };
        const QRect name = inside.adjusted(listThumbnail.width() + 8, 0, 0, -inside.height() / 2);
        const QRect verdict = name.translated(0, name.height());
        write(name, Qt::DisplayRole, theme().text);
        index.data(markRole).value<QIcon>().paint(painter, QRect(verdict.left(), verdict.center().y() - 7, 15, 15));
        write(verdict.adjusted(19, 0, 0, 0), PackList::verdictRole, theme().faintText);
        painter->restore();
    }
};

} // namespace

PackList::PackList(const PackDocument& document, QWidget* parent) : QListWidget(parent), document_(document) {
    setAccessibleName(tr("Levels of the pack"));
    setItemDelegate(new PackRowPainter(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    connect(&document, &PackDocument::changed, this, &PackList::refresh);
    connect(&document, &PackDocument::summaryChanged, this, &PackList::refresh);
    connect(model(), &QAbstractItemModel::rowsMoved, this,
            [this](const QModelIndex&, int from, int, const QModelIndex&, int before) {
                emit moveAsked(from, before > from ? before - 1 : before);
                refresh();
            });
}

void PackList::refresh() {
    const auto& levels = document_.pack().levels;
    setDragDropMode(document_.isEditable() ? InternalMove : NoDragDrop);
    while (count() > std::ssize(levels)) {
        delete takeItem(count() - 1);
    }
    for (int row = 0; row < std::ssize(levels); ++row) {
        QListWidgetItem* const shown = row < count() ? item(row) : new QListWidgetItem(this);
        const PackEntry& entry = levels[row];
        const LevelSummary* summary = document_.summaryOf(entry);
        const ShownVerdict verdict = verdictOn(summary);
        shown->setText(QString("%1  %2").arg(row + 1).arg(summary != nullptr ? summary->name : nameOf({}, entry)));
        shown->setData(thumbnailRole, summary != nullptr ? summary->thumbnail : QImage());
        shown->setData(verdictRole, verdict.text);
        shown->setData(Qt::AccessibleDescriptionRole, verdict.text);
        shown->setData(markRole, verdict.mark);
        shown->setToolTip(plainTip((toQt(entry.file) + '\n' + verdict.details).trimmed()));
    }
}

} // namespace leapwright
