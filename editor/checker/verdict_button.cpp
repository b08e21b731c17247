#include "editor/checker/verdict_button.hpp"

#include "editor/document/qt_text.hpp"

namespace leapwright {

VerdictButton::VerdictButton(Checker& checker, SharerCheck& sharers, QWidget* parent)
    : QToolButton(parent), checker_(checker), sharers_(sharers) {
    setObjectName("verdict");
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setIconSize({16, 16});
    setFocusPolicy(Qt::TabFocus);
    connect(&checker, &Checker::changed, this, &VerdictButton::refresh);
    connect(&sharers, &SharerCheck::changed, this, &VerdictButton::refresh);
}

void VerdictButton::say(const QString& text, const QString& icon, QColor Theme::* colour) {
    if (text != this->text()) {
        setText(text);
        setIcon(themedIcon(icon, colour));
        // It never narrows, so that the status bar keeps still while verdicts come and go.
        setMinimumWidth(std::max(minimumWidth(), sizeHint().width()));
    }
}

void VerdictButton::refresh() {
    const Findings& findings = checker_.findings();
    const bool checking = findings.stage == Findings::Stage::Checking;
    if (!checker_.looksCurrent() || (checking && findings.report->finish.verdict == Verdict::Unknown)) {
        say(tr("Checking…"), "unknown", &Theme::faintText);
        setToolTip({});
        return;
    }
    const Answer& finish = findings.report->finish;
    setToolTip(plainTip(finish.reason.empty() ? tr("Click for the list of problems") : toQt(finish.reason)));

    QStringList notes;
    const auto note = [&notes](const QString& words, auto count) {
        if (count > 0) {
            notes << words.arg(count);
        }
    };
    note(tr("%1 out of reach"), checker_.marks()->count(Verdict::Unreachable));
    note(tr("%1 undecided"), checking ? 0 : checker_.marks()->count(Verdict::Unknown));
    const std::size_t traps = findings.traps ? findings.traps->size() : 0;
    note(traps == 1 ? tr("%1 trap") : tr("%1 traps"), traps);
    const std::size_t others = sharers_.faults().size();
    note(others == 1 ? tr("%1 other level at fault") : tr("%1 other levels at fault"), others);
    const auto with = [&notes](const QString& verdict) { return (QStringList{verdict} + notes).join("  ·  "); };

    if (finish.verdict == Verdict::Unreachable) {
        say(with(tr("Cannot be finished")), "error", &Theme::bad);
    } else if (finish.verdict == Verdict::Unknown) {
        say(with(tr("No finish found, none ruled out")), "unknown", &Theme::warning);
    } else {
        say(with(tr("Can be finished")), notes.empty() ? "success" : "warning",
            notes.empty() ? &Theme::good : &Theme::warning);
    }
}

} // namespace leapwright
