#include "core/formats/io/files.hpp"
#include "tests/editor/rig/editor_rig.hpp"

#include <QAction>
#include <QDir>
#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>

namespace leapwright::test {
namespace {

class EditorManual : public EditorTest {
protected:
    void SetUp() override { start(); }

    QString shortcutsPage() {
        QString page = R"(# Shortcuts

The editor's default shortcuts, by menu. The build target `generated-shortcuts` writes this page anew from the
editor's commands. **Help > Shortcuts** changes them, and gives one to any command that has none. The keys that act on
the canvas are in [tools.md](tools.md), and those of play in [editor.md](editor.md#playing).
)";
        std::map<QString, QString> rows;
        for (const auto& [spec, action] : editor->actions().entries()) {
            if (!spec.shortcut.isEmpty()) {
                rows[editor->actions().titleOf(spec.menu)] +=
                    QString("| %1 | `%2` |\n").arg(plainTitle(spec.text), spec.shortcut.toString());
            }
        }
        const auto addTable = [&](const QString& heading, const QString& table) {
            page += table.isEmpty() ? "" : "\n## " + heading + "\n\n| Command | Keys |\n|---|---|\n" + table;
        };
        for (const QAction* menu : editor->window()->menuBar()->actions()) {
            addTable(plainTitle(menu->text()), rows[plainTitle(menu->text())]);
        }
        addTable("In no menu", rows[{}]);
        return page;
    }

    /// Each as "File > Save As".
    QStringList menuEntries() {
        QStringList entries;
        for (const QAction* menu : editor->window()->menuBar()->actions()) {
            for (const QAction* entry : menu->menu()->actions()) {
                entries << plainTitle(menu->text() + " > " + entry->text());
            }
        }
        return entries;
    }

    std::filesystem::path docs = sourceFolder() / "docs";
};

TEST_F(EditorManual, ListsTheShortcuts) {
    const auto page = docs / "shortcuts-reference.md";
    if (qEnvironmentVariableIsSet("LEAPWRIGHT_WRITE_PAGES")) {
        ASSERT_TRUE(writeFile(page, shortcutsPage().toStdString()));
    }
    EXPECT_EQ(bytesOf(page), shortcutsPage().toStdString()) << "Build the target generated-shortcuts";
}

TEST_F(EditorManual, NamesOnlyMenuEntriesThatExist) {
    static const QRegularExpression mention(
        R"(\*\*((File|Edit|Arrange|Tools|Level|Play|View|Help) > [^*>]+?)( >|\*\*))");
    const QStringList entries = menuEntries();
    int mentions = 0;
    for (const QFileInfo& page : QDir(toQt(docs)).entryInfoList({"*.md"})) {
        for (const auto& found : mention.globalMatch(toQt(bytesOf(toPath(page.filePath()))).simplified())) {
            EXPECT_TRUE(entries.contains(plainTitle(found.captured(1))))
                << page.fileName().toStdString() << ": " << found.captured(1).toStdString();
            ++mentions;
        }
    }
    EXPECT_GT(mentions, 0);
}

} // namespace
} // namespace leapwright::test
