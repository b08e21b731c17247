#pragma once

#include "editor/panels/panel.hpp"

class QLineEdit;

namespace leapwright {

/// The objects whose kind, name or id holds each of the words, in the order of ids.
std::vector<ObjectId> searchObjects(const Level& level, const QString& words);

/// Every object, searchable. Only the rows in view cost anything, and the selection is the document's own.
class ObjectList : public Panel {
    Q_OBJECT

public:
    explicit ObjectList(Workspace& workspace);

private:
    class Model;
    class View;

    void refresh() override;
    void followSelection();
    void choose(int row, Qt::KeyboardModifiers modifiers);
    void selectAndReveal(Document::Ids ids, bool always);

    QLineEdit* search_;
    QLabel* count_;
    Model* model_;
    View* view_;
    int anchorRow_ = 0;
};

} // namespace leapwright
