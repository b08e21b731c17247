#pragma once

#include "core/formats/io/files.hpp"
#include "tests/support/paths.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <cstdlib>

namespace leapwright::test {

struct ShellResult {
    int status = 0;
    std::string out;
    std::string err;
};

/// Runs a script in the folder, which is also its home, with our programs on its path.
inline ShellResult runShell(const std::filesystem::path& folder, std::string_view script) {
    const ScratchFolder io;
    writeFile(io / "script", fmt::format("cd '{0}'\nexport HOME='{0}' PATH='{1}':$PATH\nunset ${{!XDG_*}}\n{2}\n",
                                         folder.string(), programFolder().string(), script))
        .value();
    const int status =
        std::system(fmt::format("bash -e '{0}/script' >'{0}/out' 2>'{0}/err'", io.path().string()).c_str());
    return {WEXITSTATUS(status), readFile(io / "out").value(), readFile(io / "err").value()};
}

} // namespace leapwright::test
