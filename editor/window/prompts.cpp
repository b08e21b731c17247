#include "editor/window/prompts.hpp"

#include "editor/document/qt_text.hpp"
#include "editor/window/theme.hpp"

#include <QFileDialog>
#include <QLabel>
#include <QPushButton>

namespace leapwright {
namespace {

/// "cave" and "cave.json" both become "cave.game.json" for that type, and "act 1.5" keeps its number.
QString withSuffix(QString name, const FileType& chosen, const std::vector<FileType>& types) {
    for (const FileType& type : types) {
        for (const QString& suffix : type.suffixes) {
            if (name.endsWith(suffix, Qt::CaseInsensitive)) {
                return name;
            }
        }
    }
    const QString& suffix = chosen.suffixes.front();
    for (const QString& part : suffix.split('.', Qt::SkipEmptyParts)) {
        if (name.endsWith('.' + part, Qt::CaseInsensitive)) {
            name.chop(part.size() + 1);
        }
    }
    return name + suffix;
}

QMessageBox::ButtonRole runPrompt(QWidget* parent, const QIcon& icon, const QString& text, const QString& detail,
                                  std::initializer_list<Reply> answers) {
    QMessageBox box(parent);
    box.setWindowTitle(QGuiApplication::applicationDisplayName());
    box.setIconPixmap(icon.pixmap(QSize(36, 36), box.devicePixelRatio()));
    box.setText(text);
    box.setInformativeText(detail);
    for (QLabel* label : box.findChildren<QLabel*>()) {
        label->setTextFormat(Qt::PlainText);
        if (!detail.isEmpty() && label->text() == text) {
            label->setProperty("role", "heading");
        }
    }
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
    for (const Reply& answer : answers) {
        QPushButton* button = box.addButton(answer.text, answer.role);
        if (box.defaultButton() == nullptr) {
            box.setDefaultButton(button);
        }
        if (answer.role == QMessageBox::RejectRole) {
            box.setEscapeButton(button);
        }
    }
    box.exec();
    return box.clickedButton() != nullptr ? box.buttonRole(box.clickedButton()) : QMessageBox::RejectRole;
}

} // namespace

QMessageBox::ButtonRole ask(QWidget* parent, const QString& question, const QString& detail,
                            std::initializer_list<Reply> answers) {
    return runPrompt(parent, themedIcon("warning", &Theme::warning), question, detail, answers);
}

bool confirm(QWidget* parent, const QString& question, const QString& detail, const QString& yes) {
    return ask(parent, question, detail,
               {{yes, QMessageBox::AcceptRole}, {QMessageBox::tr("Cancel"), QMessageBox::RejectRole}}) ==
           QMessageBox::AcceptRole;
}

void tell(QWidget* parent, const QString& text, const QString& detail) {
    runPrompt(parent, themedIcon("info", &Theme::accent), text, detail,
              {{QMessageBox::tr("OK"), QMessageBox::RejectRole}});
}

QString shortList(const std::vector<std::string>& lines, std::size_t most) {
    QStringList shown;
    for (std::size_t line = 0; line < std::min(lines.size(), most); ++line) {
        shown << (lines.size() > 1 ? "• " : "") + toQt(lines[line]);
    }
    if (lines.size() > most) {
        shown << QMessageBox::tr("and %1 more").arg(lines.size() - most);
    }
    return shown.join('\n');
}

std::optional<std::filesystem::path> chooseFileToWrite(QWidget* parent, const QString& title,
                                                       const std::filesystem::path& suggestion,
                                                       const std::vector<FileType>& types) {
    QStringList filters;
    for (const FileType& type : types) {
        filters << type.title + " (*" + type.suffixes.join(" *") + ")";
    }
    QFileDialog dialog(parent, title, toQt(suggestion.parent_path()));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    // The dialog would ask about the name as typed, which may not be the one that is written.
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.setNameFilters(filters);
    dialog.selectFile(toQt(suggestion.filename()));
    while (dialog.exec() == QDialog::Accepted) {
        const FileType& type = types[std::max<qsizetype>(0, filters.indexOf(dialog.selectedNameFilter()))];
        const QFileInfo file(withSuffix(dialog.selectedFiles().front(), type, types));
        if (!file.exists() ||
            ask(parent, QFileDialog::tr("“%1” already exists. Replace it?").arg(file.fileName()), {},
                {{QMessageBox::tr("Cancel"), QMessageBox::RejectRole},
                 {QFileDialog::tr("Replace"), QMessageBox::DestructiveRole}}) == QMessageBox::DestructiveRole) {
            return toPath(file.absoluteFilePath());
        }
    }
    return std::nullopt;
}

} // namespace leapwright
