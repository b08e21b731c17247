#include "app/cli/commands.hpp"
#include "core/formats/io/paths.hpp"

namespace leapwright::cli {

ExitStatus run(const Convert& command) {
    const auto loaded = load(pathFromUtf8(command.from), command.input);
    if (!loaded) {
        return refuse(loaded.error());
    }
    const auto report = exportLevel(loaded->level, pathFromUtf8(command.to));
    if (!report) {
        return refuse(report.error());
    }
    for (const std::string& note : loaded->notes) {
        tell("note", note);
    }
    for (const auto& companion : report->companions) {
        tell("also written", utf8Of(companion));
    }
    for (const std::string& loss : report->losses) {
        tell("not exported", loss);
    }
    return ExitStatus::Done;
}

} // namespace leapwright::cli
