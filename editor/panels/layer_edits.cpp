#include "editor/panels/layer_edits.hpp"

#include "core/edit/objects.hpp"

#include <algorithm>

namespace leapwright {

std::vector<ObjectId> objectsOn(const Level& level, LayerId layer) {
    std::vector<ObjectId> ids;
    level.objects.forEach([&](const Object& object) {
        if (object.layer == layer) {
            ids.push_back(object.id);
        }
    });
    return ids;
}

std::optional<LayerId> insertLayer(Level& level, Layer layer, LayerId over) {
    layer.id = 0;
    while (level.findLayer(layer.id) != nullptr) {
        ++layer.id;
    }
    if (layer.id > highestLayerId) {
        return std::nullopt;
    }
    const std::string stem = layer.name;
    for (int number = 2; std::ranges::contains(level.layers, layer.name, &Layer::name); ++number) {
        layer.name = stem + " " + std::to_string(number);
    }
    const auto below = std::ranges::find(level.layers, over, &Layer::id);
    return level.layers.insert(below == level.layers.end() ? below : below + 1, std::move(layer))->id;
}

bool canRemoveLayer(const Level& level, LayerId layer) {
    return std::ranges::any_of(
        level.layers, [layer](const Layer& other) { return other.id != layer && other.type == LayerType::Objects; });
}

void removeLayer(Level& level, LayerId layer) {
    if (canRemoveLayer(level, layer)) {
        removeObjects(level, objectsOn(level, layer));
        std::erase_if(level.layers, [layer](const Layer& other) { return other.id == layer; });
    }
}

void moveLayer(Level& level, LayerId layer, int by) {
    const auto from = std::ranges::find(level.layers, layer, &Layer::id);
    const auto to = std::clamp<std::ptrdiff_t>(from - level.layers.begin() + by, 0, std::ssize(level.layers) - 1);
    Layer moved = std::move(*from);
    level.layers.erase(from);
    level.layers.insert(level.layers.begin() + to, std::move(moved));
}

} // namespace leapwright
