#pragma once

#include "core/formats/formats.hpp"
#include "core/pack/pack.hpp"
#include "tests/support/levels.hpp"

#include <gtest/gtest.h>

namespace leapwright::test {

/// Flat ground with a coin (id 3) on the way to the goal (id 4): holding Right finishes it within two seconds.
inline Level strollLevel(std::string name) {
    Level level{.name = std::move(name), .bounds = {0, 0, 640, 360}};
    put(level, "start", {40, 288});
    put(level, "platform", {0, 304, 640, 56});
    put(level, "coin", {140, 288});
    put(level, "goal", {240, 240, 48, 64});
    return level;
}

/// Saves a stroll for each name, and the pack "Strolls" as strolls.pack.json.
inline Pack saveStrolls(const std::filesystem::path& folder, const std::vector<std::string>& names) {
    std::filesystem::create_directories(folder);
    Pack pack{.title = "Strolls"};
    for (const std::string& name : names) {
        pack.levels.push_back({std::filesystem::canonical(folder) / (name + ".level.json")});
        EXPECT_TRUE(saveLevel(strollLevel(name), pack.levels.back().file));
    }
    EXPECT_TRUE(savePack(pack, folder / "strolls.pack.json"));
    return pack;
}

} // namespace leapwright::test
