#include "core/edit/arrange.hpp"
#include "core/edit/handles.hpp"
#include "core/edit/links.hpp"
#include "core/elements/kind.hpp"
#include "core/formats/native/level_file.hpp"
#include "editor/tools/clipboard.hpp"
#include "editor/tools/object_commands.hpp"
#include "editor/tools/tool_table.hpp"
#include "tests/support/levels.hpp"
#include "tests/tools/desk.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <random>

namespace leapwright::test {
namespace {

/// Does anything that a designer can, at any moment: in the middle of a drag too.
class Meddler {
public:
    Meddler(Desk& desk, unsigned seed) : desk_(desk), random_(seed) {}

    void act() {
        Document& document = desk_.document;
        const Axis axis = below(2) == 0 ? Axis::Horizontal : Axis::Vertical;
        const auto arranging = [&](auto change, auto... arguments) {
            return [&, change, arguments...] {
                editSelection(document, "Arrange", [&](Level& level, IdSpan ids) { change(level, ids, arguments...); });
            };
        };
        const std::vector<std::function<void()>> acts{
            [&] { stroke(toolTable()[below(toolTable().size())].id); },
            [&] { stroke(ToolId::Select); },
            [&] { stroke(ToolId::Select); },
            [&] {
                desk_.take({below(3) == 0 ? "portal" : kinds()[below(kinds().size())].name});
                stroke(ToolId::Place);
            },
            [&] {
                desk_.take(ToolId::Area);
                const Vec2 corner = somewhere();
                desk_.drag(corner, corner + Vec2{300, 200});
                desk_.hold(corner, somewhere(), below(2) == 0 ? Qt::NoModifier : Qt::ControlModifier);
            },
            [&] { desk_.tools.move({somewhere()}); },
            [&] { desk_.tools.escape(); },
            [&] { selectNext(document, 1); },
            [&] { selectSameKinds(document); },
            [&] { nudgeSelection(document, {1, -1}); },
            [&] { desk_.tools.erase(); },
            [&] { duplicateSelection(desk_.tools.context()); },
            [&] { cutSelection(document); },
            [&] { pasteClipboard(desk_.tools.context(), somewhere()); },
            [&] { document.undo(); },
            arranging(alignObjects, axis, 0.5),
            arranging(distributeObjects, axis),
            arranging(flipObjects, axis),
            arranging(reorderObjects, static_cast<Reorder>(below(4))),
        };
        acts[below(acts.size())]();
    }

private:
    std::size_t below(std::size_t limit) { return random_() % limit; }

    /// Often on an object or on one of its handles.
    Vec2 somewhere() {
        const Document::Ids& selection = desk_.document.selection();
        if (!selection.empty() && below(2) == 0) {
            const Object& object = desk_.object(selection.front());
            const std::vector<Handle> handles = handlesOf(desk_.level(), object, 1);
            return handles.empty() ? object.box.corner() : handles[below(handles.size())].place;
        }
        const std::vector<const Object*> objects = desk_.level().objects.inOrder();
        return !objects.empty() && below(2) == 0
                   ? objects[below(objects.size())]->box.centre()
                   : Vec2{static_cast<double>(below(1400)) - 60, static_cast<double>(below(480)) - 60};
    }

    void stroke(ToolId tool) {
        constexpr std::array keys{Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier,
                                  Qt::AltModifier};
        const Qt::KeyboardModifiers held = keys[below(keys.size())];
        desk_.take(tool);
        desk_.tools.press({somewhere(), held});
        desk_.tools.move({somewhere(), held});
        if (below(5) != 0) {
            desk_.tools.release();
        }
    }

    Desk& desk_;
    std::mt19937 random_;
};

std::string bytesOf(const Level& level) {
    const Result<Export> written = writeLevelFile(level, "/levels/a.level.json");
    RC_ASSERT((written ? "" : written.error().message()) == "");
    return written->bytes;
}

bool pairsAreMutual(const Level& level) {
    bool mutual = true;
    level.objects.forEach([&](const Object& object) {
        if (const auto link = findLink(level, object.id, "partner"); link && link->target) {
            mutual = mutual && findLink(level, *link->target, "partner")->target == object.id;
        }
    });
    return mutual;
}

RC_GTEST_PROP(History, UndoingAllGivesTheFirstBytesAndRedoingAllTheLast, ()) {
    Desk desk(trailLevel());
    const std::string first = bytesOf(desk.level());
    desk.document.select({3});
    copySelection(desk.document);
    Meddler meddler(desk, *rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<unsigned>())));
    for (int act = *rc::gen::inRange(10, 60); act > 0; --act) {
        meddler.act();
    }
    desk.tools.release();
    const std::string last = bytesOf(desk.level());
    RC_ASSERT(pairsAreMutual(desk.level()));

    const int steps = desk.steps();
    for (int step = 0; step < steps; ++step) {
        desk.document.undo();
    }
    RC_ASSERT(bytesOf(desk.level()) == first);
    for (int step = 0; step < steps; ++step) {
        desk.document.redo();
    }
    RC_ASSERT(bytesOf(desk.level()) == last);
}

} // namespace
} // namespace leapwright::test
