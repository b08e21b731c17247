#include "tests/support/paths.hpp"

#include <QApplication>

#include <gtest/gtest.h>

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    const leapwright::test::ScratchFolder home;
    for (const char* variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"}) {
        qputenv(variable, QByteArray::fromStdString(home.path().string()));
    }
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Leapwright");
    return RUN_ALL_TESTS();
}
