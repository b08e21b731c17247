#pragma once

#include "editor/window/workspace.hpp"

#include <QFrame>

namespace leapwright {

/// Messages stacked in the lower right corner of a widget.
class Notes : public QObject {
    Q_OBJECT

public:
    explicit Notes(QWidget* over);

    void show(const QString& text, Tone tone);
    void dismissAll();
    /// Oldest first.
    QStringList texts() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void dismiss(QFrame* note);
    void arrange();

    QWidget* over_;
    QList<QFrame*> notes_;
};

} // namespace leapwright
