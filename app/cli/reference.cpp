#include "app/cli/commands.hpp"
#include "core/elements/kind.hpp"
#include "core/feel/figures.hpp"
#include "core/formats/formats.hpp"
#include "core/formats/import/conventions.hpp"
#include "core/formats/json/json_writer.hpp"
#include "core/movement/presets.hpp"
#include "core/movement/tuning_table.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <fmt/format.h>

#include <set>

namespace leapwright::cli {
namespace {

constexpr std::string_view propertyHeading = "\n| Name | Values | Default | Meaning |\n|---|---|---|---|\n";

std::string shown(const Value& value) {
    return value.isNumber() ? fmt::format("{:g}", value.number()) : boost::trim_copy(toJson(value));
}

std::string valuesFor(const Property& property) {
    switch (property.type) {
    case PropertyType::Number:
    case PropertyType::Integer:
        return boost::trim_copy(fmt::format("{}{} to {} {}", property.type == PropertyType::Integer ? "whole, " : "",
                                            property.least, property.most, property.unit));
    case PropertyType::Flag:
        return "true or false";
    case PropertyType::Choice:
        return fmt::format("{}", fmt::join(property.choices, ", "));
    case PropertyType::Text:
        return "text";
    case PropertyType::Colour:
        return "a colour";
    case PropertyType::Link:
        return fmt::format("the id of {}, or null", property.choices.empty()
                                                        ? "an object"
                                                        : fmt::format("a {}", fmt::join(property.choices, " or ")));
    case PropertyType::Path:
        return "a list of [x, y] offsets";
    }
    return {};
}

std::string rowFor(const Property& property) {
    return fmt::format("| `{}` | {} | `{}` | {} |\n", property.name, valuesFor(property), shown(property.initial),
                       boost::replace_all_copy(property.help, "|", "\\|"));
}

std::string pageHead(std::string_view title, std::string_view topic) {
    return fmt::format("# {}\n\nThis page is the output of `leapwright-cli reference {}`. The build target "
                       "`generated-files` writes it anew.\n",
                       title, topic);
}

std::string tuningReference() {
    std::string page = pageHead("Tuning values and presets", "tuning");
    page += fmt::format("The defaults are those of the preset `{}`.\n", presets().front().name);
    std::string group;
    for (const TuningRow& row : tuningTable()) {
        if (std::exchange(group, row.group) != row.group) {
            page += fmt::format("\n## {}\n{}", group, propertyHeading);
        }
        page += rowFor(row.property);
    }
    page += "\n## Presets\n\n| Preset | Feel | Where it differs from the defaults |\n|---|---|---|\n";
    for (const Preset& preset : presets()) {
        std::vector<std::string> changes;
        for (const TuningRow& row : tuningTable()) {
            if (const Value value = row.get(preset.tuning); value != row.property.initial) {
                changes.push_back(fmt::format("`{}` {}", row.property.name, shown(value)));
            }
        }
        page += fmt::format("| `{}` | {} | {} |\n", preset.name, preset.summary, fmt::join(changes, ", "));
    }
    return page;
}

std::string kindsReference() {
    std::string page = pageHead("Kinds of object", "kinds");
    page += "A point is placed by its centre, and a box by its top left corner. A property that is left out has its "
            "default.\n";
    std::string group;
    for (const Kind& kind : kinds()) {
        if (std::exchange(group, kind.group) != kind.group) {
            page += fmt::format("\n## {}\n", group);
        }
        page += fmt::format("\n### {}\n\n`{}`, a {}. {}\n", kind.title, kind.name, kind.isPoint ? "point" : "box",
                            kind.help);
        page += kind.properties.empty() ? "" : propertyHeading;
        for (const Property& property : kind.properties) {
            page += rowFor(property);
        }
    }
    return page;
}

std::string_view whenItHolds(Convention::Sense sense) {
    switch (sense) {
    case Convention::Sense::Sure:
        return "Always";
    case Convention::Sense::AsProperty:
        return "Only as the name or value of a property";
    case Convention::Sense::Likely:
        return "Unless the map marks this role in a surer way";
    case Convention::Sense::Platform:
        return "One-way instead, if something else supplies the ground";
    case Convention::Sense::Foreground:
        return "Solid instead, if the map has no other ground under its start";
    case Convention::Sense::Background:
        return "Solid instead, if the map has no other ground at all";
    }
    return {};
}

std::string conventionsReference() {
    std::string page = pageHead("Words that mark roles in maps", "conventions");
    page += "[An import](tiled-and-ldtk.md#roles) looks for these words. Case, plurals and spaces do not matter, and a "
            "word of five "
            "letters\nor more also counts as the beginning of a longer one. The first row that fits a name "
            "decides.\n\n| Words | Role | When |\n|---|---|---|\n";
    for (const Convention& row : conventions()) {
        page += fmt::format("| {} | `{}` | {} |\n", boost::replace_all_copy(std::string(row.words), ",", ", "),
                            infoOf(row.role).name, whenItHolds(row.sense));
    }
    return page;
}

std::string wordsToTranslate() {
    std::set<std::string> words;
    const auto add = [&](const auto&... texts) { (words.emplace(texts), ...); };
    for (const Kind& kind : kinds()) {
        add(kind.title, kind.group, kind.help);
        for (const Property& property : kind.properties) {
            add(property.title, property.help);
        }
        std::ranges::for_each(kind.variants, add, &KindVariant::title);
    }
    for (const TuningRow& row : tuningTable()) {
        add(row.group, row.property.title, row.property.help);
    }
    for (const Figure& figure : listed(measure({}))) {
        add(figure.title, figure.help);
    }
    std::ranges::for_each(presets(), add, &Preset::summary);
    std::ranges::for_each(roles, add, &RoleInfo::title);
    std::ranges::for_each(mapRoles(), add, &MapRoleInfo::title);
    std::ranges::for_each(formats(), add, &Format::title);
    words.erase("");
    std::string lines;
    for (const std::string& word : words) {
        lines += shown(word) + '\n';
    }
    return lines;
}

} // namespace

ExitStatus run(const Reference& command) {
    const std::map<std::string, std::string (*)()> pages{{"tuning", tuningReference},
                                                         {"kinds", kindsReference},
                                                         {"conventions", conventionsReference},
                                                         {"words", wordsToTranslate}};
    return deliver(pages.at(command.topic)(), command.output);
}

} // namespace leapwright::cli
