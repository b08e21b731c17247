#include "app/cli/commands.hpp"
#include "core/feel/figures.hpp"
#include "core/formats/io/paths.hpp"
#include "core/formats/json/json_writer.hpp"
#include "core/formats/native/tuning_file.hpp"

#include <fmt/format.h>

namespace leapwright::cli {
namespace {

Result<Tuning> tuningFor(Feel command) {
    const auto file = pathFromUtf8(command.source);
    if (hasSuffix(file, tuningSuffix)) {
        command.input.settings.insert(command.input.settings.begin(), "preset=" + command.source);
    } else if (!file.empty()) {
        return load(file, command.input).transform([](const LoadedLevel& loaded) { return loaded.level.tuning; });
    }
    Level level;
    return applySettings(command.input, level).transform([&] { return level.tuning; });
}

} // namespace

ExitStatus run(const Feel& command) {
    const auto tuning = tuningFor(command);
    if (!tuning) {
        return refuse(tuning.error());
    }
    Record figures;
    for (const Figure& figure : listed(measure(*tuning))) {
        figures.set(figure.name, figure.value ? Value(*figure.value) : Value());
        if (!command.json) {
            printLine(figure.value ? fmt::format("{:<24}{:>10.2f} {}", figure.title, *figure.value, figure.unit)
                                   : fmt::format("{:<24}does not end within a minute", figure.title));
        }
    }
    if (command.json) {
        print(toJson(std::move(figures), 1));
    }
    return ExitStatus::Done;
}

} // namespace leapwright::cli
