#include "editor/panels/object_list.hpp"

#include "editor/canvas/canvas.hpp"
#include "editor/document/qt_text.hpp"
#include "editor/panels/setting.hpp"
#include "editor/view/pictures.hpp"
#include "editor/window/theme.hpp"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QVBoxLayout>

namespace leapwright {
namespace {

constexpr int selectedRole = Qt::UserRole;

/// Draws as selected what the model says is. A view's own selection takes quadratic time over scattered rows.
class SelectedByModel : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->state.setFlag(QStyle::State_Selected, index.data(selectedRole).toBool());
    }
};

} // namespace

std::vector<ObjectId> searchObjects(const Level& level, const QString& words) {
    const QStringList wanted = words.split(' ', Qt::SkipEmptyParts);
    std::vector<ObjectId> found;
    std::map<std::string_view, QString> kindWords;
    level.objects.forEach([&](const Object& object) {
        const auto holds = [&](const QString& word) {
            const auto [kind, isNew] = kindWords.try_emplace(object.kind);
            if (isNew) {
                kind->second = titleOfKind(object.kind) + ' ' + toQt(object.kind);
            }
            const std::string& name = object.fields["name"].text();
            return kind->second.contains(word, Qt::CaseInsensitive) ||
                   (!name.empty() && toQt(name).contains(word, Qt::CaseInsensitive)) ||
                   (word.front().isDigit() && word == QString::number(object.id));
        };
        if (std::ranges::all_of(wanted, holds)) {
            found.push_back(object.id);
        }
    });
    return found;
}

class ObjectList::Model : public QAbstractTableModel {
public:
    explicit Model(ObjectList* list) : QAbstractTableModel(list), list_(*list) {}

    const Document::Ids& ids() const { return ids_; }

    void show(Document::Ids ids) {
        icons_.clear();
        if (ids != ids_) {
            beginResetModel();
            ids_ = std::move(ids);
            endResetModel();
        }
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(ids_.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return 2; }

    QVariant data(const QModelIndex& index, int role) const override {
        const Document& document = list_.document();
        const Object* object = document.level().objects.find(ids_[index.row()]);
        if (object == nullptr) {
            return {};
        }
        const bool idColumn = index.column() == 1;
        switch (role) {
        case Qt::DisplayRole: {
            const std::string& name = object->fields["name"].text();
            const QString title = name.empty() ? titleOfKind(object->kind) : toQt(name).simplified();
            return idColumn ? QString::number(object->id) : title;
        }
        case Qt::DecorationRole:
            return idColumn ? QVariant() : iconOf(document.level(), object->kind);
        case Qt::ForegroundRole:
            return idColumn || !isEditable(document.level().findLayer(object->layer)) ? theme().faintText
                                                                                      : theme().text;
        case Qt::TextAlignmentRole:
            return (Qt::AlignVCenter | (idColumn ? Qt::AlignRight : Qt::AlignLeft)).toInt();
        case selectedRole:
            return document.isSelected(object->id);
        default:
            return {};
        }
    }

private:
    const QIcon& iconOf(const Level& level, const std::string& kind) const {
        const auto [icon, isNew] = icons_.try_emplace(kind);
        if (isNew) {
            const UserKind* own = level.findUserKind(kind);
            icon->second = own != nullptr ? iconOfKind(*own) : iconOfKind(kind);
        }
        return icon->second;
    }

    ObjectList& list_;
    Document::Ids ids_;
    mutable std::map<std::string, QIcon> icons_;
};

class ObjectList::View : public QTableView {
public:
    explicit View(ObjectList* list) : list_(*list) {
        setAccessibleName(ObjectList::tr("Objects"));
        setModel(list->model_);
        setItemDelegate(new SelectedByModel(this));
        setSelectionMode(NoSelection);
        setTabKeyNavigation(false);
        setShowGrid(false);
        setWordWrap(false);
        verticalHeader()->hide();
        verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
        verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
        horizontalHeader()->hide();
        horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
        setColumnWidth(1, fontMetrics().horizontalAdvance("00000000"));
    }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        QTableView::mousePressEvent(event);
        list_.choose(indexAt(event->pos()).row(), event->modifiers());
    }

