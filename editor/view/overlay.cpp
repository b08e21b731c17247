#include "editor/view/overlay.hpp"

#include "editor/view/level_view.hpp"
#include "editor/view/render/hero_painter.hpp"
#include "editor/view/render/object_painter.hpp"
#include "editor/view/render/renderer.hpp"
#include "editor/view/render/tile_painter.hpp"

namespace leapwright {
namespace {

QImage textOfLabel(render::Renderer& renderer, const QString& text, const LabelStyle& style) {
    const double ratio = renderer.frame().pixelRatio;
    return renderer.scene().art.text(
        text, {qRound(style.size * ratio), style.bold, style.colour.rgb(), qRound(style.wrapWidth * ratio)});
}

/// In device pixels.
Vec2 paddingOfLabel(const LabelStyle& style, double ratio) {
    const double unit = style.plate.alpha() == 0 ? 0 : style.size * ratio;
    return {std::round(unit * 0.5), std::round(unit * 0.22)};
}

render::Easel levelEasel(render::Renderer& renderer, double opacity, QRgb tint = render::noTint) {
    return {renderer.batch(), renderer.scene().art, renderer.frame().projection, render::faded(tint, opacity)};
}

} // namespace

Vec2 OverlayPainter::toDevice(Vec2 place) const {
    const render::Frame& frame = renderer_.frame();
    return space_ == Space::World ? frame.projection(place) : place * frame.pixelRatio;
}

Box OverlayPainter::toDevice(const Box& box) const {
    return Box::between(toDevice(box.corner()), toDevice(box.corner() + box.size()));
}

std::vector<Vec2> OverlayPainter::toDevice(std::span<const Vec2> points) const {
    std::vector<Vec2> projected(points.size());
    std::ranges::transform(points, projected.begin(), [this](Vec2 point) { return toDevice(point); });
    return projected;
}

Box OverlayPainter::visibleArea() const {
    return space_ == Space::World ? view_.visibleArea() : toBox(view_.viewport());
}

double OverlayPainter::pixel() const {
    return space_ == Space::World ? 1 / view_.zoom() : 1;
}

std::vector<const Object*> OverlayPainter::objectsIn(const Box& area) const {
    const Level& level = renderer_.scene().level();
    std::vector<const Object*> objects;
    for (const Layer& layer : level.layers) {
        for (const render::Motion motion : render::motions) {
            renderer_.scene().objects().forEach(layer.id, motion, area, [&](const render::Entry& entry) {
                if (const Object* object = level.objects.find(entry.id); layer.visible && object != nullptr) {
                    objects.push_back(object);
                }
            });
        }
    }
    return objects;
}

void OverlayPainter::fillBox(const Box& box, const QColor& colour) {
    renderer_.batch().fill(render::onPixels(toDevice(box)), colour.rgba());
}

void OverlayPainter::strokeBox(const Box& box, const LineStyle& style) {
    if (style.dash > 0) {
        polyline(render::cornersOf(box), style, true);
        return;
    }
    const double width = std::max(std::round(style.width * renderer_.frame().pixelRatio), 1.0);
    const Box outer = render::onPixels(toDevice(box)).grown(std::ceil(width / 2));
    const Box inner = outer.grown(-width);
    render::Batch& batch = renderer_.batch();
    if (!render::hasArea(inner)) {
        batch.fill(outer, style.colour.rgba());
        return;
    }
    for (const Box& side :
         {Box{outer.x, outer.y, outer.width, width}, Box{outer.x, inner.bottom(), outer.width, width},
          Box{outer.x, inner.y, width, inner.height}, Box{inner.right(), inner.y, width, inner.height}}) {
        batch.fill(side, style.colour.rgba());
    }
}

void OverlayPainter::fillRoundedBox(const Box& box, double radius, const QColor& colour) {
    render::Easel(renderer_.batch(), renderer_.scene().art, {})
        .rounded(toDevice(box), radius * renderer_.frame().pixelRatio, colour.rgba());
}

void OverlayPainter::line(Vec2 from, Vec2 to, const LineStyle& style) {
    polyline(std::array{from, to}, style);
}

void OverlayPainter::polyline(std::span<const Vec2> points, const LineStyle& style, bool closed) {
    const double ratio = renderer_.frame().pixelRatio;
    std::vector<Vec2> line = toDevice(points);
    if (line.size() == 2 && (line[0].x == line[1].x || line[0].y == line[1].y)) {
        // A level or upright line is sharp when its sides lie between pixels.
        const double half = style.width * ratio / 2;
        for (Vec2& end : line) {
            end = {render::nearestPixel(end.x - half) + half, render::nearestPixel(end.y - half) + half};
        }
    }
    if (style.dash > 0) {
        render::Easel(renderer_.batch(), renderer_.scene().art, {})
            .dashes(line, style.width * ratio, style.dash * ratio, style.colour.rgba(), closed);
    } else {
        renderer_.batch().stroke(line, closed, style.width * ratio, style.colour.rgba());
    }
}

void OverlayPainter::fillPolygon(std::span<const Vec2> points, const QColor& colour) {
    renderer_.batch().fill(toDevice(points), colour.rgba());
}

void OverlayPainter::fillCircle(Vec2 centre, double radius, const QColor& colour) {
    if (const Box box = toDevice(Box::around(centre, {radius, radius})); box.meets(renderer_.batch().area())) {
        renderer_.batch().fill(render::circleOutline(box.centre(), box.width / 2), colour.rgba());
    }
}

void OverlayPainter::strokeCircle(Vec2 centre, double radius, const LineStyle& style) {
    const Box box = toDevice(Box::around(centre, {radius, radius}));
    if (box.grown(style.width * renderer_.frame().pixelRatio).meets(renderer_.batch().area())) {
        std::vector<Vec2> outline = render::circleOutline({}, box.width / 2);
        for (Vec2& point : outline) {
            point = centre + point * (pixel() / renderer_.frame().pixelRatio);
        }
        polyline(outline, style, true);
    }
}

Vec2 OverlayPainter::sizeOfLabel(const QString& text, const LabelStyle& style) const {
    const double ratio = renderer_.frame().pixelRatio;
    return (render::boxOf(textOfLabel(renderer_, text, style).size()).size() + paddingOfLabel(style, ratio) * 2) /
           ratio;
}

Box OverlayPainter::label(Vec2 place, const QString& text, const LabelStyle& style) {
    const double ratio = renderer_.frame().pixelRatio;
    const Vec2 anchor = toDevice(place) + style.offset * ratio;
    const double mostReach = (static_cast<double>(text.size()) + 2) * style.size * 1.5 * ratio;
    if (!renderer_.batch().area().grown(mostReach).contains(anchor)) {
        return Box::around(place, {});
    }
    const QImage image = textOfLabel(renderer_, text, style);
    const Box source = render::boxOf(image.size());
    const Vec2 padding = paddingOfLabel(style, ratio);
    const Vec2 size = source.size() + padding * 2;
    const Box plate =
        render::onPixels({anchor.x - size.x * style.anchor.x, anchor.y - size.y * style.anchor.y, size.x, size.y});
    if (style.plate.alpha() > 0) {
        render::Easel(renderer_.batch(), renderer_.scene().art, {})
            .rounded(plate, style.size * ratio * 0.4, style.plate.rgba());
    }
    renderer_.batch().image(image, source, render::Quad::of(source.moved(plate.corner() + padding)),
                            render::faded(render::noTint, style.colour.alphaF()), true);
    return (space_ == Space::World ? renderer_.frame().projection : render::Projection{ratio, {}}).inverse(plate);
}

void OverlayPainter::image(const QImage& image, const Box& box, double opacity, bool smooth) {
    renderer_.batch().image(image, render::boxOf(image.size()), render::Quad::of(render::onPixels(toDevice(box))),
                            render::faded(render::noTint, opacity), smooth);
}

void OverlayPainter::art(std::string_view name, const Box& box, double opacity, const QColor& accent) {
    render::Easel(renderer_.batch(), renderer_.scene().art, {})
        .sprite({name, accent.rgb()}, toDevice(box), {.opacity = opacity});
}

void OverlayPainter::ghost(const Player& player, double opacity, const QColor& tint) {
    render::Easel easel = levelEasel(renderer_, opacity, tint.rgba());
    render::paintHero(easel, renderer_.scene(), {player}, 0);
}

void OverlayPainter::object(const Object& object, double opacity) {
    render::Easel easel = levelEasel(renderer_, opacity);
    render::paintObject(easel, renderer_.scene(), object, {});
}

void OverlayPainter::tile(const Layer& layer, Cell cell, Tile tile, double opacity) {
    render::Easel easel = levelEasel(renderer_, opacity);
    render::paintTile(easel, renderer_.scene(), layer, cell, tile);
}

} // namespace leapwright
