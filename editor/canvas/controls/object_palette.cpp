#include "editor/canvas/controls/object_palette.hpp"

#include "core/edit/copies.hpp"
#include "core/elements/kind.hpp"
#include "editor/canvas/canvas.hpp"
#include "editor/canvas/controls/icon_grid.hpp"
#include "editor/document/qt_text.hpp"
#include "editor/view/pictures.hpp"
#include "editor/window/theme.hpp"
#include "editor/window/workspace.hpp"

#include <QDrag>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QStandardPaths>
#include <QVBoxLayout>

#include <algorithm>

namespace leapwright {
namespace {

QIcon iconOfStamp(const Level& stamp) {
    const QImage picture = renderLevel(stamp, boundsOf(stamp, idsOf(stamp))->grown(4), {96, 96}, {.backdrop = false});
    return QPixmap::fromImage(picture);
}

} // namespace

ObjectPalette::ObjectPalette(Workspace& workspace, ToolSettings& settings)
    : workspace_(workspace), settings_(settings),
      stamps_(toPath(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)) / "stamps"),
      search_(new QLineEdit(this)), grid_(new IconGrid(this)) {
    search_->setObjectName("paletteSearch");
    search_->setPlaceholderText(tr("Search"));
    search_->setAccessibleName(tr("Search the palette"));
    search_->setClearButtonEnabled(true);
    search_->addAction(themedIcon("search", &Theme::faintText), QLineEdit::LeadingPosition);
    grid_->setObjectName("palette");
    grid_->setAccessibleName(tr("Palette"));
    grid_->setDragEnabled(true);
    grid_->setContextMenuPolicy(Qt::CustomContextMenu);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 2, 2);
    column->setSpacing(2);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(0, 0, 4, 0);
    top->addWidget(search_);
    column->addLayout(top);
    column->addWidget(grid_);
    fill();

    connect(search_, &QLineEdit::textChanged, grid_, &IconGrid::filter);
    connect(search_, &QLineEdit::returnPressed, this, &ObjectPalette::chooseBestMatch);
    connect(grid_, &IconGrid::chosen, this, [this](int entry) { choose(placeables_[entry]); });
    for (const auto signal : {&IconGrid::itemClicked, &IconGrid::itemActivated}) {
        connect(grid_, signal, this, [this] { workspace_.canvas()->setFocus(); });
    }
    connect(grid_, &IconGrid::dragged, this, &ObjectPalette::dragOut);
    connect(grid_, &QWidget::customContextMenuRequested, this, &ObjectPalette::showStampMenu);
    connect(&settings_, &ToolSettings::changed, this, &ObjectPalette::markChoice);
    connect(&stamps_, &StampLibrary::changed, this, &ObjectPalette::fill);
    connect(&workspace, &Workspace::levelChanged, this, [this] {
        if (const std::vector<UserKind>& own = workspace_.document()->level().userKinds; own != userKinds_) {
            userKinds_ = own;
            fill();
        }
    });
}

void ObjectPalette::focusSearch() {
    search_->setFocus();
    search_->selectAll();
}

void ObjectPalette::makeStamp() {
    const QString name = QInputDialog::getText(window(), tr("Save as Stamp"), tr("Name of the stamp:")).trimmed();
    const Document& document = *workspace_.document();
    if (name.isEmpty() || document.selection().empty()) {
        return;
    }
    if (const Result<Stamp> stamp = stamps_.add(name, document.level(), document.selection())) {
        search_->clear();
        choose({.stamp = stamp->level});
    } else {
        workspace_.showError(toQt(stamp.error().message()));
    }
}

void ObjectPalette::fill() {
    grid_->clearEntries();
    placeables_.clear();
    QString heading;
    const auto add = [&](const QString& group, const QIcon& icon, const std::string& title, const QString& help,
                         Placeable placeable) {
        if (std::exchange(heading, group) != group) {
            grid_->addHeading(group);
        }
        grid_->addEntry(icon, toQt(title), help);
        placeables_.push_back(std::move(placeable));
    };
    for (const Kind& kind : kinds()) {
        for (const KindVariant& variant :
             kind.variants.empty() ? std::vector{KindVariant{kind.title}} : kind.variants) {
            add(toUsersLanguage(kind.group), iconOfKind(kind.name, variant.fields), variant.title,
                (kind.variants.empty() ? "" : toQt(kind.title) + ": ") + toQt(kind.help) + '\n' +
                    tr("In files: %1").arg(toQt(kind.name)),
                {kind.name, variant.fields});
        }
    }
    for (const UserKind& kind : userKinds_) {
        add(tr("Your kinds"), iconOfKind(kind), kind.name, tr("One of this level's own kinds."), {kind.name});
    }
    for (const Stamp& stamp : stamps_.stamps()) {
        add(tr("Stamps"), iconOfStamp(*stamp.level), stamp.level->name, tr("A stamp. Right-click to remove it."),
            {.stamp = stamp.level});
    }
    grid_->filter(search_->text());
    markChoice();
}

void ObjectPalette::choose(const Placeable& placeable) {
    settings_.set(&ToolChoices::placeable, placeable);
    settings_.set(&ToolChoices::tool, ToolId::Place);
}

void ObjectPalette::markChoice() {
    const ToolChoices& choices = settings_.choices();
    const auto found = std::ranges::find(placeables_, choices.placeable);
    const bool marked = choices.tool == ToolId::Place && found != placeables_.end();
    grid_->markEntry(marked ? static_cast<int>(found - placeables_.begin()) : -1);
}

void ObjectPalette::chooseBestMatch() {
    if (const int best = grid_->filter(search_->text()); best >= 0) {
        search_->clear();
        choose(placeables_[best]);
        workspace_.canvas()->setFocus();
    }
}

void ObjectPalette::dragOut() {
    auto* drag = new QDrag(this);
    drag->setMimeData(new QMimeData);
    drag->mimeData()->setData(Canvas::placingFormat, {});
    drag->exec(Qt::CopyAction);
}

void ObjectPalette::showStampMenu(const QPoint& place) {
    const int entry = IconGrid::entryOf(grid_->itemAt(place));
    const auto found =
        std::ranges::find(stamps_.stamps(), entry >= 0 ? placeables_[entry].stamp : nullptr, &Stamp::level);
    if (found == stamps_.stamps().end()) {
        return;
    }
    // A copy, as the library may reload while the menu is open.
    const auto stamp = Stamp(*found);
    QMenu menu;
    menu.addAction(themedIcon("remove"), tr("Remove Stamp…"));
    QMessageBox question(QMessageBox::Question, tr("Remove Stamp"),
                         tr("Remove the stamp “%1”? Levels that use it stay as they are.").arg(toQt(stamp.level->name)),
                         QMessageBox::Yes | QMessageBox::Cancel, window());
    question.setTextFormat(Qt::PlainText);
    if (menu.exec(grid_->viewport()->mapToGlobal(place)) != nullptr && question.exec() == QMessageBox::Yes) {
        settings_.set(&ToolChoices::tool, ToolId::Select);
        if (const Result<> removed = stamps_.remove(stamp.file); !removed) {
            workspace_.showError(toQt(removed.error().message()));
        }
    }
}

} // namespace leapwright
