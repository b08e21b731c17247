#pragma once

#include "core/level/level.hpp"

#include <QDateTime>
#include <QImage>

#include <boost/unordered/unordered_flat_map.hpp>

#include <map>

namespace leapwright::render {

/// The designer's own pictures, each read once.
class ImageStore {
public:
    struct Reading {
        QString path;
        bool readable = false;
    };

    /// Null if there is none or it cannot be read.
    const QImage& image(const ImageFile& file);
    /// At another size, which is kept until the next is asked for: a drawing anew, and pixel art with sharp edges.
    /// It has no alpha channel if it is opaque.
    const QImage& fitted(const ImageFile& file, QSize size);
    /// The tile with its flips; null if it has no picture.
    QImage tile(const Level& level, Tile tile);
    /// One of `count` frames that stand side by side.
    QImage frame(const ImageFile& strip, int index, int count);

    /// Tile numbers mean something else now.
    void forgetTiles() { tiles_.clear(); }
    /// Forgets the files that changed on disk since they were read, and says whether there were any.
    bool forgetChanged();
    /// The files read since the last call.
    std::vector<Reading> takeReadings() { return std::exchange(readings_, {}); }

private:
    using Stamp = std::pair<QDateTime, qint64>;
    struct Entry {
        QImage image;
        QImage fitted;
        Stamp stamp;
        std::map<std::pair<int, int>, QImage> frames;
    };

    Entry& entryOf(const ImageFile& file);
    static Stamp stampOf(const std::filesystem::path& path);

    std::map<std::pair<std::filesystem::path, std::string>, Entry> files_;
    boost::unordered_flat_map<std::uint32_t, QImage> tiles_;
    std::vector<Reading> readings_;
};

} // namespace leapwright::render
