#include "core/formats/ldtk/ldtk_project.hpp"

#include "core/data/spelling.hpp"
#include "core/formats/io/paths.hpp"
#include "core/formats/ldtk/ldtk_layers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace leapwright {
namespace {

struct ListedLevel {
    std::string name;
    const Record* level = nullptr;
};

std::vector<ListedLevel> levelsIn(const Record& project) {
    std::vector<ListedLevel> levels;
    const auto addFrom = [&](const Record& world, const std::string& prefix) {
        for (const Value& level : world["levels"].list()) {
            levels.push_back({prefix + level.record()["identifier"].text(), &level.record()});
        }
    };
    addFrom(project, "");
    const List& worlds = project["worlds"].list();
    for (const Value& world : worlds) {
        addFrom(world.record(), worlds.size() > 1 ? world.record()["identifier"].text() + "/" : "");
    }
    return levels;
}

const ListedLevel* findLevel(std::span<const ListedLevel> levels, std::string_view name) {
    auto found = name.empty() ? levels.begin() : std::ranges::find(levels, name, &ListedLevel::name);
    if (found == levels.end()) {
        found = std::ranges::find(levels, name, [](const ListedLevel& listed) -> std::string_view {
            return (*listed.level)["identifier"].text();
        });
    }
    return found == levels.end() ? nullptr : &*found;
}

Result<Value> withItsLayers(Record level, const JsonText& text) {
    List layers;
    const auto keep = [&](Value layer) {
        layers.push_back(std::move(layer));
        return layers.size() < mostTiledLayers;
    };
    return text.forEachItem(level["layerInstances"], keep).transform([&] {
        if (bulkyListSize(level["layerInstances"])) {
            level.set("layerInstances", std::move(layers));
        }
        return Value(std::move(level));
    });
}

} // namespace

bool isBulkOfLdtk(std::span<const std::string> keys) {
    const auto inWorld = keys.subspan(keys.size() > 2 && keys[0] == "worlds" ? 2 : 0);
    return inWorld.size() == 3 && inWorld[0] == "levels" && inWorld[2] == "layerInstances";
}

bool isLdtk(const Record& root) {
    return root["defs"].isRecord() || root["layerInstances"].isList();
}

Result<LdtkLevel> readLdtkLevel(const Record& project, const JsonText& text, std::string_view name) {
    if (!project["defs"].isRecord()) {
        return failure(text.file(), "", "this is one level of an LDtk project; open the project's .ldtk file");
    }
    const std::vector<ListedLevel> levels = levelsIn(project);
    LdtkLevel read;
    read.levelNames.append_range(levels | std::views::transform(&ListedLevel::name));
    const ListedLevel* chosen = findLevel(levels, name);
    if (chosen == nullptr) {
        const std::vector<std::string_view> names(read.levelNames.begin(), read.levelNames.end());
        return failure(text.file(), "",
                       names.empty() ? "the project has no levels"
                                     : fmt::format("the project has no level \"{}\"; did you mean \"{}\"?", name,
                                                   nearestWord(name, names)));
    }

    const std::string& external = (*chosen->level)["externalRelPath"].text();
    const bool isExternal = !external.empty() && !bulkyListSize((*chosen->level)["layerInstances"]);
    const auto file = isExternal ? resolveReference(external, text.file()) : text.file();
    return (isExternal ? readJsonFile(file) : withItsLayers(*chosen->level, text))
        .and_then([&](const Value& level) { return tiledMapOfLdtk(level.record(), project, file, read.warnings); })
        .transform([&](TiledDocument map) {
            read.map = std::move(map);
            return std::move(read);
        });
}

} // namespace leapwright
