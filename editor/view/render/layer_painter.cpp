#include "editor/view/render/layer_painter.hpp"

#include "editor/view/looks/palette.hpp"
#include "editor/view/render/object_painter.hpp"
#include "editor/view/render/tile_painter.hpp"

#include <algorithm>

namespace leapwright::render {
namespace {

constexpr Vec2 missingImageSize{128, 128};

/// Whether an object is too small on the screen for its look to be worth drawing.
bool isSpeck(const Entry& entry, double scale) {
    const auto [narrow, wide] = std::minmax(entry.extent.width, entry.extent.height);
    return wide * scale < 4 || (entry.boxy && scale < 0.3 && narrow * scale < 7);
}

void paintSpeck(Easel& easel, const Entry& entry) {
    const Box& box = entry.extent;
    if (entry.ground != Body::Solid) {
        easel.fill(box, entry.colour);
        return;
    }
    if (box.height * easel.scale() > 1) {
        easel.fill(box, entry.colour);
    }
    easel.fill({box.x, box.y, box.width, std::min(box.height, 10.0)}, palette::grass);
}

/// The soil in and around what is being drawn, gathered when it is first asked for.
class Surroundings {
public:
    Surroundings(Scene& scene, const Layer& layer, const Easel& easel)
        : scene_(scene), layer_(layer), area_(easel.visible().grown(2 * artMargin)), scale_(easel.scale()) {}

    std::span<const Ground> grounds() {
        if (grounds_.empty()) {
            const Box& bounds = scene_.level().bounds;
            for (const Box& rim :
                 {Box{bounds.x - 1, bounds.y, 1, bounds.height}, Box{bounds.right(), bounds.y, 1, bounds.height},
                  Box{bounds.x, bounds.bottom(), bounds.width, 1}}) {
                grounds_.push_back({rim, Body::Solid, false});
            }
            for (const Layer& other : scene_.level().layers) {
                if (other.id == layer_.id ||
                    (other.visible && other.parallax == layer_.parallax && other.role != Role::Decoration)) {
                    gather(other);
                }
            }
        }
        return grounds_;
    }

private:
    void gather(const Layer& layer) {
        // Soil of another tint lies behind or in front, and does not join.
        const bool joins = tintOf(layer) == tintOf(layer_);
        if (joins && layer.type == LayerType::Tiles && !hasTinyCells(scene_, layer, scale_)) {
            addGroundsOfTiles(scene_, layer, area_, grounds_);
        }
        for (const Motion motion : {Motion::Still, Motion::Lively}) {
            scene_.objects().forEach(layer.id, motion, area_, [&](const Entry& entry) {
                if (((joins && entry.ground != Body::None) || entry.smothers) && !isSpeck(entry, scale_)) {
                    grounds_.push_back({entry.extent, entry.smothers ? Body::Solid : entry.ground, !entry.smothers});
                }
            });
        }
    }

    Scene& scene_;
    const Layer& layer_;
    Box area_;
    double scale_;
    std::vector<Ground> grounds_;
};

Dependence paintObjects(Easel& easel, Scene& scene, const Layer& layer, const Conditions& conditions,
                        Surroundings& surroundings) {
    Dependence dependence;
    std::vector<Entry> entries;
    const Box area = easel.visible().grown(scene.margin() + 1 / easel.scale());
    for (const Motion motion : motions) {
        if (motion > conditions.keptUpTo) {
            break;
        }
        scene.objects().forEach(layer.id, motion, area, [&](const Entry& entry) {
            dependence.onProgress = dependence.onProgress || motion != Motion::Still;
            if (!isSpeck(entry, easel.scale())) {
                dependence.onClock = dependence.onClock || motion == Motion::Clocked;
                entries.push_back(entry);
            } else if ((conditions.editing || !entry.editorOnly) &&
                       (motion != Motion::Lively || conditions.moment.markOf(entry.id) == nullptr)) {
                paintSpeck(easel, entry);
            }
        });
    }
    std::ranges::sort(entries, std::less());
    for (const Entry& entry : entries) {
        paintObject(easel, scene, *scene.level().objects.find(entry.id), conditions,
                    entry.motion == Motion::Still ? surroundings.grounds() : std::span<const Ground>());
    }
    return dependence;
}

void paintImageLayer(ImageTarget& target, Scene& scene, const Layer& layer, const Projection& projection) {
    Easel easel(target, scene.art, projection);
    const QImage& image = scene.images.image(layer.image);
    if (image.isNull()) {
        const Vec2 size = layer.image.size == Vec2{} ? missingImageSize : layer.image.size;
        if (!layer.image.empty()) {
            easel.sprite("missing", {layer.offset.x, layer.offset.y, size.x, size.y}, {.opacity = 0.5});
        }
        return;
    }
    const Box box = boxOf(image.size()).moved(layer.offset);
    if (!layer.repeatX && !layer.repeatY) {
        easel.picture(image, box);
        return;
    }
    const Box first = projection(box);
    const Box all = target.area();
    const Box filled{layer.repeatX ? all.x : first.x, layer.repeatY ? all.y : first.y,
                     layer.repeatX ? all.width : first.width, layer.repeatY ? all.height : first.height};
    if (filled.overlaps(all)) {
        target.repeat(scene.art.reduced(image, image.size() * std::min(projection.scale, 1.0)), first, onPixels(filled),
                      projection.scale < 1);
    }
}

Dependence paintLayer(ImageTarget& target, Scene& scene, const Layer& layer, const Projection& projection,
                      const Conditions& conditions) {
    Easel easel(target, scene.art, projection);
    Surroundings surroundings(scene, layer, easel);
    if (layer.type == LayerType::Objects) {
        return paintObjects(easel, scene, layer, conditions, surroundings);
    }
    if (layer.type == LayerType::Image) {
        paintImageLayer(target, scene, layer, projection);
    } else if (!hasTinyCells(scene, layer, projection.scale)) {
        return paintTiles(easel, scene, layer, conditions, [&] { return surroundings.grounds(); });
    } else if (!layer.tiles.empty()) {
        sampleTiles(target, scene, layer, projection);
    }
    return {};
}

/// A layer is faded and tinted as a whole, or the parts of its looks would show through each other.
void blendTinted(ImageTarget& target, const QImage& sheet, QRgb tint) {
    const QRgb factor = qPremultiply(tint);
    std::vector<QRgb> line(sheet.width());
    for (int y = 0; y < sheet.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(sheet.constScanLine(y));
        std::transform(row, row + sheet.width(), line.begin(),
                       [factor](QRgb pixel) { return multiplied(pixel, factor); });
        target.blend(0, y, line);
    }
}

} // namespace

QRgb tintOf(const Layer& layer) {
    return faded(layer.tint.empty() ? noTint : colourFrom(layer.tint, noTint), layer.opacity);
}

Dependence paintLayers(ImageTarget& target, Scene& scene, std::span<const Layer> layers, const Projection& projection,
                       const Conditions& conditions) {
    Dependence all;
    for (const Layer& layer : layers) {
        const QRgb tint = tintOf(layer);
        if (!layer.visible || qAlpha(tint) == 0) {
            continue;
        }
        Dependence dependence;
        if (tint == noTint) {
            dependence = paintLayer(target, scene, layer, projection, conditions);
        } else {
            QImage sheet = transparentImage(target.size());
            ImageTarget apart(sheet);
            dependence = paintLayer(apart, scene, layer, projection, conditions);
            if (apart.touched()) {
                blendTinted(target, sheet, tint);
            }
        }
        all = {all.onClock || dependence.onClock, all.onProgress || dependence.onProgress};
    }
    return all;
}

} // namespace leapwright::render
