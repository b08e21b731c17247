#pragma once

#include "game/game_window.hpp"
#include "tests/game/short_pack.hpp"
#include "tests/support/paths.hpp"

#include <QSettings>
#include <QTest>

namespace leapwright::test {

inline bool eventually(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, 60'000);
}

/// A real game window on a pack of two strolls, whose ticks the test gives.
class GameTest : public testing::Test {
protected:
    GameTest() {
        QSettings().clear();
        GameSettings{.play = {.muted = true}}.save();
    }

    void launch() { launch({scratch / "pack"}); }
    void launch(const std::vector<std::filesystem::path>& files) {
        window.reset();
        Campaigns campaigns;
        for (const auto& file : files) {
            campaigns.push_back(Campaign::open(file, scratch / "progress").value());
        }
        window = std::make_unique<GameWindow>(std::move(campaigns));
        session().setRealTime(false);
        window->resize(640, 360);
        window->show();
        window->activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(window.get(), 60'000));
    }

    PlaySession& session() const { return window->play().session(); }
    const MenuPage& page() const { return window->menu().page(); }
    std::string pageId() const { return page().id.toStdString(); }
    bool reaches(const std::string& id) const {
        return eventually([&] { return pageId() == id; });
    }
    MenuItem item(const QString& id) const {
        const auto found = std::ranges::find(page().items, id, &MenuItem::id);
        return found != page().items.end() ? *found : MenuItem{};
    }
    /// Once the survey has come to it.
    MenuCard card(int number) const {
        const QString id = QString("level %1").arg(number);
        EXPECT_TRUE(eventually([&] { return !item(id).card.value().picture.isNull(); }));
        return item(id).card.value();
    }

    void type(Qt::Key key) const { QTest::keyClick(window->windowHandle(), key); }
    void click(const QString& id) const {
        const QRect place = window->menu().placeOf(id);
        ASSERT_FALSE(place.isEmpty()) << id.toStdString() << " is not on " << pageId();
        QTest::mouseClick(window->windowHandle(), Qt::LeftButton, {}, place.center());
    }
    void walkToTheGoal(int ticksOfDawdling = 0, Qt::Key key = Qt::Key_Right) const {
        session().tick(ticksOfDawdling);
        QTest::keyPress(window->windowHandle(), key);
        session().tick(200);
        QTest::keyRelease(window->windowHandle(), key);
        ASSERT_EQ(session().state(), PlaySession::State::Finished);
    }

    const ScratchFolder scratch;
    const Pack pack = saveStrolls(scratch / "pack", {"one", "two"});
    std::unique_ptr<GameWindow> window;
};

} // namespace leapwright::test
