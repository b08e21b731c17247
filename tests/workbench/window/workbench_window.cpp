#include "tests/workbench/window/workbench_window.hpp"

#include "tests/support/levels.hpp"

#include <QAction>
#include <QApplication>
#include <QLineEdit>
#include <QSettings>
#include <QTest>

namespace leapwright::test {

void WorkbenchWindow::SetUp() {
    QSettings().clear();
    editor.emplace();
    checker().setBudgets({.seconds = 600, .steps = 5'000'000}, {.seconds = 600, .steps = 200'000});
    editor->addDocument(trailLevel(), {});
    editor->start();
    editor->window()->resize(1280, 720);
    editor->window()->activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(editor->window(), 60'000));
    canvas().session().setRealTime(false);
}

void WorkbenchWindow::trigger(const QString& action) {
    ASSERT_TRUE(editor->action(action)->isEnabled()) << action.toStdString();
    editor->action(action)->trigger();
}

void WorkbenchWindow::type(const QString& name, const QString& text) {
    find(name).setFocus();
    auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget());
    ASSERT_NE(field, nullptr) << name.toStdString();
    field->selectAll();
    QTest::keyClicks(field, text);
    key(Qt::Key_Return);
}

void WorkbenchWindow::key(Qt::Key key, Qt::KeyboardModifiers held) {
    QTest::keyClick(QApplication::focusWidget(), key, held);
}

void WorkbenchWindow::drag(QWidget& widget, QPointF from, QPointF to) {
    constexpr int moves = 5;
    QTest::mousePress(&widget, Qt::LeftButton, {}, from.toPoint());
    for (int move = 1; move <= moves; ++move) {
        const QPointF point = from.toPoint() + (to - from) * move / moves;
        QMouseEvent event(QEvent::MouseMove, point, widget.mapToGlobal(point), Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(&widget, &event);
    }
    QTest::mouseRelease(&widget, Qt::LeftButton, {}, to.toPoint());
}

void WorkbenchWindow::setJump(double jump) {
    tuner().set(*findTuningRow("jump"), jump);
}

void WorkbenchWindow::moveObject(ObjectId id, Vec2 by) {
    document().edit("Move", [&](Level& level) {
        Object object = *level.objects.find(id);
        object.box.x += by.x;
        object.box.y += by.y;
        level.objects.put(std::move(object));
    });
}

void WorkbenchWindow::play() {
    trigger("play.toggle");
    ASSERT_TRUE(canvas().isPlaying());
}

void WorkbenchWindow::hold(std::initializer_list<Qt::Key> keys, int ticks) {
    for (const Qt::Key key : keys) {
        QTest::keyPress(QApplication::focusWidget(), key);
    }
    canvas().session().tick(ticks);
    for (const Qt::Key key : keys) {
        QTest::keyRelease(QApplication::focusWidget(), key);
    }
}

bool WorkbenchWindow::comesTrue(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, 300'000);
}

bool WorkbenchWindow::checked(Findings::Stage stage) {
    return comesTrue([&] { return checker().isCurrent() && checker().findings().stage >= stage; });
}

} // namespace leapwright::test
