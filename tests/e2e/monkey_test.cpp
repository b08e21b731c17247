#include "core/elements/kind.hpp"
#include "core/formats/formats.hpp"
#include "editor/tools/tool_box.hpp"
#include "tests/editor/rig/editor_rig.hpp"

#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QSlider>

#include <random>
#include <ranges>

namespace leapwright::test {
namespace {

/// The objects by layer and drawing order, which is all that a file keeps of their `order`.
std::vector<Object> objectsAsDrawn(const Level& level) {
    std::vector<Object> objects;
    for (const Object* object : level.objects.inOrder()) {
        objects.emplace_back(*object).order = 0;
    }
    std::ranges::stable_sort(objects, {}, &Object::layer);
    return objects;
}

class Monkey : public EditorTest {
protected:
    void SetUp() override {
        dialogs.lenient = true;
        startOn(trailLevel());
        canvas().session().setRealTime(false);
        for (const auto& [spec, action] : editor->actions().entries()) {
            static const QRegularExpression spared(
                R"(^(file|help|pack)\.|^view\.(light_theme|full_screen|reset_layout))");
            if (!spec.id.contains(spared) && !spec.text.endsWith("…")) {
                commands_.push_back(action);
            }
        }
    }

    void act() {
        using Deed = std::pair<double, void (Monkey::*)()>;
        static const std::vector<Deed> deeds{
            {25, &Monkey::command}, {20, &Monkey::useMouse}, {8, &Monkey::place}, {10, &Monkey::pressKey},
            {8, &Monkey::fillIn},   {6, &Monkey::tune},      {8, &Monkey::play},  {10, &Monkey::undoOrRedo},
            {2, &Monkey::save},     {0.3, &Monkey::reopen},  {2, &Monkey::wait},  {0.05, &Monkey::changeTheme}};
        auto weights = deeds | std::views::transform(&Deed::first) | std::ranges::to<std::vector<double>>();
        (this->*deeds[std::discrete_distribution<std::size_t>(weights.begin(), weights.end())(random_)].second)();
    }

    void save() {
        document().commitGesture();
        dialogs.said.clear();
        run("file.save");
        ASSERT_FALSE(document().isModified()) << dialogs.said;
        ASSERT_EQ(bytesOf(file), savedBytes(level(), file));
        Level read = levelIn(file);
        ASSERT_TRUE(objectsAsDrawn(read) == objectsAsDrawn(level())) << bytesOf(file);
        read.objects = level().objects;
        ASSERT_TRUE(read == level()) << bytesOf(file);
        if (level().objects.size() > 200 || level().layers.size() > 12 || std::filesystem::file_size(file) > 40'000) {
            document().setLevel("Begin Again", trailLevel());
        }
    }

private:
    int upTo(std::size_t count) { return static_cast<int>(random_() % count); }
    template <class List>
    auto oneOf(const List& list) {
        return *std::next(list.begin(), upTo(list.size()));
    }

    /// Null if none can be seen.
    template <class Control>
    Control* anyControl() {
        QList<Control*> all = oneOf(editor->window()->findChildren<QDockWidget*>())->template findChildren<Control*>();
        all.removeIf([](const Control* control) { return !control->isVisible() || !control->isEnabled(); });
        return all.isEmpty() ? nullptr : oneOf(all);
    }

    QPoint anyPoint() {
        const auto objects = level().objects.inOrder();
        const QPoint anywhere(1 + upTo(canvas().width()), 1 + upTo(canvas().height()));
        const QPointF aimed = objects.empty() ? anywhere : canvas().toScreen(oneOf(objects)->box.centre());
        return upTo(2) == 0 && QRectF(canvas().rect()).contains(aimed) ? aimed.toPoint() : anywhere;
    }

    Qt::KeyboardModifiers anyModifier() {
        return upTo(3) > 0 ? Qt::NoModifier
                           : oneOf(std::array{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier});
    }

    void command() {
        if (QAction* action = oneOf(commands_); action->isEnabled()) {
            action->trigger();
        }
    }

