#pragma once

#include "app/cli/console.hpp"
#include "app/cli/level_input.hpp"
#include "core/check/budget.hpp"

// One record of options and one function, in a file of its name, for each command. main.cpp says what the options mean.

namespace leapwright::cli {

struct Simulate {
    std::string level;
    std::string replay;
    LevelInput input;
    bool json = false;
};
ExitStatus run(const Simulate& command);

struct Convert {
    std::string from;
    std::string to;
    LevelInput input;
};
ExitStatus run(const Convert& command);

struct Check {
    std::vector<std::string> paths;
    LevelInput input;
    Budget budget;
    /// Zero for one on each core.
    unsigned jobs = 0;
    std::string routeFolder;
    bool traps = false;
    bool slack = false;
    bool fastest = false;
    std::vector<std::string> safeRanges;
    bool json = false;
};
ExitStatus run(const Check& command);

struct Feel {
    /// A level or a tuning file; empty for the first preset.
    std::string source;
    LevelInput input;
    bool json = false;
};
ExitStatus run(const Feel& command);

struct Schema {
    std::string name;
    /// Empty for standard output.
    std::string output;
};
ExitStatus run(const Schema& command);

struct Reference {
    std::string topic;
    std::string output;
};
ExitStatus run(const Reference& command);

} // namespace leapwright::cli
