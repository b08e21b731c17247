#include "app/cli/commands.hpp"
#include "core/formats/exports/schemas.hpp"
#include "core/system/system.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>

namespace leapwright::cli {
namespace {

/// Unlike CLI::Range, it refuses "nan" and gives the bounds as a person would.
CLI::Validator within(double least, double most) {
    return {[=](const std::string& text) {
                char* end = nullptr;
                const double number = std::strtod(text.c_str(), &end);
                return *end == 0 && number >= least && number <= most
                           ? ""
                           : fmt::format("must be a number from {} to {}, not {}", least, most, text);
            },
            ""};
}

class Program {
public:
    Program() {
        app_.set_version_flag("--version", "leapwright-cli " LEAPWRIGHT_VERSION);
        app_.require_subcommand(0, 1);
        app_.get_formatter()->column_width(28);
        app_.footer(
            "Exit status: 0 done; 1 check found an error; 2 bad usage or input; 3 check left something unknown.\n"
            "\"leapwright-cli COMMAND --help\" lists a command's options.");
        addSimulate();
        addCheck();
        addConvert();
        addFeel();
        addSchema();
        addReference();
    }

    ExitStatus start(int count, const char* const* words) {
        try {
            app_.parse(count, words);
        } catch (const CLI::Success& request) {
            app_.exit(request);
            return ExitStatus::Done;
        } catch (const CLI::ParseError& error) {
            return refuse({{}, "", std::string(error.what()) + "; see --help"});
        }
        if (!chosen_) {
            std::fputs(app_.help().c_str(), stderr);
            return ExitStatus::BadInput;
        }
        return chosen_();
    }

private:
    template <class Command>
    std::pair<CLI::App&, Command&> add(const char* name, const char* help) {
        const auto command = std::make_shared<Command>();
        CLI::App& words = *app_.add_subcommand(name, help);
        words.footer("")->callback([this, command] { chosen_ = [command] { return run(*command); }; });
        return {words, *command};
    }

    static CLI::Option* addRepeatable(CLI::App& words, const char* name, std::vector<std::string>& values,
                                      const char* type, const char* help) {
        return words.add_option(name, values, help)->type_name(type)->allow_extra_args(false);
    }

    static void addPath(CLI::App& words, const char* name, std::string& path, const char* help) {
        words.add_option(name, path, help)->required()->type_name("");
    }

    static void addInput(CLI::App& words, LevelInput& input) {
        addRepeatable(words, "--set", input.settings, "NAME=VALUE",
                      "Override a tuning value; preset=NAME replaces them all");
        words.add_option("--level", input.levelName, "Pick one level from a file that holds several")
            ->type_name("NAME");
        addRepeatable(words, "--role", input.roles, "NAME=ROLE",
                      "Say what a layer, tile or class of an imported map is");
    }

    static void addJson(CLI::App& words, bool& json) { words.add_flag("--json", json, "Write JSON, for a program"); }

    void addSimulate() {
        auto [words, command] = add<Simulate>("simulate", "Play a replay through a level");
        addPath(words, "LEVEL", command.level, "A level, or a Tiled or LDtk map");
        addPath(words, "REPLAY", command.replay, "A .replay.json file");
        addInput(words, command.input);
        addJson(words, command.json);
    }

    void addCheck() {
        auto [words, command] = add<Check>("check", "Find what can be reached, and faults of design");
        words.add_option("LEVEL", command.paths, "Levels, maps, packs or folders")->required()->type_name("");
        addInput(words, command.input);
        Budget& budget = command.budget;
        words.add_option("--budget", budget.seconds, "Give up on a level after this long (10)")
            ->type_name("SECONDS")
            ->check(within(0, 1e6));
        words
            .add_option_function<std::int64_t>(
                "--steps", [&budget](std::int64_t steps) { budget.steps = steps; },
                "Give up after N ticks instead: the same answer on any machine")
            ->type_name("N")
            ->check(within(0, 1e15));
        words
            .add_option_function<std::size_t>(
                "--memory", [&budget](std::size_t megabytes) { budget.memoryBytes = megabytes << 20; },
                "The most that the search of one level may take (256)")
            ->type_name("MB")
            ->check(within(1, 1e6));
        words.add_option("--jobs", command.jobs, "How many levels to check at once (one a core)")
            ->type_name("N")
            ->check(within(1, 1024));
        words.add_option("--routes", command.routeFolder, "Write each route there as a replay")->type_name("FOLDER");
        words.add_flag("--traps", command.traps, "Look for places where one can neither finish nor die");
        words.add_flag("--slack", command.slack, "Say how early or late each jump may be pressed");
        words.add_flag("--fastest", command.fastest, "Look for the fastest finish");
        addRepeatable(words, "--safe-range", command.safeRanges, "NAME",
                      "Say for which values of a tuning number the level can be finished");
        addJson(words, command.json);
    }

    void addConvert() {
        auto [words, command] = add<Convert>("convert", "Import or export a level");
        addPath(words, "IN", command.from, "A level, or a Tiled or LDtk map");
        addPath(words, "OUT", command.to,
                "Its suffix picks the format: .level.json, .game.json, .tmx, .tmj, .tscn or .lua");
        addInput(words, command.input);
        // Scripts may give every command --json; this one has no output for it to change.
        words.add_flag("--json")->group("");
    }

    void addFeel() {
        auto [words, command] = add<Feel>("feel", "Measure a tuning: jump height, air time, widest gap and more");
        words.add_option("SOURCE", command.source, "A level or a .tuning.json file; without one, the preset trail")
            ->type_name("");
        addInput(words, command.input);
        addJson(words, command.json);
    }

    static void addOutput(CLI::App& words, std::string& output) {
        words.add_option("-o,--output", output, "Write to a file instead of standard output")->type_name("FILE");
    }

    void addSchema() {
        auto [words, command] = add<Schema>("schema", "Print the JSON Schema of one of our files");
        words.add_option("NAME", command.name)->required()->type_name("")->check(CLI::IsMember(schemaNames()));
        addOutput(words, command.output);
    }

    void addReference() {
        auto [words, command] =
            add<Reference>("reference", "Print the tuning values, kinds, map conventions or words to translate");
        words.add_option("TOPIC", command.topic)
            ->required()
            ->type_name("")
            ->check(CLI::IsMember({"tuning", "kinds", "conventions", "words"}));
        addOutput(words, command.output);
    }

    CLI::App app_{"Plays, checks and converts Leapwright levels.", "leapwright-cli"};
    std::function<ExitStatus()> chosen_;
};

} // namespace
} // namespace leapwright::cli

int main(int count, char** words) {
    using namespace leapwright::cli;
    leapwright::keepFreedMemory();
    ExitStatus status = ExitStatus::BadInput;
    try {
        status = Program().start(count, words);
    } catch (const std::bad_alloc&) {
        tell("error", "there is not enough memory");
    }
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        status = refuse({{}, "", "the output could not be written"});
    }
    return static_cast<int>(status);
}
