#include "app/cli/level_input.hpp"

#include "app/cli/console.hpp"
#include "core/formats/io/paths.hpp"
#include "core/formats/native/tuning_file.hpp"
#include "core/movement/presets.hpp"
#include "core/movement/tuning_table.hpp"

#include <boost/algorithm/string/trim.hpp>
#include <fmt/format.h>

#include <charconv>

namespace leapwright::cli {
namespace {

struct Assignment {
    std::string name;
    std::string value;
    std::string typed;
};

Result<std::vector<Assignment>> assignmentsOf(std::string_view option, std::span<const std::string> words) {
    std::vector<Assignment> assignments;
    for (const std::string& word : words) {
        const std::string typed = fmt::format("{} {}", option, word);
        // A layer's name may hold the sign, and so may a file's path.
        const std::size_t sign = option == "--role" ? word.rfind('=') : word.find('=');
        if (sign == std::string::npos) {
            return failure({}, typed, "write it as NAME=VALUE");
        }
        assignments.push_back({boost::trim_copy(word.substr(0, sign)), boost::trim_copy(word.substr(sign + 1)), typed});
    }
    return assignments;
}

Value typedValue(std::string_view text) {
    if (text == "true" || text == "false") {
        return text == "true";
    }
    double number = 0;
    const char* const end = text.data() + text.size();
    const auto read = std::from_chars(text.data() + (text.starts_with('+') ? 1 : 0), end, number);
    return read.ec == std::errc() && read.ptr == end ? Value(number) : Value(text);
}

Result<TuningFile> presetNamed(const Assignment& setting) {
    if (const Preset* preset = findPreset(setting.value)) {
        return TuningFile{.preset = setting.value, .tuning = preset->tuning};
    }
    if (const auto file = pathFromUtf8(setting.value); hasSuffix(file, tuningSuffix)) {
        return loadTuning(file);
    }
    return failure({}, setting.typed, unknownPresetMessage(setting.value));
}

} // namespace

Result<LoadedLevel> loadAsSaved(const LevelSource& source, const LevelInput& input) {
    const auto& [file, levelName] = source.entry;
    const auto roles = assignmentsOf("--role", input.roles);
    if (!roles) {
        return std::unexpected(roles.error());
    }
    LoadOptions options{.levelName = levelName};
    for (const Assignment& role : *roles) {
        options.roles[role.name] = role.value;
    }
    auto loaded = source.pack ? loadPackLevel(*source.pack, source.entry, options) : loadLevel(file, options);
    if (loaded && loaded->format == &levelFormat() && !roles->empty()) {
        return failure(file, "", "--role is for maps from other editors; a level file holds its own roles");
    }
    if (loaded && loaded->levelNames.empty() && !levelName.empty() && levelName != loaded->level.name) {
        return failure(file, "",
                       fmt::format(R"(there is no level "{}"; its only level is "{}")", levelName, loaded->level.name));
    }
    return loaded;
}

Result<> applySettings(const LevelInput& input, Level& level) {
    auto settings = assignmentsOf("--set", input.settings);
    if (!settings) {
        return std::unexpected(settings.error());
    }
    std::ranges::stable_partition(*settings, [](const Assignment& setting) { return setting.name == "preset"; });
    for (const Assignment& setting : *settings) {
        if (setting.name == "preset") {
            const auto preset = presetNamed(setting);
            if (!preset) {
                return std::unexpected(preset.error());
            }
            level.preset = preset->preset;
            level.tuning = preset->tuning;
            level.tuningLink.reset();
        } else if (const auto cause = setTuningValue(level.tuning, setting.name, typedValue(setting.value))) {
            return failure({}, setting.typed, *cause);
        } else if (level.tuningLink) {
            level.tuningLink->overrides.insert(setting.name);
        }
    }
    return {};
}

Result<LoadedLevel> load(const std::filesystem::path& file, const LevelInput& input) {
    if (isPackFile(file)) {
        return failure(file, "", "this is a pack, which only check takes; name one of its levels");
    }
    auto loaded = loadAsSaved({{file, input.levelName}}, input);
    if (!loaded) {
        return loaded;
    }
    if (const auto applied = applySettings(input, loaded->level); !applied) {
        return std::unexpected(applied.error());
    }
    tellWarnings(file, loaded->warnings);
    if (loaded->levelNames.size() > 1 && input.levelName.empty()) {
        tell("note", fmt::format("{} holds several levels, and this is the first; --level picks one of: {}",
                                 utf8Of(file), fmt::join(loaded->levelNames, ", ")));
    }
    return loaded;
}

void tellWarnings(const std::filesystem::path& file, std::span<const std::string> warnings) {
    for (const std::string& warning : warnings) {
        tell("warning", fmt::format("{}: {}", utf8Of(file), warning));
    }
}

} // namespace leapwright::cli
