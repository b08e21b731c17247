#pragma once

#include "editor/packs/pack_document.hpp"

#include <QListWidget>

namespace leapwright {

/// A pack's levels, each with its thumbnail and verdict. Dragging one asks for it to be moved.
class PackList : public QListWidget {
    Q_OBJECT

public:
    /// The verdict in words.
    static constexpr int verdictRole = Qt::UserRole;

    explicit PackList(const PackDocument& document, QWidget* parent = nullptr);

signals:
    void moveAsked(int from, int to);

private:
    void refresh();

    const PackDocument& document_;
};

} // namespace leapwright
