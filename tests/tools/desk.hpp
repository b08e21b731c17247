#pragma once

#include "editor/tools/tool_box.hpp"

namespace leapwright::test {

/// A document with its tools and no window, at a zoom of 1.
class Desk {
public:
    explicit Desk(Level first = {}) : document(std::move(first)), tools(document) {
        QObject::connect(&tools.context(), &ToolContext::noticed, [this](const QString& text) { notices << text; });
    }

    const Level& level() const { return document.level(); }
    const Object& object(ObjectId id) const { return *level().objects.find(id); }
    int steps() const { return document.history().index(); }

    void take(ToolId tool) { tools.context().settings().set(&ToolChoices::tool, tool); }
    void take(Placeable placeable) {
        tools.context().settings().set(&ToolChoices::placeable, std::move(placeable));
        take(ToolId::Place);
    }

    /// Presses, and goes to `to` in twenty moves.
    void hold(Vec2 from, Vec2 to, Qt::KeyboardModifiers keys = {}, Qt::MouseButton button = Qt::LeftButton) {
        tools.press({from, keys, 1, button});
        for (int move = 1; move <= 20; ++move) {
            tools.move({lerp(from, to, move / 20.0), keys});
        }
    }
    void drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers keys = {}, Qt::MouseButton button = Qt::LeftButton) {
        hold(from, to, keys, button);
        tools.release();
    }
    void click(Vec2 place, Qt::KeyboardModifiers keys = {}, Qt::MouseButton button = Qt::LeftButton) {
        tools.press({place, keys, 1, button});
        tools.release();
    }

    Document document;
    ToolBox tools;
    QStringList notices;
};

} // namespace leapwright::test
