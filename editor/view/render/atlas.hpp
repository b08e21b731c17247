#pragma once

#include "core/geometry/box.hpp"
#include "editor/view/render/texture.hpp"

#include <boost/unordered/unordered_flat_map.hpp>

#include <functional>
#include <memory>

namespace leapwright::render {

/// Keeps images on the graphics card. Small ones share one texture, so that they can be drawn in one call.
class Atlas {
public:
    struct Place {
        const Texture* texture = nullptr;
        /// The whole image, as shares of the texture's size.
        Box box;
    };

    /// `beforeOverwriting` must draw whatever still waits to use the shared texture.
    Atlas(QOpenGLExtraFunctions& gl, std::function<void()> beforeOverwriting);

    Place placeOf(const QImage& image);
    /// A white spot in the shared texture, for plain colours amid images.
    Place white() const;
    /// Lets go of large images that are no longer drawn.
    void endFrame();

private:
    struct Large {
        std::unique_ptr<Texture> texture;
        int idleFrames = 0;
    };

    Place placeOfLarge(const QImage& image);
    void empty();

    QOpenGLExtraFunctions& gl_;
    std::function<void()> beforeOverwriting_;
    Texture shared_;
    boost::unordered_flat_map<qint64, Box> small_;
    boost::unordered_flat_map<qint64, Large> large_;
    QPoint next_;
    int shelfHeight_ = 0;
};

} // namespace leapwright::render
