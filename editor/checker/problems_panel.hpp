#pragma once

#include "editor/checker/checker.hpp"
#include "editor/checker/sharer_check.hpp"

#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace leapwright {

/// What is wrong with the level, with a click to go there and a quick fix; above it, the ways to the finish.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    ProblemsPanel(Checker& checker, SharerCheck& sharers, QWidget* parent = nullptr);

signals:
    void countChanged(int count);

private:
    struct Entry {
        Problem problem;
        /// For a fault in another level.
        std::filesystem::path file;
    };

    void refresh();
    void showSummary(std::size_t total);
    void showEntries();
    /// That of the chosen problem or, with none chosen, of the first that has one.
    const QuickFix* offeredFix() const;
    void showFix();
    void goTo(int row);
    void applyFix();

    Checker& checker_;
    SharerCheck& sharers_;
    QLabel* summary_;
    QPushButton* fastest_;
    QListWidget* list_;
    QPushButton* fix_;
    std::vector<Entry> entries_;
};

} // namespace leapwright
