#include "core/formats/missing_images.hpp"

#include "core/formats/io/paths.hpp"
#include "core/formats/io/text.hpp"

#include <fmt/format.h>

namespace leapwright {

void warnOfMissingImages(LoadedLevel& loaded) {
    const Level& level = loaded.level;
    std::set<std::filesystem::path> images{level.art.background.path, level.art.hero.path};
    for (const Layer& layer : level.layers) {
        images.insert(layer.image.path);
    }
    for (const UserKind& kind : level.userKinds) {
        images.insert(kind.image.path);
    }
    for (const auto& set : level.tilesets) {
        images.insert(set->image.path);
        for (const auto& [index, tile] : set->tiles) {
            images.insert(tile.image.path);
        }
    }
    std::vector<std::string> missing;
    for (const auto& image : images) {
        if (std::error_code error; !image.empty() && !std::filesystem::exists(image, error)) {
            missing.push_back(utf8Of(image));
        }
    }
    if (missing.size() == 1) {
        loaded.warnings.push_back(fmt::format("the image {} is missing", missing.front()));
    } else if (!missing.empty()) {
        loaded.warnings.push_back(fmt::format("{} images are missing: {}", missing.size(), firstFewOf(missing)));
    }
}

} // namespace leapwright
