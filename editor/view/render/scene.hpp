#pragma once

#include "editor/view/render/image_store.hpp"
#include "editor/view/render/object_index.hpp"

#include <future>

namespace leapwright::render {

/// A level with all that is kept in order to draw it. It needs no OpenGL.
class Scene {
public:
    /// Takes effect at the next catchUp.
    void setLevel(Level level);
    const Level& level() const { return latest_ ? *latest_ : level_; }
    Damage catchUp();
    /// Where two states of a run look different. Either may be null.
    Damage damageBetween(const Progress* before, const Progress* after) const;
    /// Forgets pictures whose files have changed, and says whether there were any.
    bool reloadImages();

    const ObjectIndex& objects() const { return objects_; }
    /// How far an object's art can reach beyond its extent.
    double margin() const;
    /// How far a tile of the layer can reach beyond its cell.
    double overhangOf(const Layer& layer) const;

    Art art;
    ImageStore images;
    /// Tiles reduced to a few pixels, by the key that tile_sampler.cpp gives them.
    boost::unordered_flat_map<std::uint64_t, std::vector<QRgb>> swatches;

private:
    struct Indexed {
        Level level;
        ObjectIndex objects;
        Damage damage;
    };

    Damage catchUpWithObjects();
    void noteTileChanges(const Level& level, Damage& damage) const;
    void measureTiles();

    Level level_;
    std::optional<Level> latest_;
    ObjectIndex objects_;
    std::future<Indexed> headStart_;
    Vec2 largestTile_;
    double largestTileOffset_ = 0;
};

/// When and for whom a picture is drawn.
struct Conditions {
    Moment moment;
    bool editing = true;
    /// Objects that move more than this are left out of kept pictures, to be drawn in each frame.
    Motion keptUpTo = Motion::Clocked;
    /// The hero at the start, though not editing.
    bool withStart = false;
};

/// What a kept picture would change with.
struct Dependence {
    bool onClock = false;
    bool onProgress = false;
};

} // namespace leapwright::render
