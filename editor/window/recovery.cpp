#include "editor/document/qt_text.hpp"
#include "editor/window/commands.hpp"
#include "editor/window/editor.hpp"
#include "editor/window/prompts.hpp"

namespace leapwright {
namespace {

void recover(Editor& editor, AbandonedJournal& journal) {
    auto level = journal.level();
    if (!level) {
        editor.showError(
            Editor::tr("“%1” could not be recovered.\n\n%2").arg(journal.title, toQt(level.error().message())));
        return;
    }
    LevelTab* tab = journal.file.empty() ? nullptr : editor.tabOfFile(journal.file);
    if (tab == nullptr) {
        tab = &editor.addTab(std::move(*level), journal.file, journal.source);
    } else if (tab->document.isModified()) {
        // Two windows had changes to one file: neither set may hide the other.
        tab = &editor.addTab(std::move(*level), {}, journal.file);
    } else {
        tab->document.setLevel(Editor::tr("Recover"), std::move(*level));
        editor.setCurrent(*tab);
    }
    // If the file has changed since, saving will ask.
    tab->setStamp(journal.base);
    tab->document.markModified();
    if (tab->journal.flush()) {
        journal.remove();
    }
}

/// No editor offers them again while the result lives.
std::vector<AbandonedJournal> offerAbandoned(Editor& editor) {
    auto journals = AbandonedJournal::findIn(Editor::stateFolder());
    if (journals.empty()) {
        return {};
    }
    std::vector<std::string> titles;
    for (const AbandonedJournal& journal : journals) {
        titles.push_back((journal.file.empty() ? journal.title : toQt(journal.file)).toStdString());
    }
    const auto answer =
        ask(editor.window(), Editor::tr("Leapwright ended with unsaved changes. Recover them?"), shortList(titles, 10),
            {{Editor::tr("Recover"), QMessageBox::AcceptRole},
             {Editor::tr("Discard"), QMessageBox::DestructiveRole},
             {Editor::tr("Ask Next Time"), QMessageBox::RejectRole}});
    for (AbandonedJournal& journal : journals) {
        if (answer == QMessageBox::AcceptRole) {
            recover(editor, journal);
        } else if (answer == QMessageBox::DestructiveRole) {
            journal.remove();
        }
    }
    return journals;
}

} // namespace

void offerRecovery(Editor& editor) {
    const auto offered = std::make_shared<std::vector<AbandonedJournal>>(offerAbandoned(editor));
    // An editor that was killed a moment ago can take seconds to let go of its journals.
    QTimer::singleShot(std::chrono::seconds(5), &editor, [&editor, offered] { offerAbandoned(editor); });
}

} // namespace leapwright
