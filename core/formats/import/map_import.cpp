#include "core/formats/import/map_import.hpp"

#include "core/formats/formats.hpp"
#include "core/formats/io/paths.hpp"
#include "core/formats/ldtk/ldtk_project.hpp"
#include "core/formats/tiled/syntax/json_syntax.hpp"
#include "core/formats/tiled/tiled_import.hpp"

#include <fmt/format.h>

namespace leapwright {
namespace {

Result<ImportedMap> importTiled(TiledDocument map, const std::filesystem::path& file, const LoadOptions& options) {
    const std::string& type = map.keys["type"].text();
    if (type == "tileset" || type == "template") {
        return failure(file, "", fmt::format("this is a Tiled {}; open a map that uses it", type));
    }
    if (type != "map") {
        return failure(file, "", "this is not a Leapwright level, a Tiled map or an LDtk project");
    }
    return levelOfTiledMap(std::move(map), file, options);
}

Result<ImportedMap> importLdtk(const Record& root, const JsonText& text, const LoadOptions& options) {
    auto ldtk = readLdtkLevel(root, text, options.levelName);
    if (!ldtk) {
        return std::unexpected(ldtk.error());
    }
    return levelOfTiledMap(std::move(ldtk->map), text.file(), options).transform([&](ImportedMap imported) {
        imported.loaded.levelNames = std::move(ldtk->levelNames);
        imported.loaded.warnings.insert(imported.loaded.warnings.end(), ldtk->warnings.begin(), ldtk->warnings.end());
        return imported;
    });
}

} // namespace

bool isMapFile(const std::filesystem::path& file) {
    const Format* format = findFormat(file);
    return format != nullptr && format->read == readMapFile && !(hasSuffix(file, ".json") && beginsAsLevel(file));
}

Result<ImportedMap> importMapBytes(std::string bytes, const std::filesystem::path& file, const LoadOptions& options) {
    const auto asTiled = [&](TiledDocument map) { return importTiled(std::move(map), file, options); };
    if (looksLikeXml(bytes)) {
        return parseTiledDocument(std::move(bytes), file).and_then(asTiled);
    }
    JsonText text(std::move(bytes), file);
    const auto isBulk = [](std::span<const std::string> keys) { return isBulkOfTiledJson(keys) || isBulkOfLdtk(keys); };
    return text.outline(isBulk).and_then([&](Value root) {
        return isLdtk(root.record()) ? importLdtk(root.record(), text, options)
                                     : tiledDocumentOfJson(std::move(root), std::move(text)).and_then(asTiled);
    });
}

Result<ImportedMap> importMap(const std::filesystem::path& file, const LoadOptions& options) {
    return readFile(file).and_then([&](std::string bytes) { return importMapBytes(std::move(bytes), file, options); });
}

Result<LoadedLevel> readMapFile(const std::filesystem::path& file, const LoadOptions& options) {
    return importMap(file, options).transform([](ImportedMap imported) { return std::move(imported.loaded); });
}

} // namespace leapwright
