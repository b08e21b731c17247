#include "core/formats/image_warnings.hpp"

#include "core/formats/io/paths.hpp"
#include "core/formats/io/pictures.hpp"
#include "core/formats/io/text.hpp"

#include <fmt/format.h>

namespace leapwright {

namespace {

/// With the size that the level states for each.
std::map<std::filesystem::path, Vec2> imagesOf(const Level& level) {
    std::map<std::filesystem::path, Vec2> images;
    const auto add = [&](const ImageFile& image) {
        if (!image.empty()) {
            images[image.path] = image.size;
        }
    };
    add(level.art.background);
    add(level.art.hero);
    for (const Layer& layer : level.layers) {
        add(layer.image);
    }
    for (const UserKind& kind : level.userKinds) {
        add(kind.image);
    }
    for (const auto& set : level.tilesets) {
        add(set->image);
        for (const auto& [index, tile] : set->tiles) {
            add(tile.image);
        }
    }
    return images;
}

bool isPastLimits(Vec2 size) {
    return std::max(size.x, size.y) > limits::imageSide || size.x * size.y > limits::imagePixels;
}

} // namespace

void warnOfImages(LoadedLevel& loaded) {
    std::vector<std::string> missing;
    std::vector<std::string> tooLarge;
    std::vector<std::string> aseprite;
    for (const auto& [file, statedSize] : imagesOf(loaded.level)) {
        if (std::error_code error; !std::filesystem::exists(file, error)) {
            missing.push_back(utf8Of(file));
        } else if (hasSuffix(file, ".aseprite") || hasSuffix(file, ".ase")) {
            aseprite.push_back(utf8Of(file));
        } else if (isPastLimits(sizeOfPicture(file).value_or(statedSize))) {
            tooLarge.push_back(utf8Of(file));
        }
    }
    if (missing.size() == 1) {
        loaded.warnings.push_back(fmt::format("the image {} is missing", missing.front()));
    } else if (!missing.empty()) {
        loaded.warnings.push_back(fmt::format("{} images are missing: {}", missing.size(), firstFewOf(missing)));
    }
    if (!tooLarge.empty()) {
        loaded.warnings.push_back(
            fmt::format("an image past the limit of {} pixels a side or {} in all is not drawn: {}", limits::imageSide,
                        limits::imagePixels, firstFewOf(tooLarge)));
    }
    if (!aseprite.empty()) {
        loaded.warnings.push_back(
            fmt::format("Aseprite files are not drawn; use a PNG in place of {}", firstFewOf(aseprite)));
    }
}

} // namespace leapwright
