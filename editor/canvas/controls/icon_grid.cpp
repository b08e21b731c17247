#include "editor/canvas/controls/icon_grid.hpp"

#include "editor/document/qt_text.hpp"
#include "editor/window/theme.hpp"

#include <QPainter>
#include <QStyledItemDelegate>

#include <algorithm>

namespace leapwright {
namespace {

constexpr int entryRole = Qt::UserRole;
constexpr int wordsRole = Qt::UserRole + 1;
constexpr int pictureSide = 32;
constexpr int narrowestEntry = 58;

QFont smallFont(const QStyleOptionViewItem& option) {
    QFont font = option.font;
    font.setPixelSize(qRound(QFontInfo(font).pixelSize() * 0.85));
    return font;
}

/// One line or, broken at its last space, two.
QStringList linesOf(const QString& title, const QFontMetrics& metrics, int width) {
    const int room = width - 4;
    const qsizetype space = metrics.horizontalAdvance(title) > room ? title.lastIndexOf(' ') : -1;
    QStringList lines = space > 0 ? QStringList{title.left(space), title.mid(space + 1)} : QStringList{title};
    for (QString& line : lines) {
        line = metrics.elidedText(line, Qt::ElideRight, room);
    }
    return lines;
}

class GridDelegate final : public QStyledItemDelegate {
public:
    explicit GridDelegate(QListView* view) : QStyledItemDelegate(view), view_(view) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        // Room for the scroll bar is always left, so that its coming and going does not reflow the rows.
        const int width = std::max(view_->width() - 14, narrowestEntry);
        if (!index.data(entryRole).isValid()) {
            return {width, option.fontMetrics.height() + 10};
        }
        const int entryWidth = width / (width / narrowestEntry);
        const QFontMetrics metrics(smallFont(option));
        const int lines = linesOf(index.data().toString(), metrics, entryWidth).size();
        return {entryWidth, pictureSide + lines * metrics.height() + 12};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool isEntry = index.data(entryRole).isValid();
        QFont font = smallFont(option);
        font.setBold(!isEntry);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setFont(font);
        if (isEntry) {
            paintEntry(*painter, option, index);
        } else {
            painter->setPen(theme().faintText);
            painter->drawText(option.rect.adjusted(6, 0, 0, -2), Qt::AlignBottom, index.data().toString());
        }
        painter->restore();
    }

private:
    static void paintEntry(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) {
        const bool marked = option.state.testFlag(QStyle::State_Selected);
        const bool focused = option.state.testFlag(QStyle::State_HasFocus);
        const QRectF card = QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5);
        if (marked || focused || option.state.testFlag(QStyle::State_MouseOver)) {
            painter.setPen(marked ? theme().accent : (focused ? theme().line : theme().raised));
            painter.setBrush(theme().raised);
            painter.drawRoundedRect(card, 6, 6);
        }
        const QRect picture(option.rect.center().x() - pictureSide / 2 + 1, option.rect.top() + 6, pictureSide,
                            pictureSide);
        index.data(Qt::DecorationRole).value<QIcon>().paint(&painter, picture);
        painter.setPen(marked ? theme().text : theme().faintText);
        const QStringList lines = linesOf(index.data().toString(), painter.fontMetrics(), option.rect.width());
        painter.drawText(option.rect.adjusted(0, pictureSide + 8, 0, 0), Qt::AlignHCenter, lines.join('\n'));
    }

    QListView* view_;
};

} // namespace

IconGrid::IconGrid(QWidget* parent) : QListWidget(parent) {
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setMouseTracking(true);
    setMinimumHeight(56);
    setItemDelegate(new GridDelegate(this));
    const auto choose = [this](const QListWidgetItem* item) {
        if (entryOf(item) >= 0) {
            emit chosen(entryOf(item));
        }
    };
    connect(this, &QListWidget::itemSelectionChanged, this, [this, choose] { choose(selectedItems().value(0)); });
    connect(this, &QListWidget::itemPressed, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
}

void IconGrid::addHeading(const QString& title) {
    addItem(title);
    item(count() - 1)->setFlags(Qt::NoItemFlags);
}

void IconGrid::addEntry(const QIcon& icon, const QString& title, const QString& help) {
    addItem(title.simplified());
    QListWidgetItem& entry = *item(count() - 1);
    entry.setIcon(icon);
    entry.setData(entryRole, entries_++);
    entry.setData(wordsRole, title + ' ' + help);
    entry.setToolTip(plainTip(title + '\n' + help));
}

void IconGrid::clearEntries() {
    const QSignalBlocker quiet(this);
    clear();
    entries_ = 0;
}

int IconGrid::entryOf(const QListWidgetItem* item) {
    return item != nullptr && item->data(entryRole).isValid() ? item->data(entryRole).toInt() : -1;
}

void IconGrid::markEntry(int entry) {
    const QSignalBlocker quiet(this);
    clearSelection();
    for (int row = 0; entry >= 0 && row < count(); ++row) {
        if (entryOf(item(row)) == entry) {
            setCurrentRow(row, QItemSelectionModel::Select);
        }
    }
}

int IconGrid::filter(const QString& words) {
    const QStringList wanted = words.split(' ', Qt::SkipEmptyParts);
    const auto meritOf = [typed = words.trimmed()](const QListWidgetItem* entry) {
        return std::pair(entry->text().startsWith(typed, Qt::CaseInsensitive),
                         entry->text().contains(typed, Qt::CaseInsensitive));
    };
    QListWidgetItem* heading = nullptr;
    const QListWidgetItem* best = nullptr;
    for (int row = 0; row < count(); ++row) {
        QListWidgetItem* entry = item(row);
        if (entryOf(entry) < 0) {
            (heading = entry)->setHidden(true);
            continue;
        }
        const QString text = entry->data(wordsRole).toString() + ' ' + (heading != nullptr ? heading->text() : "");
        const bool fits =
            std::ranges::all_of(wanted, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
        entry->setHidden(!fits);
        if (fits && heading != nullptr) {
            heading->setHidden(false);
        }
        if (fits && (best == nullptr || meritOf(entry) > meritOf(best))) {
            best = entry;
        }
    }
    nothingFits_ = best == nullptr;
    return entryOf(best);
}

void IconGrid::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (nothingFits_) {
        QPainter painter(viewport());
        painter.setPen(theme().faintText);
        painter.drawText(viewport()->rect().adjusted(0, 16, 0, 0), Qt::AlignHCenter, tr("Nothing matches"));
    }
}

void IconGrid::startDrag(Qt::DropActions /*actions*/) {
    emit dragged();
}

} // namespace leapwright