    void keyPressEvent(QKeyEvent* event) override {
        const int before = currentIndex().row();
        QTableView::keyPressEvent(event);
        if (currentIndex().row() != before || event->key() == Qt::Key_Space) {
            list_.choose(currentIndex().row(), event->modifiers());
        }
    }

    // It would read every row; the search field does this job.
    void keyboardSearch(const QString& /*letters*/) override {}

private:
    ObjectList& list_;
};

ObjectList::ObjectList(Workspace& workspace)
    : Panel(workspace, std::chrono::milliseconds(100)), search_(new QLineEdit), count_(plainText({}, "faint")),
      model_(new Model(this)), view_(new View(this)) {
    search_->setPlaceholderText(tr("Kind, name or id"));
    search_->setAccessibleName(tr("Search objects"));
    search_->setToolTip(tr("Enter selects all that are listed."));
    auto* top = new QHBoxLayout;
    top->setContentsMargins(8, 0, 10, 0);
    top->addWidget(search_, 1);
    top->addWidget(count_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(view_);

    connect(search_, &QLineEdit::textChanged, this, &ObjectList::invalidate);
    connect(search_, &QLineEdit::returnPressed, this,
            [this] { selectAndReveal(searchObjects(document().level(), search_->text()), false); });
    connect(view_, &QTableView::activated, this,
            [this](const QModelIndex& index) { selectAndReveal({model_->ids()[index.row()]}, true); });
    connect(&workspace, &Workspace::selectionChanged, this, &ObjectList::followSelection);
    connect(&workspace, &Workspace::documentAdded, this,
            [this](const Document* added) { connect(added, &Document::gestureEnded, this, &ObjectList::invalidate); });
}

void ObjectList::refresh() {
    if (!document().inGesture()) {
        model_->show(searchObjects(document().level(), search_->text()));
        count_->setText(QString("%L1").arg(model_->ids().size()));
        view_->viewport()->update();
    }
}

void ObjectList::followSelection() {
    view_->viewport()->update();
    const Document::Ids& selection = document().selection();
    if (selection.size() == 1 && !view_->hasFocus()) {
        const auto row = std::ranges::lower_bound(model_->ids(), selection.front()) - model_->ids().begin();
        view_->scrollTo(model_->index(static_cast<int>(row), 0));
    }
}

void ObjectList::choose(int row, Qt::KeyboardModifiers modifiers) {
    const Document::Ids& ids = model_->ids();
    if (row < 0) {
        return;
    }
    Document::Ids chosen{ids[row]};
    if (modifiers.testFlag(Qt::ShiftModifier) && anchorRow_ < std::ssize(ids)) {
        chosen.assign(ids.begin() + std::min(row, anchorRow_), ids.begin() + std::max(row, anchorRow_) + 1);
    } else {
        anchorRow_ = row;
    }
    if (modifiers.testFlag(Qt::ControlModifier)) {
        const Document::Ids toggled = std::exchange(chosen, {});
        std::ranges::set_symmetric_difference(toggled, document().selection(), std::back_inserter(chosen));
    }
    selectAndReveal(std::move(chosen), false);
}

void ObjectList::selectAndReveal(Document::Ids ids, bool always) {
    const Level& level = document().level();
    const auto bounds = boundsOf(level, ids);
    // What is locked or hidden can be found, but not changed.
    std::erase_if(ids, [&](ObjectId id) {
        const Object* object = level.objects.find(id);
        return object == nullptr || !isEditable(level.findLayer(object->layer));
    });
    document().select(std::move(ids));
    if (Canvas* canvas = workspace().canvas(); bounds && (always || !canvas->visibleArea().meets(*bounds))) {
        canvas->reveal(*bounds);
    }
}

} // namespace leapwright
