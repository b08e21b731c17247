#include "tests/support/paths.hpp"

#include <QApplication>

#include <gtest/gtest.h>

int main(int argc, char** argv) {
    const leapwright::test::ScratchFolder home;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME"}) {
        qputenv(name, (home / name).c_str());
    }
    testing::InitGoogleTest(&argc, argv);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Leapwright");
    return RUN_ALL_TESTS();
}