    /// The button may stay down, so that whatever comes next happens in mid-drag.
    void useMouse() {
        const Qt::KeyboardModifiers held = anyModifier();
        const auto send = [&](QEvent::Type type, QPoint point, Qt::MouseButtons buttons) {
            QMouseEvent event(type, point, canvas().mapToGlobal(point), Qt::LeftButton, buttons, held);
            QApplication::sendEvent(&canvas(), &event);
        };
        QPoint point = anyPoint();
        if (!std::exchange(buttonDown_, true)) {
            send(upTo(10) == 0 ? QEvent::MouseButtonDblClick : QEvent::MouseButtonPress, point, Qt::LeftButton);
        }
        for (int moves = upTo(3); moves > 0; --moves) {
            point += QPoint(upTo(120) - 60, upTo(120) - 60);
            moveMouse(canvas(), point, Qt::LeftButton, held);
        }
        if (upTo(6) > 0) {
            buttonDown_ = false;
            send(QEvent::MouseButtonRelease, point, {});
        }
    }

    void place() {
        canvas().tools().context().settings().set(&ToolChoices::placeable, {oneOf(kinds()).name});
        run("tool.place");
        useMouse();
        run("tool.select");
    }

    void pressKey() {
        const Qt::Key pressed = oneOf(std::array{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Space,
                                                 Qt::Key_Escape, Qt::Key_Return});
        QKeyEvent event(upTo(3) > 0 ? QEvent::KeyPress : QEvent::KeyRelease, pressed, anyModifier());
        QApplication::sendEvent(&canvas(), &event);
    }

    void fillIn() {
        if (auto* field = upTo(4) > 0 ? anyControl<QLineEdit>() : nullptr) {
            const QString odd = oneOf(QStringList{"", "0", "-1", "0,001", "1e7", "-1e7", "abc", "\"é\\", "8 8; 64 0"});
            field->selectAll();
            field->insert(upTo(4) == 0 ? odd : QString::number(upTo(4000) / 8.0));
            emit field->editingFinished();
        } else if (auto* box = anyControl<QComboBox>(); box != nullptr && box->count() > 0) {
            box->setCurrentIndex(upTo(box->count()));
            emit box->activated(box->currentIndex());
        } else if (auto* flag = anyControl<QCheckBox>()) {
            flag->click();
        }
    }

    void tune() {
        auto* slider = editor->window()->findChild<QSlider*>(oneOf(QStringList{"speed", "jump", "gravity"}) + "Slider");
        slider->setValue(slider->minimum() + upTo(slider->maximum() - slider->minimum() + 1));
    }

    void play() {
        if (canvas().isPlaying() && upTo(3) > 0) {
            canvas().session().tick(upTo(30));
        } else {
            run("play.toggle");
        }
    }

    void changeTheme() { run("view.light_theme"); }

    void undoOrRedo() { upTo(3) > 0 ? document().undo() : document().redo(); }

    void reopen() {
        ASSERT_NO_FATAL_FAILURE(save());
        run("file.save");
        const std::string saved = savedBytes(level(), file);
        run("file.close");
        LevelTab& blank = editor->currentTab();
        ASSERT_TRUE(editor->openFile(file)) << dialogs.said;
        editor->removeTab(blank);
        canvas().session().setRealTime(false);
        buttonDown_ = false;
        ASSERT_EQ(savedBytes(level(), file), saved);
    }

    /// Lets the window paint and the panels catch up.
    void wait() {
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    std::mt19937 random_{static_cast<unsigned>(countFrom("LEAPWRIGHT_MONKEY_SEED", 1))};
    std::vector<QAction*> commands_;
    bool buttonDown_ = false;
};

TEST_F(Monkey, NeverCrashesAndTheSavedFileEqualsTheOpenLevel) {
    for (int action = 1, count = countFrom("LEAPWRIGHT_MONKEY_ACTIONS", 1000); action <= count; ++action) {
        ASSERT_NO_FATAL_FAILURE(act()) << "at action " << action;
        if (action % 5000 == 0) {
            std::cout << action << " actions\n" << std::flush;
        }
    }
    save();
}

} // namespace
} // namespace leapwright::test
