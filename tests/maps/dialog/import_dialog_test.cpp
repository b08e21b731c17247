#include "editor/import/import_dialog.hpp"
#include "editor/import/map_preview.hpp"
#include "editor/import/role_list.hpp"
#include "editor/window/theme.hpp"
#include "tests/support/paths.hpp"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QTest>

#include <gtest/gtest.h>

namespace leapwright::test {
namespace {

class ImportDialogTest : public testing::Test {
protected:
    ImportDialogTest() {
        QSettings().clear();
        std::filesystem::copy(sourceFolder() / "tests/maps/fixtures", folder.path(),
                              std::filesystem::copy_options::recursive);
    }

    void open(const std::string& name) {
        const ImportChoices choices = rememberedChoices(folder / name);
        dialog = std::make_unique<ImportDialog>(folder / name, choices, importWith(folder / name, choices).value());
        dialog->show();
        settle();
    }

    void settle() const {
        ASSERT_TRUE(QTest::qWaitFor([&] { return dialog->isUpToDate() && preview()->isUpToDate(); }, 60'000));
    }

    MapPreview* preview() const { return dialog->findChild<MapPreview*>(); }
    QComboBox* box(const QString& name) const { return dialog->findChild<QComboBox*>(name); }
    const Level& level() const { return dialog->imported().loaded.level; }

    /// By the keyboard, as a user would.
    void pick(const QString& name, const QString& text) const {
        const int wanted = box(name)->findText(text);
        ASSERT_GE(wanted, 0);
        for (int steps = wanted - box(name)->currentIndex(); steps != 0; steps += steps > 0 ? -1 : 1) {
            QTest::keyClick(box(name), steps > 0 ? Qt::Key_Down : Qt::Key_Up);
        }
    }

    /// In the garden's bottom row of ground.
    QPoint placeOfGround() const {
        const double scale = std::min((preview()->width() - 16) / 160.0, (preview()->height() - 16) / 96.0);
        return preview()->rect().center() + QPoint(0, static_cast<int>(42 * scale));
    }
    QColor colourOfGround() const { return preview()->grab().toImage().pixelColor(placeOfGround()); }

    ScratchFolder folder;
    std::unique_ptr<ImportDialog> dialog;
};

TEST_F(ImportDialogTest, ThePictureFollowsACorrection) {
    open("garden.tmx");
    EXPECT_EQ(box("layer:Ground")->currentText(), "Solid");
    EXPECT_GT(colourOfGround().blue(), colourOfGround().red());
    pick("layer:Ground", "Hazard");
    settle();
    EXPECT_GT(colourOfGround().red(), 2 * colourOfGround().blue());
}

TEST_F(ImportDialogTest, SelectingARowLightsItUp) {
    open("garden.tmx");
    const int before = colourOfGround().lightness();
    auto* list = dialog->findChild<RoleList*>();
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                      list->visualItemRect(list->topLevelItem(0)->child(0)).topLeft() + QPoint(20, 5));
    settle();
    EXPECT_GT(colourOfGround().lightness(), before + 40);
}

TEST_F(ImportDialogTest, ClicksOnThePictureGoThroughWhatLiesThere) {
    open("garden.tmx");
    const auto* list = dialog->findChild<RoleList*>();
    QTest::mouseClick(preview(), Qt::LeftButton, {}, placeOfGround());
    EXPECT_EQ(list->currentSubject().value().key(), "layer:Ground");
    QTest::mouseClick(preview(), Qt::LeftButton, {}, placeOfGround());
    EXPECT_FALSE(list->currentSubject());
    QTest::keyClick(preview(), Qt::Key_Return);
    EXPECT_EQ(dialog->result(), QDialog::Accepted) << "Open stays the default button";
}

TEST_F(ImportDialogTest, ChoicesAreRememberedOnlyOnceAccepted) {
    open("garden.tmx");
    pick("objects:Things/Beetle", "Hazard");
    dialog->reject();
    open("garden.tmx");
    EXPECT_EQ(level().objects.find(5)->kind, "Beetle");

    pick("objects:Things/Beetle", "Hazard");
    dialog->accept();
    settle();
    EXPECT_EQ(dialog->result(), QDialog::Accepted);
    EXPECT_EQ(level().objects.find(5)->kind, "spikes") << "accepting waits for the last correction";
    open("garden.tmx");
    EXPECT_EQ(box("objects:Things/Beetle")->currentText(), "Hazard");

    QTest::mouseClick(dialog->findChild<QPushButton*>("reset"), Qt::LeftButton);
    settle();
    EXPECT_EQ(level().objects.find(5)->kind, "Beetle");
}

TEST_F(ImportDialogTest, TheLevelsOfAProjectShareTheChoicesThatApply) {
    open("tower.ldtk");
    pick("objects:Entities/Zone", "Water");
    pick("layer:Collisions", "One-way");
    pick("levels", "Under/Cellar");
    settle();
    EXPECT_EQ(level().name, "Cellar");
    EXPECT_EQ(level().layers.front().role, Role::OneWay);
    EXPECT_TRUE(dialog->findChild<QLabel*>("summary")->text().contains("No start is marked"));
    dialog->accept();
    open("tower.ldtk");
    EXPECT_EQ(box("levels")->currentText(), "Under/Cellar");
}

TEST_F(ImportDialogTest, ALevelThatCannotBeReadCannotBeOpened) {
    std::filesystem::remove(folder / "parts/cellar.ldtkl");
    open("tower.ldtk");
    pick("levels", "Under/Cellar");
    dialog->accept();
    settle();
    EXPECT_TRUE(dialog->isVisible());
    EXPECT_TRUE(dialog->findChild<QLabel*>("trouble")->text().contains("cellar.ldtkl"));
}

} // namespace
} // namespace leapwright::test

int main(int argc, char** argv) {
    const leapwright::test::ScratchFolder home;
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(name, home.path().c_str());
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QCoreApplication::setOrganizationName("Leapwright tests");
    leapwright::applyTheme(true);
    testing::InitGoogleTest(&argc, argv);
    return RUN_ALL_TESTS();
}
