#include "tests/support/paths.hpp"

#include <QApplication>

#include <gtest/gtest.h>

int main(int argc, char** argv) {
    const leapwright::test::ScratchFolder home;
    std::filesystem::permissions(home.path(), std::filesystem::perms::owner_all);
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(name, home.path().c_str());
    }
    qputenv("PULSE_SERVER", ("unix:" + (home / "no-sound").string()).c_str());
    testing::InitGoogleTest(&argc, argv);
    // As the real program is named, so that both keep their state in one place.
    QApplication::setOrganizationName("Leapwright");
    QApplication::setApplicationName("Leapwright");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
