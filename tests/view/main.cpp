#include "tests/support/paths.hpp"

#include <QApplication>

#include <gtest/gtest.h>

int main(int argc, char** argv) {
    const leapwright::test::ScratchFolder home;
    std::filesystem::permissions(home.path(), std::filesystem::perms::owner_all);
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(name, home.path().c_str());
    }
    // Only a server that a test starts here can be heard.
    qputenv("PULSE_SERVER", ("unix:" + (home / "pulse.socket").string()).c_str());
    testing::InitGoogleTest(&argc, argv);
    const QApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
