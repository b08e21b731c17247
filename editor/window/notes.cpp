#include "editor/window/notes.hpp"

#include "editor/window/theme.hpp"

#include <QAccessible>
#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QTimer>
#include <QToolButton>

namespace leapwright {
namespace {

constexpr int mostNotes = 4;
constexpr int longestNote = 700;
constexpr int noteGap = 8;

QIcon iconOfTone(Tone tone) {
    switch (tone) {
    case Tone::Good:
        return themedIcon("success", &Theme::good);
    case Tone::Warning:
        return themedIcon("warning", &Theme::warning);
    case Tone::Bad:
        return themedIcon("error", &Theme::bad);
    case Tone::Plain:
        break;
    }
    return themedIcon("info", &Theme::accent);
}

} // namespace

Notes::Notes(QWidget* over) : QObject(over), over_(over) {
    over->installEventFilter(this);
}

void Notes::show(const QString& text, Tone tone) {
    if (const qsizetype same = texts().indexOf(text); same >= 0) {
        dismiss(notes_[same]);
    } else if (notes_.size() == mostNotes) {
        dismiss(notes_.front());
    }
    auto* note = new QFrame(over_);
    note->setObjectName("note");
    note->setAccessibleName(text);
    auto* icon = new QLabel;
    icon->setPixmap(iconOfTone(tone).pixmap(QSize(20, 20), over_->devicePixelRatio()));
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text.size() > longestNote ? text.left(longestNote) + "…" : text);
    label->setWordWrap(true);
    auto* close = new QToolButton;
    close->setIcon(themedIcon("close"));
    close->setAccessibleName(tr("Dismiss"));
    close->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QHBoxLayout(note);
    layout->setContentsMargins(10, 6, 4, 6);
    layout->addWidget(icon);
    layout->addWidget(label, 1);
    layout->addWidget(close);

    connect(close, &QToolButton::clicked, note, [this, note] { dismiss(note); });
    if (tone == Tone::Plain || tone == Tone::Good) {
        QTimer::singleShot(2000 + 50 * label->text().size(), note, [this, note] { dismiss(note); });
    }
    notes_.append(note);
    arrange();
    note->show();
    QAccessibleEvent alert(note, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Notes::dismissAll() {
    const QList<QFrame*> all = notes_;
    for (QFrame* note : all) {
        dismiss(note);
    }
}

QStringList Notes::texts() const {
    QStringList texts;
    for (const QFrame* note : notes_) {
        texts << note->accessibleName();
    }
    return texts;
}

bool Notes::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        arrange();
    }
    return false;
}

void Notes::dismiss(QFrame* note) {
    notes_.removeOne(note);
    note->hide();
    note->deleteLater();
    arrange();
}

void Notes::arrange() {
    int bottom = over_->height();
    for (qsizetype index = notes_.size() - 1; index >= 0; --index) {
        QFrame* note = notes_[index];
        const int inOneLine = note->fontMetrics().size(0, note->accessibleName().left(longestNote)).width() + 90;
        const int width = std::min({inOneLine, 480, over_->width() - 2 * noteGap});
        const int height = note->heightForWidth(width);
        bottom -= height + noteGap;
        note->setGeometry(over_->width() - width - noteGap, bottom, width, height);
        note->raise();
    }
}

} // namespace leapwright
