#include "core/formats/tiled/syntax/document.hpp"

#include "core/formats/tiled/syntax/json_syntax.hpp"
#include "core/formats/tiled/syntax/xml_syntax.hpp"

#include <fmt/format.h>

#include <cmath>

namespace leapwright {

bool looksLikeXml(std::string_view bytes) {
    const std::size_t first = bytes.find_first_of("<{[");
    return first != std::string_view::npos && bytes[first] == '<';
}

Result<TiledDocument> parseTiledDocument(std::string bytes, const std::filesystem::path& file) {
    if (looksLikeXml(bytes)) {
        return parseTiledXml(std::move(bytes), file);
    }
    JsonText text(std::move(bytes), file);
    return text.outline(isBulkOfTiledJson).and_then([&](Value root) {
        return tiledDocumentOfJson(std::move(root), std::move(text));
    });
}

TiledObjects objectsFrom(std::size_t count, std::function<Record(std::size_t index)> keysAt) {
    return {count, [count, keysAt = std::move(keysAt)](const TiledObjects::Take& take) {
                Result<> taken;
                for (std::size_t index = 0; index < count && taken; ++index) {
                    taken = take(keysAt(index));
                }
                return taken;
            }};
}

TiledObjects objectsFrom(List objects) {
    const auto shared = std::make_shared<const List>(std::move(objects));
    return objectsFrom(shared->size(), [shared](std::size_t index) { return (*shared)[index].record(); });
}

std::string tooManyLayersMessage() {
    return fmt::format("the map has more than {} layers", mostTiledLayers);
}

Record extentOfLayer(const Record& layer, const Record& map) {
    return {{"x", layer["x"].number()},
            {"y", layer["y"].number()},
            {"width", layer["width"].number(map["width"].number())},
            {"height", layer["height"].number(map["height"].number())}};
}

std::string placeOfLayer(const Record& keys) {
    return fmt::format("layer \"{}\"", keys["name"].text());
}

std::optional<std::int64_t> wholeNumberIn(const Value& value, std::int64_t least, std::int64_t most) {
    const double number = value.number(0.5);
    if (number != std::floor(number) || number < static_cast<double>(least) || number > static_cast<double>(most)) {
        return std::nullopt;
    }
    return static_cast<std::int64_t>(number);
}

} // namespace leapwright
