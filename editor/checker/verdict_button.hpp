#pragma once

#include "editor/checker/checker.hpp"
#include "editor/checker/sharer_check.hpp"
#include "editor/window/theme.hpp"

#include <QToolButton>

namespace leapwright {

/// Says in the status bar whether the level can be finished.
class VerdictButton : public QToolButton {
    Q_OBJECT

public:
    VerdictButton(Checker& checker, SharerCheck& sharers, QWidget* parent = nullptr);

private:
    void refresh();
    void say(const QString& text, const QString& icon, QColor Theme::* colour);

    Checker& checker_;
    SharerCheck& sharers_;
};

} // namespace leapwright
