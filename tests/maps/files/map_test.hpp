#pragma once

#include "core/formats/formats.hpp"
#include "core/formats/import/map_import.hpp"
#include "core/level/tile_shapes.hpp"
#include "tests/formats/shell.hpp"

#include <gmock/gmock.h>

namespace leapwright::test {

using testing::HasSubstr;
using testing::Not;

/// Throws, which fails the test with the message.
template <class Type>
Type must(Result<Type> result) {
    if (!result) {
        throw std::runtime_error(result.error().message());
    }
    if constexpr (!std::is_void_v<Type>) {
        return std::move(*result);
    }
}

/// A copy of the fixtures to work in.
class MapTest : public testing::Test {
protected:
    MapTest() {
        std::filesystem::copy(sourceFolder() / "tests/maps/fixtures", folder.path(),
                              std::filesystem::copy_options::recursive);
    }

    std::filesystem::path write(const std::string& name, std::string_view text) const {
        must(writeFile(folder / name, text));
        return folder / name;
    }
    std::string read(const std::string& name) const { return must(readFile(folder / name)); }
    Level open(const std::string& name, const LoadOptions& options = {}) const {
        return must(loadLevel(folder / name, options)).level;
    }
    std::vector<std::string> save(const Level& level, const std::string& name) const {
        return must(exportLevel(level, folder / name)).losses;
    }
    Level through(const Level& level, const std::string& name) const {
        save(level, name);
        return open(name);
    }

    /// A map of 4 by 3 cells of 16 pixels, with the fixtures' tiles from gid 1.
    static std::string tmx(std::string_view body,
                           std::string_view tileset = R"(<tileset firstgid="1" source="parts/tiles.tsx"/>)") {
        return fmt::format(
            R"(<map orientation="orthogonal" width="4" height="3" tilewidth="16" tileheight="16">{}{}</map>)", tileset,
            body);
    }
    static std::string csvLayer(std::string_view name, std::string_view tiles = "0,0,0,0,0,0,0,0,2,2,2,2") {
        return fmt::format(R"(<layer name="{}"><data encoding="csv">{}</data></layer>)", name, tiles);
    }
    ImportedMap importText(std::string_view text, const LoadOptions& options = {}) const {
        return must(importMap(write("made.tmx", text), options));
    }
    std::string refusalOf(std::string_view text, const LoadOptions& options = {}) const {
        const auto result = importMap(write("bad.tmx", text), options);
        return result ? "accepted" : result.error().message();
    }

    ScratchFolder folder;
};

inline const Layer& layerNamed(const Level& level, std::string_view name) {
    return level.layers.at(std::ranges::find(level.layers, name, &Layer::name) - level.layers.begin());
}

inline Object objectOf(const Level& level, ObjectId id) {
    const Object* object = level.objects.find(id);
    return object != nullptr ? *object : Object{.kind = "absent"};
}

inline Object firstOfKind(const Level& level, std::string_view kind) {
    const auto objects = level.objects.inOrder();
    const auto found = std::ranges::find(objects, kind, &Object::kind);
    return found != objects.end() ? **found : Object{.kind = "absent"};
}

inline Role roleAt(const Level& level, std::string_view layerName, Cell cell) {
    const Layer& layer = layerNamed(level, layerName);
    return roleOf(layer, level.sourceOf(layer.tiles.at(cell)));
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

} // namespace leapwright::test
