#pragma once

#include "editor/view/render/batch.hpp"
#include "editor/view/render/image_target.hpp"
#include "editor/view/render/scene.hpp"

#include <QDeadlineTimer>

namespace leapwright::render {

/// Keeps a picture as squares on the graphics card, so that a frame costs the same whatever is in it.
///
/// After a change of zoom, the old squares are stretched while those for the new zoom are painted a few to a frame.
class ChunkCache {
public:
    using Paint = std::function<Dependence(ImageTarget&, const Projection&)>;

    /// `progress` is where a run has changed things; it and the clock touch only the squares that depend on them.
    void forget(const Damage& edits, const Damage& progress, bool clockMoved);
    /// Returns false if it drew stretched squares, for want of time.
    bool draw(Batch& batch, const Projection& projection, const Paint& paint, const QDeadlineTimer& deadline);

private:
    static constexpr int blocksAcross = 8;

    enum class Cover : std::uint8_t { None, Some, All };
    using Covers = std::array<std::array<Cover, blocksAcross>, blocksAcross>;
    struct Part {
        Box box;
        bool opaque = false;
    };
    struct Chunk {
        /// Null if there is nothing to see.
        std::unique_ptr<Texture> texture;
        Covers covers{};
        /// All that is not transparent.
        std::vector<Part> parts;
        Dependence dependence;
        /// The whole blocks that edits have touched since it was painted.
        std::optional<Box> stale;
    };
    struct Sheet {
        double scale = 0;
        std::map<Cell, Chunk> chunks;
    };

    static Cover coverOfBlock(const QImage& image, int left, int top);
    static std::vector<Part> partsOf(const Covers& covers);
    void paintChunk(Batch& batch, Sheet& sheet, Cell place, const Paint& paint);
    /// Paints missing and stale squares until the deadline, and says whether none is left then.
    bool complete(Batch& batch, Sheet& sheet, const Box& area, const Paint& paint, const QDeadlineTimer& deadline);
    void catchUpWithZoom(Batch& batch, const Projection& projection, const Paint& paint,
                         const QDeadlineTimer& deadline);

    Sheet shown_;
    Sheet next_;
    Box lastArea_;
    QImage scratch_;
};

} // namespace leapwright::render
