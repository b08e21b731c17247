#include "core/formats/ldtk/ldtk_numbers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace leapwright {
namespace {

using namespace std::string_view_literals;

constexpr std::array ldtkPairKeys{"px"sv, "src"sv, "__pivot"sv};
constexpr std::array ldtkNumberKeys{
    "f"sv, "a"sv, "width"sv, "height"sv, "__gridSize"sv, "__opacity"sv, "__pxTotalOffsetX"sv, "__pxTotalOffsetY"sv};

std::optional<std::string> faultInOwnNumbers(const Record& part) {
    for (const auto& [name, value] : part) {
        if (std::ranges::contains(ldtkPairKeys, name)) {
            if (value.list().size() != 2 || !std::ranges::all_of(value.list(), &Value::isNumber)) {
                return fmt::format("\"{}\" must be two numbers, such as [16, 32]", name);
            }
        } else if (!value.isNumber() && std::ranges::contains(ldtkNumberKeys, name)) {
            return fmt::format("\"{}\" must be a number", name);
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<std::string> faultInLdtkNumbers(const Record& layer) {
    for (const auto& [key, noun] :
         {std::pair("entityInstances", "entity"), {"gridTiles", "tile"}, {"autoLayerTiles", "tile"}}) {
        const List& parts = layer[key].list();
        for (std::size_t i = 0; i < parts.size(); ++i) {
            const Record& part = parts[i].record();
            if (const auto cause = part.find("px") == nullptr ? "\"px\" is missing" : faultInOwnNumbers(part)) {
                return fmt::format("{} {}: {}", noun, i + 1, *cause);
            }
        }
    }
    return faultInOwnNumbers(layer);
}

} // namespace leapwright
