#pragma once

#include <QMessageBox>

#include <filesystem>
#include <optional>

// Dialogs that wait for the user. All show their text as plain text.

namespace leapwright {

struct Reply {
    QString text;
    QMessageBox::ButtonRole role;
};

/// The role of the chosen answer. Enter gives the first, and Esc the one that rejects.
QMessageBox::ButtonRole ask(QWidget* parent, const QString& question, const QString& detail,
                            std::initializer_list<Reply> answers);
/// Asks with Cancel as the other answer.
bool confirm(QWidget* parent, const QString& question, const QString& detail, const QString& yes);
void tell(QWidget* parent, const QString& text, const QString& detail = {});

/// The first few, one a line, and how many more there are.
QString shortList(const std::vector<std::string>& lines, std::size_t most);

struct FileType {
    QString title;
    /// In lower case, with the dot; the first is added to a name that has none of any type's.
    QStringList suffixes;
};

/// Asks where to write, and whether to replace what is there.
std::optional<std::filesystem::path> chooseFileToWrite(QWidget* parent, const QString& title,
                                                       const std::filesystem::path& suggestion,
                                                       const std::vector<FileType>& types);

} // namespace leapwright
