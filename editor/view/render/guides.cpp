#include "editor/view/render/guides.hpp"

#include "core/play/sight.hpp"
#include "editor/view/looks/palette.hpp"
#include "editor/view/render/object_painter.hpp"
#include "editor/view/render/renderer.hpp"

namespace leapwright::render {
namespace {

/// More than this many paths, links or cones at once would be a tangle, and slow.
constexpr std::size_t mostGuides = 200;
constexpr double leastZoomForGuides = 0.12;
constexpr QRgb pathColour = 0xd93f485c;

/// `forEach(layer, area, visit)` is one of the index's searches.
template <class ForEach>
std::vector<const Object*> fewInView(Renderer& renderer, ForEach&& forEach) {
    const Frame& frame = renderer.frame();
    const Level& level = renderer.scene().level();
    std::vector<ObjectId> ids;
    for (const Layer& layer : level.layers) {
        if (layer.visible && frame.projection.scale >= leastZoomForGuides * frame.pixelRatio) {
            forEach(layer.id, frame.projection.inverse(frame.viewport),
                    [&](const Entry& entry) { ids.push_back(entry.id); });
        }
    }
    std::vector<const Object*> objects(ids.size() <= mostGuides ? ids.size() : 0);
    std::ranges::transform(std::span(ids).first(objects.size()), objects.begin(),
                           [&](ObjectId id) { return level.objects.find(id); });
    return objects;
}

std::vector<const Object*> clockedInView(Renderer& renderer, bool Entry::* trait) {
    return fewInView(renderer, [&](LayerId layer, const Box& area, const auto& visit) {
        renderer.scene().objects().forEach(layer, Motion::Clocked, area, [&](const Entry& entry) {
            if (entry.*trait) {
                visit(entry);
            }
        });
    });
}

void drawGrid(Batch& batch, const Frame& frame, double cellSize) {
    constexpr double leastPitch = 12;
    constexpr int cellsAMajor = 4;
    double pitch = std::max(cellSize, 0.01);
    while (pitch * frame.projection.scale < leastPitch * frame.pixelRatio) {
        pitch *= 2;
    }
    const Box seen = frame.projection.inverse(frame.viewport);
    const auto drawLines = [&](double from, double to, const auto& boxAt) {
        for (auto line = std::llround(std::ceil(from / pitch)); static_cast<double>(line) * pitch < to; ++line) {
            const double at = static_cast<double>(line) * pitch;
            const Vec2 place = frame.projection(Vec2{at, at});
            batch.fill(boxAt(Vec2{nearestPixel(place.x), nearestPixel(place.y)}),
                       line % cellsAMajor == 0 ? 0x365a7284 : 0x185a7284);
        }
    };
    const Box& view = frame.viewport;
    drawLines(seen.x, seen.right(), [&](Vec2 place) { return Box{place.x, view.y, 1, view.height}; });
    drawLines(seen.y, seen.bottom(), [&](Vec2 place) { return Box{view.x, place.y, view.width, 1}; });
}

/// Walls are whole lines, open edges dashed, and edges that wrap violet.
void drawBounds(Easel& easel, const Level& level, double pixel) {
    const auto corners = cornersOf(level.bounds.grown(pixel));
    const std::array edges{level.edges.top, level.edges.sides, level.edges.bottom, level.edges.sides};
    for (std::size_t i = 0; i < edges.size(); ++i) {
        const std::array side{corners[i], corners[(i + 1) % corners.size()]};
        if (edges[i] == Edge::Wall) {
            easel.line(side, 2 * pixel, 0xff7c8b9b);
        } else {
            easel.dashes(side, 2 * pixel, 7 * pixel, edges[i] == Edge::Wrap ? 0xffb388ff : 0xb07c8b9b);
        }
    }
}

void drawPath(Easel& easel, const Object& object, double pixel) {
    std::vector<Vec2> stops = pointsOf(valueOf(object, "path"));
    if (stops.empty()) {
        return;
    }
    stops.insert(stops.begin(), Vec2{});
    for (Vec2& stop : stops) {
        stop += object.box.centre();
    }
    const bool loops = stops.size() > 2 && valueOf(object, "mode").text() == "loop";
    easel.dashes(stops, 1.5 * pixel, 5 * pixel, pathColour, loops);
    for (const Vec2 stop : stops) {
        easel.circle(stop, 3.5 * pixel, pathColour);
        easel.circle(stop, 2 * pixel, palette::cream);
    }
}

/// A bow from one object to another, with a dot at the far end.
void drawLink(Easel& easel, const Object& from, const Object& to, QRgb colour, double pixel) {
    constexpr int steps = 24;
    const Vec2 start = from.box.centre();
    const Vec2 end = to.box.centre();
    const double bow = std::min(length(end - start) * 0.6, 160.0);
    std::vector<Vec2> points;
    for (int step = 0; step <= steps; ++step) {
        const double share = static_cast<double>(step) / steps;
        points.push_back(lerp(start, end, share) - Vec2{0, bow * share * (1 - share)});
    }
    const QRgb ink = mixed(colour, palette::ink, 0.3);
    easel.dashes(points, 2 * pixel, 5 * pixel, ink);
    easel.circle(end, 3 * pixel, ink);
}

void drawLinks(Easel& easel, Renderer& renderer, double pixel) {
    const Level& level = renderer.scene().level();
    const auto linked = fewInView(renderer, [&](LayerId layer, const Box& area, const auto& visit) {
        renderer.scene().objects().forEachLinked(layer, area, visit);
    });
    for (const Object* object : linked) {
        for (const ObjectId id : linksOf(level, *object)) {
            const Object* other = level.objects.find(id);
            if (other == nullptr) {
                continue;
            }
            const bool mutual = std::ranges::contains(linksOf(level, *other), object->id);
            if (!mutual || object->id < id || !std::ranges::contains(linked, other)) {
                const QRgb colour = palette::ofLink(mutual ? std::min(id, object->id) : id);
                drawLink(easel, *object, *other, findKind(object->kind) != nullptr ? colour : colourOf(level, *object),
                         pixel);
            }
        }
    }
}

} // namespace

void drawSight(Renderer& renderer) {
    const Projection& projection = renderer.frame().projection;
    for (const Object* object : clockedInView(renderer, &Entry::hasSight)) {
        const std::optional<Sight> sight = appearanceOf(*object, renderer.moment()).sight;
        if (!sight ||
            !projection(Box::around(sight->eye, {sight->range, sight->range})).overlaps(renderer.frame().viewport)) {
            continue;
        }
        const World& world = renderer.world();
        std::vector<Vec2> fan = outlineOf(world, renderer.moment(), *sight);
        std::ranges::transform(fan, fan.begin(), projection);
        renderer.batch().fan(fan, sight->range * world.sightScale() * projection.scale, 0xd0ffe680, 0x5cffc83d);
        renderer.batch().stroke(fan, true, 1, 0x70f0a020);
        // The light begins inside its watcher, which belongs in front.
        Easel easel(renderer.batch(), renderer.scene().art, projection);
        paintObject(easel, renderer.scene(), *object, {renderer.moment(), renderer.frame().editing});
    }
}

void drawEditingGuides(Renderer& renderer) {
    const Frame& frame = renderer.frame();
    const Level& level = renderer.scene().level();
    if (frame.grid) {
        drawGrid(renderer.batch(), frame, level.cellSize);
    }
    Easel easel(renderer.batch(), renderer.scene().art, frame.projection);
    const double pixel = frame.pixelRatio / frame.projection.scale;
    drawBounds(easel, level, pixel);
    // From afar they shrink, so as not to bury what they belong to.
    const double fine = std::min(pixel, 1.6);
    for (const Object* object : clockedInView(renderer, &Entry::hasPath)) {
        drawPath(easel, *object, fine);
    }
    drawLinks(easel, renderer, fine);
}

} // namespace leapwright::render
