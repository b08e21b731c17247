#pragma once

#include <QListWidget>

namespace leapwright {

/// Captioned pictures in rows that fill its width, under headings.
class IconGrid : public QListWidget {
    Q_OBJECT

public:
    explicit IconGrid(QWidget* parent = nullptr);

    void addHeading(const QString& title);
    /// Entries are numbered from 0 as they are added. All text is shown as plain text.
    void addEntry(const QIcon& icon, const QString& title, const QString& help);
    void clearEntries();
    /// -1 for a heading or for null.
    static int entryOf(const QListWidgetItem* item);
    /// Sends no signal. -1 marks none.
    void markEntry(int entry);
    /// Leaves the entries whose title, help or heading has all the words, and gives the best of them, or -1.
    int filter(const QString& words);

signals:
    void chosen(int entry);
    /// The designer began to drag the entry, which is already chosen.
    void dragged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void startDrag(Qt::DropActions actions) override;

private:
    int entries_ = 0;
    bool nothingFits_ = false;
};

} // namespace leapwright
