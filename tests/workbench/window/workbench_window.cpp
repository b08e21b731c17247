#include "tests/workbench/window/workbench_window.hpp"

#include "tests/support/levels.hpp"

#include <QApplication>
#include <QLineEdit>
#include <QTest>

namespace leapwright::test {

void WorkbenchWindow::SetUp() {
    editor.emplace();
    checker().setBudgets({.seconds = 600, .steps = 5'000'000}, {.seconds = 600, .steps = 200'000});
    editor->addDocument(trailLevel(), {});
    editor->start();
    editor->window()->resize(1280, 720);
    activate();
    canvas().session().setRealTime(false);
}

void WorkbenchWindow::type(const QString& name, const QString& text) {
    find(name).setFocus();
    auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget());
    ASSERT_NE(field, nullptr) << name.toStdString();
    field->selectAll();
    QTest::keyClicks(field, text);
    key(Qt::Key_Return);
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
    run("play.toggle");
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

bool WorkbenchWindow::checked(Findings::Stage stage) {
    return eventually([&] { return checker().isCurrent() && checker().findings().stage >= stage; });
}

} // namespace leapwright::test
