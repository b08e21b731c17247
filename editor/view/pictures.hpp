#pragma once

#include "core/elements/progress.hpp"
#include "core/level/level.hpp"

#include <QIcon>
#include <QImage>

// Pictures made with no window and no OpenGL.

namespace leapwright {

namespace render {
class Scene;
}

struct PictureOptions {
    /// Sky and hills, or the level's own background; without it the picture is transparent there.
    bool backdrop = true;
    /// The hero at the start.
    bool start = true;
    Moment moment;
};

/// Draws one level again and again, as a minimap does, at a cost that follows the size of each change.
/// It may live in any one thread.
class LevelPainter {
public:
    LevelPainter();
    ~LevelPainter();

    void setLevel(Level level);
    /// Shows all of `area` in the middle of an image of `size`. The image is null if there is no memory for it.
    QImage render(const Box& area, QSize size, const PictureOptions& options = {});
    /// One tile of the level's tilesets with its flips, on transparency.
    QImage renderTile(Tile tile, QSize size);

private:
    std::unique_ptr<render::Scene> scene_;
};

QImage renderLevel(const Level& level, const Box& area, QSize size, const PictureOptions& options = {});
/// What the player first sees, at the shape of `size`.
QImage renderThumbnail(const Level& level, QSize size);

/// Crisp at any size. `fields` are those of a variant.
QIcon iconOfKind(std::string_view kind, const Record& fields = {});
QIcon iconOfKind(const UserKind& kind);
/// The built-in terrain's tile.
QIcon iconOfRole(Role role);

/// The picture in the file with its colour key applied, by default at its own size; null if it cannot be read.
QImage loadImage(const ImageFile& file, QSize size = {});

} // namespace leapwright
