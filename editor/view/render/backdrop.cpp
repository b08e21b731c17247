#include "editor/view/render/backdrop.hpp"

#include "editor/view/looks/palette.hpp"

namespace leapwright::render {
namespace {

/// The backdrop is composed for a view of this height.
constexpr double composedHeight = 360;
constexpr double widestFitted = 8192;

struct HillRange {
    QRgb colour;
    /// Of the pines on it; 0 for none.
    QRgb pines;
    double parallax;
    double height;
    double swell;
    double wavelength;

    double heightAt(double x) const {
        const double turn = x / wavelength + height;
        return height + swell * (0.6 * std::sin(turn) + 0.28 * std::sin(2.3 * turn + 1) + 0.12 * std::sin(4.1 * turn));
    }
};

constexpr std::array hillRanges{
    HillRange{0xffbcdfd0, 0, 0.1, 178, 46, 74},
    HillRange{0xffadd8bd, 0xffa0d0b2, 0.24, 128, 26, 92},
    HillRange{0xff9bcfa8, 0xff8bc49b, 0.45, 84, 20, 110},
};

/// A tall level is likely to have deep ground, which would hide hills that stood on its very bottom.
double footOf(const Box& bounds) {
    return bounds.bottom() - std::clamp((bounds.height - composedHeight) / 2, 0.0, composedHeight / 3);
}

/// Places things that lie far behind the level.
class Distance {
public:
    Distance(const Box& bounds, const Projection& projection, const Box& view)
        : view_(view), floor_(projection(Vec2{0, footOf(bounds)}).y), travel_(projection.origin.x + view.centre().x),
          // However far out the zoom, the hills stay a backdrop and do not become a fringe.
          scale_(std::max(projection.scale,
                          std::min(bounds.height * projection.scale, view.height / 2) / composedHeight)) {}

    /// For a plane whose x runs along the level and whose y is 0 at its foot.
    Projection at(double parallax, double drift = 0) const {
        const double deepest = 150 * parallax * scale_;
        const double below = floor_ - view_.bottom();
        const double foot =
            below <= 0 ? floor_ : view_.bottom() + deepest * (1 - std::exp(-below * parallax / deepest));
        return {scale_, {nearestPixel(travel_ * parallax + drift * scale_ - view_.centre().x), nearestPixel(-foot)}};
    }

private:
    Box view_;
    double floor_;
    double travel_;
    double scale_;
};

template <class Visit>
void forEachStep(double from, double to, double pitch, Visit&& visit) {
    for (auto step = std::llround(std::floor(from / pitch)); static_cast<double>(step - 1) * pitch < to; ++step) {
        visit(step, static_cast<double>(step) * pitch);
    }
}

void paintClouds(Easel easel) {
    constexpr Vec2 pitch{210, 130};
    constexpr double lowest = -236;
    const Box seen = easel.visible();
    forEachStep(lowest - seen.bottom() - pitch.y, lowest - seen.y, pitch.y, [&](std::int64_t row, double rise) {
        forEachStep(seen.x - pitch.x, seen.right(), pitch.x, [&](std::int64_t column, double x) {
            if (row >= 0 && noiseAt(column, row) < (row == 0 ? 0.85 : 0.4)) {
                const double size = noiseAt(column + 7, row) < 0.5 ? 0.7 : 1.05;
                easel.sprite("cloud",
                             {x + 120 * noiseAt(row, column), lowest - rise - 30 - 66 * noiseAt(column, row + 3),
                              80 * size, 32 * size},
                             {.opacity = 0.35 + 0.45 * size});
            }
        });
    });
}

void paintHills(Target& target, Art& art, const Projection& projection, const HillRange& range, double bottom) {
    Easel easel(target, art, projection);
    const Box seen = easel.visible();
    if (range.pines != 0 && easel.scale() > 0.4) {
        forEachStep(seen.x - 40, seen.right(), 22, [&](std::int64_t step, double x) {
            // They stand in small woods.
            if (noiseAt(step >> 2, range.pines) < 0.4 && noiseAt(step) < 0.75) {
                const double height = (noiseAt(step, 1) < 0.5 ? 20 : 28) * (0.6 + range.parallax * 1.4);
                easel.sprite({"pine", range.pines},
                             {x - height * 0.3, 4 - range.heightAt(x) - height, height * 0.6, height});
            }
        });
    }
    std::vector<Vec2> crest;
    forEachStep(seen.x, seen.right(), std::max(8.0, 8 / easel.scale()),
                [&](std::int64_t /*step*/, double x) { crest.push_back(projection(Vec2{x, -range.heightAt(x)})); });
    target.fillBelow(crest, bottom, range.colour);
}

/// As high as the level or the view, whichever is less, and repeated sideways.
void paintOwnBackground(Target& target, Scene& scene, const QImage& image, const Projection& projection,
                        const Box& view) {
    const Box bounds = projection(scene.level().bounds);
    const double height = std::max(target.area().height, std::min(bounds.height, view.height));
    const double top = std::clamp(bounds.y, target.area().bottom() - height, target.area().y);
    const double width = std::max(nearestPixel(height * image.width() / image.height()), 16.0);
    const double shift = nearestPixel(bounds.x * 0.3);
    // While it is as high as the view, no zoom changes its size.
    const bool steady = height == view.height && width <= widestFitted;
    const QImage& shown =
        steady ? scene.images.fitted(scene.level().art.background, QSizeF(width, height).toSize()) : image;
    Easel easel(target, scene.art, {});
    forEachStep(target.area().x - shift, target.area().right() - shift, width,
                [&](std::int64_t /*step*/, double x) { easel.picture(shown, {x + shift, top, width, height}); });
}

} // namespace

QRgb skyColourOf(const Level& level) {
    return colourFrom(level.art.backgroundColour, palette::sky) | 0xff000000;
}

void paintBackdrop(Target& target, Scene& scene, const Projection& projection, const Box& view, double seconds) {
    const Level& level = scene.level();
    if (target.area().height < 8 || target.area().width < 1) {
        return;
    }
    if (const QImage& image = scene.images.image(level.art.background); !image.isNull()) {
        paintOwnBackground(target, scene, image, projection, view);
        return;
    }
    if (!level.art.backgroundColour.empty()) {
        return;
    }
    const Distance distance(level.bounds, projection, view);
    if (const Easel sky(target, scene.art, distance.at(0.06, seconds * 3)); sky.scale() > 0.15) {
        paintClouds(sky);
    }
    for (std::size_t i = 0; i < hillRanges.size(); ++i) {
        // Each range ends where the next one is sure to hide it.
        double bottom = target.area().bottom();
        if (i + 1 < hillRanges.size()) {
            const HillRange& next = hillRanges[i + 1];
            bottom = std::min(bottom, std::ceil(distance.at(next.parallax)(Vec2{0, next.swell - next.height}).y) + 2);
        }
        paintHills(target, scene.art, distance.at(hillRanges[i].parallax), hillRanges[i], bottom);
    }
}

} // namespace leapwright::render
