#include "editor/view/render/image_store.hpp"

#include "editor/view/pictures.hpp"
#include "editor/view/view_camera.hpp"

#include <QFileInfo>
#include <QTransform>

namespace leapwright::render {
namespace {

QImage withFlips(const QImage& image, Tile tile) {
    const double x = tile.has(Tile::flipX) ? -1 : 1;
    const double y = tile.has(Tile::flipY) ? -1 : 1;
    return image.transformed(tile.has(Tile::flipDiagonal) ? QTransform(0, y, x, 0, 0, 0) : QTransform::fromScale(x, y));
}

/// A tile that Tiled animates shows its first frame, as it does there at rest.
int shownIndexOf(const Tileset& tileset, int index) {
    for (const Value& listed : tileset.extra["tiled"].record()["tiles"].list()) {
        const List& frames = listed.record()["animation"].list();
        if (!frames.empty() && listed.record()["id"].number() == index) {
            return static_cast<int>(std::clamp(frames.front().record()["tileid"].number(), 0.0, 1e9));
        }
    }
    return index;
}

} // namespace

ImageStore::Stamp ImageStore::stampOf(const std::filesystem::path& path) {
    const QFileInfo info(path);
    return {info.lastModified(), info.size()};
}

ImageStore::Entry& ImageStore::entryOf(const ImageFile& file) {
    const auto [entry, isNew] = files_.try_emplace({file.path, file.colourKey});
    if (isNew && !file.empty()) {
        entry->second.stamp = stampOf(file.path);
        entry->second.image = loadImage(file);
        readings_.push_back({QFileInfo(file.path).filePath(), !entry->second.image.isNull()});
    }
    return entry->second;
}

const QImage& ImageStore::image(const ImageFile& file) {
    return entryOf(file).image;
}

const QImage& ImageStore::fitted(const ImageFile& file, QSize size) {
    Entry& entry = entryOf(file);
    if (entry.fitted.size() == size) {
        return entry.fitted;
    }
    const bool enlarges = size.height() > entry.image.height();
    entry.fitted = file.path.extension() == ".svg"
                       ? loadImage(file, size)
                       : entry.image.scaled(size, Qt::IgnoreAspectRatio,
                                            enlarges ? Qt::FastTransformation : Qt::SmoothTransformation);
    const std::span pixels(reinterpret_cast<const QRgb*>(entry.fitted.constBits()),
                           entry.fitted.sizeInBytes() / sizeof(QRgb));
    if (std::ranges::all_of(pixels, [](QRgb pixel) { return qAlpha(pixel) == 255; })) {
        entry.fitted.reinterpretAsFormat(QImage::Format_RGB32);
    }
    return entry.fitted;
}

QImage ImageStore::frame(const ImageFile& strip, int index, int count) {
    Entry& entry = entryOf(strip);
    QImage& frame = entry.frames[{index, count}];
    if (frame.isNull()) {
        const int width = std::max(entry.image.width() / count, 1);
        frame = entry.image.copy(index * width, 0, width, entry.image.height());
    }
    return frame;
}

QImage ImageStore::tile(const Level& level, Tile tile) {
    if (const auto found = tiles_.find(tile.bits); found != tiles_.end()) {
        return found->second;
    }
    QImage picture;
    if (const auto [tileset, named] = level.sourceOf(tile); tileset != nullptr && !tileset->builtIn) {
        const int index = shownIndexOf(*tileset, named);
        const TileInfo* info = tileset->find(index);
        const bool hasOwn = info != nullptr && !info->image.empty();
        const QImage& sheet = image(hasOwn ? info->image : tileset->image);
        if (hasOwn && !info->region) {
            picture = sheet;
        } else {
            const QRectF source = toRect(tileset->sourceOf(index));
            picture = QRectF(sheet.rect()).contains(source) ? sheet.copy(source.toRect()) : QImage();
        }
    }
    return tiles_[tile.bits] = picture.isNull() ? picture : withFlips(picture, tile);
}

bool ImageStore::forgetChanged() {
    const bool changed = std::erase_if(files_, [](const auto& entry) {
                             return !entry.first.first.empty() && entry.second.stamp != stampOf(entry.first.first);
                         }) > 0;
    if (changed) {
        forgetTiles();
    }
    return changed;
}

} // namespace leapwright::render
