#include "editor/view/looks/groups.hpp"
#include "editor/view/looks/palette.hpp"

#include <QPolygonF>

// Grass and soil. Patterns are anchored to the level, not to an object, so neighbours join with no seam.

namespace leapwright::render {
namespace {

constexpr Vec2 turfSize{32, 16};
/// How far the turf's picture begins above the ground.
constexpr double turfRise = 2;
/// The dark edge of a wall.
constexpr double wallRim = 2;
constexpr double scatterPitch = 16;
constexpr double leastScaleForDetail = 0.45;
/// How far beyond an edge to look for a neighbour.
constexpr double probe = 0.5;

struct Stretch {
    double from;
    double to;
};

std::vector<Stretch> gapsBetween(std::vector<Stretch> covered, Stretch whole) {
    std::ranges::sort(covered, {}, &Stretch::from);
    covered.push_back({whole.to, whole.to});
    std::vector<Stretch> open;
    for (const Stretch& cover : covered) {
        if (const double end = std::min(cover.from, whole.to); end > whole.from + probe) {
            open.push_back({whole.from, end});
        }
        whole.from = std::max(whole.from, cover.to);
    }
    return open;
}

/// The parts of a level line that lie in no ground.
std::vector<Stretch> openStretches(std::span<const Ground> grounds, Stretch whole, double y) {
    std::vector<Stretch> covered;
    for (const Ground& ground : grounds) {
        const double top = isSlope(ground.body) ? ground.box.bottom() - 2 * probe : ground.box.y;
        if (top <= y && y <= ground.box.bottom()) {
            covered.push_back({ground.box.x, ground.box.right()});
        }
    }
    return gapsBetween(std::move(covered), whole);
}

/// The same of an upright line.
std::vector<Stretch> openHeights(std::span<const Ground> grounds, Stretch whole, double x) {
    std::vector<Stretch> covered;
    for (const Ground& ground : grounds) {
        if (ground.box.x <= x && x <= ground.box.right()) {
            covered.push_back({surfaceAt(ground, x), ground.box.bottom()});
        }
    }
    return gapsBetween(std::move(covered), whole);
}

template <class Fits>
void scatterPebbles(Easel& easel, const Box& box, Fits&& fits) {
    const Box seen = sharedPart(box, easel.visible());
    if (easel.scale() < leastScaleForDetail || !hasArea(seen)) {
        return;
    }
    const auto cellOf = [](double coordinate) { return static_cast<int>(std::floor(coordinate / scatterPitch)); };
    for (int y = cellOf(seen.y); y <= cellOf(seen.bottom()); ++y) {
        for (int x = cellOf(seen.x); x <= cellOf(seen.right()); ++x) {
            const double chance = noiseAt(x, y);
            if (chance > 0.26) {
                continue;
            }
            const Vec2 size = chance < 0.09 ? Vec2{8, 5} : Vec2{5, 3.4};
            const Box pebble{x * scatterPitch + 1 + 6 * noiseAt(y, x), y * scatterPitch + 1 + 9 * noiseAt(x + y, x),
                             size.x, size.y};
            if (fits(pebble)) {
                easel.sprite({"pebble", noiseAt(x - y, y) < 0.5 ? palette::soilLight : 0xff9d6943}, pebble);
            }
        }
    }
}

void paintSlantedTurf(Easel& easel, Vec2 from, Vec2 to) {
    if (to.x > from.x) {
        easel.repeat("grass", {0, from.y - turfRise, turfSize.x, turfSize.y},
                     {from.x, from.y - turfRise, to.x - from.x, turfSize.y}, (to.y - from.y) / (to.x - from.x));
    }
}

/// The part of a ground's turf that lies on `soil`, which has just been painted over it.
void paintTurf(Easel& easel, const Ground& ground, const Box& soil, std::span<const Ground> near) {
    const Stretch shared{std::max(ground.box.x, soil.x), std::min(ground.box.right(), soil.right())};
    if (isSlope(ground.body)) {
        paintSlantedTurf(easel, {shared.from, surfaceAt(ground, shared.from)},
                         {shared.to, surfaceAt(ground, shared.to)});
        return;
    }
    const Box first{0, ground.box.y - turfRise, turfSize.x, turfSize.y};
    const double top = ground.box.y < soil.y ? soil.y : first.y;
    const double bottom = std::min(first.bottom(), soil.bottom());
    if (top < bottom) {
        for (const Stretch& open : openStretches(near, shared, ground.box.y - probe)) {
            easel.repeat("grass", first, Box::fromEdges(open.from, top, open.to, bottom));
        }
    }
}

void paintPlants(Easel& easel, Stretch open, double top) {
    const Box near = easel.visible().grown(scatterPitch);
    const auto first = static_cast<int>(std::ceil(std::max(open.from, near.x) / scatterPitch));
    for (int cell = first; (cell + 1) * scatterPitch <= std::min(open.to, near.right()); ++cell) {
        const double chance = noiseAt(cell, std::llround(top));
        const double x = cell * scatterPitch + 6 * noiseAt(cell);
        if (chance < 0.22) {
            easel.sprite("tuft", {x, top - 7, 10, 7});
        } else if (chance < 0.28) {
            easel.sprite({"daisy", chance < 0.26 ? 0xffffffff : 0xfff58bb0}, {x, top - 9, 8, 9});
        }
    }
}

void paintTurfTrim(Easel& easel, const Box& box, std::span<const Ground> near) {
    const Box end{box.x - 3, box.y - turfRise, 8, turfSize.y};
    const bool roomForEnds = box.width >= 8 && easel.scale() >= leastScaleForDetail;
    for (const Stretch& open : openStretches(near, {box.x, box.right()}, box.y - probe)) {
        if (easel.scale() >= leastScaleForDetail) {
            paintPlants(easel, open, box.y);
        }
        if (roomForEnds && open.from == box.x && !isCovered(near, {box.x - probe, box.y + probe})) {
            easel.sprite("grass_end", end);
        }
        if (roomForEnds && open.to == box.right() && !isCovered(near, {box.right() + probe, box.y + probe})) {
            easel.sprite("grass_end", end.moved({box.width - 2, 0}), {.scale = {-1, 1}});
        }
    }
}

void paintBlockOfSoil(Easel& easel, const Box& box, std::span<const Ground> near) {
    const double shade = std::min(4.0, box.height / 4);
    const auto radiusAt = [&](double x, double outward) {
        const bool isFree = !isCovered(near, {x + outward, box.bottom() - probe}) &&
                            !isCovered(near, {x - outward, box.bottom() + probe});
        return isFree ? std::min({7.0, box.width / 2, box.height / 2}) : 0;
    };
    const double left = radiusAt(box.x, -probe);
    const double right = radiusAt(box.right(), probe);
    const std::vector<Stretch> undersides = openStretches(near, {box.x, box.right()}, box.bottom() + probe);
    if (left > 0 || right > 0) {
        const double bend = box.bottom() - std::max(left, right) - shade;
        easel.fill(Box::fromEdges(box.x, box.y, box.right(), bend), palette::soil);
        easel.rounded(Box::fromEdges(box.x, bend, box.right(), box.bottom()), {0, 0, right, left}, palette::soilDark);
        easel.rounded(Box::fromEdges(box.x + std::min(left, wallRim), bend, box.right() - std::min(right, wallRim),
                                     box.bottom() - shade),
                      {0, 0, right * 0.7, left * 0.7}, palette::soil);
        easel.fill(Box::fromEdges(box.x + left, box.bottom() - shade, box.right() - right, box.bottom()),
                   palette::soil);
    } else {
        easel.fill(box, palette::soil);
    }
    if (easel.scale() >= leastScaleForDetail && box.width > 2 * wallRim) {
        for (const Stretch& open : openHeights(near, {box.y, box.bottom() - left}, box.x - probe)) {
            easel.fill({box.x, open.from, wallRim, open.to - open.from}, palette::soilDark);
        }
        for (const Stretch& open : openHeights(near, {box.y, box.bottom() - right}, box.right() + probe)) {
            easel.fill({box.right() - wallRim, open.from, wallRim, open.to - open.from}, palette::soilDark);
        }
    }
    for (const Stretch& open : undersides) {
        easel.fill(Box::fromEdges(std::max(open.from, box.x + left), box.bottom() - shade,
                                  std::min(open.to, box.right() - right), box.bottom()),
                   palette::soilDark);
    }
    scatterPebbles(easel, box, [&](const Box& pebble) {
        return box.contains(pebble) &&
               (pebble.bottom() + shade + 2 < box.bottom() || isCovered(near, {pebble.x, box.bottom() + probe}));
    });
}

void paintWedgeOfSoil(Easel& easel, const Ground& slope) {
    const Box box = slope.box;
    // Plain fills end on whole pixels, and the wedge must meet them.
    const Vec2 foot = easel.steadied({box.x, box.bottom(), 0, 0}).corner();
    const Vec2 far = easel.steadied({box.right(), box.bottom(), 0, 0}).corner();
    easel.polygon(std::array{foot, far, Vec2{slope.body == Body::SlopeUp ? far.x : foot.x, box.y}}, palette::soil);
    scatterPebbles(easel, box, [&](const Box& pebble) {
        return box.contains(pebble) &&
               pebble.y > std::max(surfaceAt(slope, pebble.x), surfaceAt(slope, pebble.right()));
    });
}

Body shapeOfPlatform(const Object& object) {
    return std::fmod(rotationOf(object), 90) == 0 ? Body::Solid : Body::None;
}

Body shapeOfSlope(const Object& object) {
    return valueOf(object, "rises").text() == "left" ? Body::SlopeDown : Body::SlopeUp;
}

void paintSoil(Easel& easel, const Ground& self, std::span<const Ground> grounds) {
    const Box around = self.box.grown(Vec2{2 * probe, turfSize.y});
    std::vector<Ground> near;
    std::ranges::copy_if(grounds, std::back_inserter(near), [&](const Ground& ground) {
        return ground.box.meets(around) && (ground.box != self.box || ground.body != self.body);
    });
    if (isSlope(self.body)) {
        paintWedgeOfSoil(easel, self);
    } else {
        paintBlockOfSoil(easel, self.box, near);
    }
    near.push_back(self);
    for (const Ground& ground : near) {
        if (ground.grassy && ground.box.x < self.box.right() && self.box.x < ground.box.right() &&
            ground.box.y < self.box.bottom()) {
            paintTurf(easel, ground, self.box, near);
        }
    }
    if (!isSlope(self.body)) {
        paintTurfTrim(easel, self.box, near);
    }
}

void paintOutlineOfSoil(Easel& easel, std::vector<Vec2> outline) {
    QPolygonF shape;
    for (const Vec2 point : outline) {
        shape.append({point.x, point.y});
    }
    if (twiceAreaOf(outline) < 0) {
        std::ranges::reverse(outline);
    }
    easel.polygon(outline, palette::soil);
    easel.line(outline, 1.5, palette::soilDark, true);
    const auto holds = [&](Vec2 point) { return shape.containsPoint({point.x, point.y}, Qt::OddEvenFill); };
    scatterPebbles(easel, boundsOf(outline),
                   [&](const Box& pebble) { return std::ranges::all_of(cornersOf(pebble.grown(2)), holds); });
    // Turf stops short of a sharp corner, or it would hang below the soil.
    const auto turfEnd = [&](Vec2 end, Vec2 other) {
        const Vec2 step = (other - end) / std::abs(other.x - end.x);
        for (double inset = probe; inset < std::min(std::abs(other.x - end.x) / 2, turfSize.x); ++inset) {
            if (holds(end + step * inset + Vec2{0, turfSize.y * 0.6})) {
                return end + step * (inset - probe);
            }
        }
        return end;
    };
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 from = outline[i];
        const Vec2 to = outline[(i + 1) % outline.size()];
        if (std::abs(to.y - from.y) < 2 * (to.x - from.x)) {
            paintSlantedTurf(easel, turfEnd(from, to), turfEnd(to, from));
        }
    }
}

void paintPlatform(Easel& easel, const Subject& subject) {
    if (shapeOfPlatform(subject.object) == Body::Solid) {
        paintSoil(easel, {uprightBoxOf(subject.object)}, subject.grounds);
    } else {
        paintOutlineOfSoil(easel, shapeOf(subject.object, subject.object.box));
    }
}

void paintSlope(Easel& easel, const Subject& subject) {
    if (hasArea(subject.box())) {
        paintSoil(easel, {subject.box(), shapeOfSlope(subject.object)}, subject.grounds);
    }
}

void paintPolygon(Easel& easel, const Subject& subject) {
    const std::vector<Vec2> outline = shapeOf(subject.object, subject.box());
    if (subject["closed"].flag()) {
        paintOutlineOfSoil(easel, outline);
    } else {
        easel.line(outline, 5, palette::soilDark);
        easel.line(outline, 2.5, palette::grass);
    }
}

constexpr std::array soilRows{
    Look{.kind = "platform", .colour = palette::soil, .paint = paintPlatform, .ground = shapeOfPlatform},
    Look{.kind = "slope", .colour = palette::soil, .paint = paintSlope, .ground = shapeOfSlope},
    Look{"polygon", palette::soil, paintPolygon},
};

} // namespace

std::span<const Look> soilLooks() {
    return soilRows;
}

} // namespace leapwright::render
