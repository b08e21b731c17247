#include "core/formats/tiled/picture_files.hpp"

#include "core/formats/io/paths.hpp"
#include "core/formats/io/pictures.hpp"
#include "core/formats/tiled/kept.hpp"

namespace leapwright {

ImageFile imageIn(const Record& keys, const std::filesystem::path& map) {
    if (keys["image"].text().empty()) {
        return {};
    }
    return {resolveReference(keys["image"].text(), map), pairOf(keys, "imagewidth", "imageheight"),
            colourOf(keys["transparentcolor"])};
}

void setImage(Record& keys, const ImageFile& image, const std::filesystem::path& map) {
    setUnless(keys, "image", image.empty() ? "" : referenceTo(image.path, map), "");
    setUnless(keys, "imagewidth", std::round(image.size.x), 0);
    setUnless(keys, "imageheight", std::round(image.size.y), 0);
    setUnless(keys, "transparentcolor", image.colourKey, "");
}

Record withPictureSize(Record keys, const std::filesystem::path& map) {
    if (keys["image"].text().empty() || (keys["imagewidth"].number() > 0 && keys["imageheight"].number() > 0)) {
        return keys;
    }
    if (const auto size = sizeOfPicture(resolveReference(keys["image"].text(), map))) {
        keys.set("imagewidth", size->x);
        keys.set("imageheight", size->y);
    }
    return keys;
}

} // namespace leapwright
