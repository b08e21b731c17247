#include "editor/checker/problems_panel.hpp"

#include "editor/canvas/canvas.hpp"
#include "editor/document/qt_text.hpp"
#include "editor/window/theme.hpp"
#include "editor/workbench/small_widgets.hpp"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>

#include <algorithm>

namespace leapwright {
namespace {

constexpr std::size_t mostListed = 100;

QString asSentence(const std::string& message) {
    const QString text = toQt(message);
    return text.left(1).toUpper() + text.mid(1);
}

} // namespace

ProblemsPanel::ProblemsPanel(Checker& checker, SharerCheck& sharers, QWidget* parent)
    : QWidget(parent), checker_(checker), sharers_(sharers), summary_(makeLabel({}, "faint")),
      fastest_(new QPushButton), list_(new QListWidget), fix_(new QPushButton) {
    Workspace& workspace = checker.workspace();
    QToolButton* showMe = makeActionButton(workspace.action("check.showMe"));
    showMe->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    fastest_->setObjectName("fastestFinish");
    fastest_->setFlat(true);
    fastest_->setToolTip(tr("Watch the fastest finish that was found. A time far below yours points to a skip."));
    summary_->setObjectName("problemsSummary");
    summary_->setWordWrap(true);
    summary_->setIndent(4);
    list_->setObjectName("problems");
    list_->setAccessibleName(tr("Problems"));
    list_->setWordWrap(true);
    list_->setResizeMode(QListView::Adjust);
    list_->setTextElideMode(Qt::ElideNone);
    list_->setIconSize({16, 16});
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setMinimumHeight(40);
    fix_->setObjectName("quickFix");
    fix_->setProperty("role", "primary");
    fix_->setMinimumWidth(1);

    auto* header = new QHBoxLayout;
    header->addWidget(showMe);
    header->addStretch();
    header->addWidget(fastest_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 6);
    layout->setSpacing(4);
    layout->addLayout(header);
    layout->addWidget(summary_);
    layout->addWidget(list_, 1);
    layout->addWidget(fix_);

    connect(fastest_, &QPushButton::clicked, workspace.action("check.showFastest"), &QAction::trigger);
    connect(fix_, &QPushButton::clicked, this, &ProblemsPanel::applyFix);
    connect(list_, &QListWidget::currentRowChanged, this, &ProblemsPanel::showFix);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(list_, signal, this, [this](QListWidgetItem* item) { goTo(list_->row(item)); });
    }
    connect(&checker, &Checker::changed, this, &ProblemsPanel::refresh);
    connect(&sharers, &SharerCheck::changed, this, &ProblemsPanel::refresh);
}

void ProblemsPanel::refresh() {
    const Findings& findings = checker_.findings();
    entries_.clear();
    std::size_t total = sharers_.faults().size();
    for (const SharerFault& fault : sharers_.faults()) {
        entries_.push_back({{.severity = Severity::Warning, .message = fault.message.toStdString()}, fault.file});
    }
    for (const auto* problems : {findings.report ? &findings.report->problems : nullptr, findings.traps.get()}) {
        total += problems != nullptr ? problems->size() : 0;
        for (std::size_t index = 0; problems != nullptr && index < std::min(problems->size(), mostListed); ++index) {
            entries_.push_back({(*problems)[index]});
        }
    }
    showSummary(total);
    showEntries();
    showFix();
    emit countChanged(static_cast<int>(total));
}

void ProblemsPanel::showSummary(std::size_t total) {
    const Findings& findings = checker_.findings();
    const bool current = checker_.isCurrent();
    const auto secondsOf = [&](std::int64_t ticks) {
        return QString::number(static_cast<double>(ticks) / findings.world->tuning().tickRate, 'f', 2);
    };
    fastest_->setVisible(current && findings.fastest);
    if (current && findings.fastest) {
        fastest_->setText(tr("Fastest found: %1 s").arg(secondsOf(findings.fastest->ticks())));
    }
    if (!current || findings.stage == Findings::Stage::Checking) {
        summary_->setText(tr("Checking…"));
        return;
    }
    QStringList sentences;
    if (total > entries_.size()) {
        sentences << tr("The first %1 of %2 problems.").arg(entries_.size()).arg(total);
    } else if (total == 0) {
        sentences << tr("No problems found.");
    }
    if (findings.report->finish.verdict == Verdict::Unknown) {
        sentences << tr("The finish is undecided. Play to it with no death, and that settles it.");
    }
    if (const int undecided = checker_.marks()->count(Verdict::Unknown); undecided > 0) {
        sentences << tr("Coins and keys left undecided: %1.").arg(undecided);
    }
    if (findings.route && !findings.route->jumps.empty()) {
        const int least = std::ranges::min(findings.route->jumps, {}, &JumpSlack::slack).slack();
        sentences << (least == 0   ? tr("The way that was found has a frame-perfect jump.")
                      : least == 1 ? tr("The tightest jump on the way has 1 tick of slack.")
                                   : tr("The tightest jump on the way has %1 ticks of slack.").arg(least));
    }
    summary_->setText(sentences.empty() ? tr("Click a problem to go there.") : sentences.join(' '));
}

// Rows are reused, so that the chosen one and the scrolling last through a drag.
void ProblemsPanel::showEntries() {
    while (list_->count() > std::ssize(entries_)) {
        delete list_->takeItem(list_->count() - 1);
    }
    for (int row = 0; row < std::ssize(entries_); ++row) {
        QListWidgetItem* item = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
        const Problem& problem = entries_[row].problem;
        const bool isError = problem.severity == Severity::Error;
        if (item->data(Qt::UserRole) != QVariant(isError)) {
            item->setData(Qt::UserRole, isError);
            item->setIcon(isError ? themedIcon("error", &Theme::bad) : themedIcon("warning", &Theme::warning));
        }
        item->setText(asSentence(problem.message));
        item->setData(Qt::ForegroundRole, checker_.isCurrent() ? QVariant() : QVariant(theme().faintText));
    }
}

const QuickFix* ProblemsPanel::offeredFix() const {
    const int row = list_->currentRow();
    const auto entry =
        row >= 0 && row < std::ssize(entries_)
            ? entries_.begin() + row
            : std::ranges::find_if(entries_, [](const Entry& one) { return one.problem.fix.has_value(); });
    return entry != entries_.end() && entry->problem.fix ? &*entry->problem.fix : nullptr;
}

void ProblemsPanel::showFix() {
    const QuickFix* fix = offeredFix();
    fix_->setVisible(fix != nullptr);
    fix_->setEnabled(checker_.isCurrent());
    if (fix != nullptr) {
        fix_->setText(plainLabel(asSentence(fix->title)));
    }
}

void ProblemsPanel::applyFix() {
    const QuickFix fix = *offeredFix();
    checker_.workspace().document()->edit(asSentence(fix.title), fix.apply);
}

void ProblemsPanel::goTo(int row) {
    if (row < 0 || row >= std::ssize(entries_)) {
        return;
    }
    const Entry entry = entries_[row];
    Workspace& workspace = checker_.workspace();
    if (!entry.file.empty()) {
        workspace.openFile(entry.file);
        return;
    }
    workspace.document()->select(entry.problem.ids);
    workspace.canvas()->reveal(entry.problem.place);
}

} // namespace leapwright
