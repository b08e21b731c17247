#include "core/formats/import/first_play.hpp"

#include "core/level/tile_shapes.hpp"
#include "core/movement/tuning_table.hpp"

#include <algorithm>

namespace leapwright {
namespace {

struct Obstacle {
    Box box;
    bool isFloor = false;
    bool isSolid = false;
    bool isDeadly = false;
};

void addObstacle(std::vector<Obstacle>& obstacles, const Object& object) {
    const std::string_view kind = object.kind;
    // The box around a slope is not all solid, but one can be dropped onto it.
    const bool isSolid = kind == "platform";
    const bool isFloor = isSolid || kind == "polygon" || kind == "one_way" || kind == "slope";
    const bool isDeadly = kind == "spikes" || kind == "goal";
    if (isFloor || isDeadly) {
        obstacles.push_back({boxAroundShape(object), isFloor, isSolid, isDeadly});
    }
}

std::vector<Obstacle> objectObstaclesOf(const Level& level) {
    std::vector<Obstacle> obstacles;
    level.objects.forEach([&](const Object& object) { addObstacle(obstacles, object); });
    return obstacles;
}

/// Looks only at the tiles near `area`, as a map can have millions.
std::vector<Obstacle> obstaclesIn(const Level& level, std::span<const Obstacle> ofObjects, const Box& area) {
    const auto isNear = [&](const Obstacle& obstacle) { return obstacle.box.meets(area); };
    std::vector<Obstacle> obstacles;
    std::ranges::copy_if(ofObjects, std::back_inserter(obstacles), isNear);
    for (const Layer& layer : level.layers) {
        for (const TileGrid::Chunk& chunk : layer.tiles.chunks()) {
            const Box first = layer.boxOf({chunk.place.x * TileGrid::chunkSide, chunk.place.y * TileGrid::chunkSide});
            if (Box{first.x, first.y, first.width * TileGrid::chunkSide, first.height * TileGrid::chunkSide}.meets(
                    area)) {
                for (const Object& shape : shapesOfChunk(level, layer, chunk.place)) {
                    addObstacle(obstacles, shape);
                }
            }
        }
    }
    std::erase_if(obstacles, std::not_fn(isNear));
    return obstacles;
}

Vec2 halfPlayerOf(const Level& level) {
    return {level.tuning.playerWidth / 2, level.tuning.playerHeight / 2};
}

std::optional<Vec2> placeToStandIn(const Level& level, std::span<const Obstacle> ofObjects, const Box& strip) {
    const Vec2 half = halfPlayerOf(level);
    const std::vector<Obstacle> obstacles = obstaclesIn(level, ofObjects, strip.grown(half * 2));
    std::vector<Vec2> places;
    for (const Obstacle& floor : obstacles) {
        const double right = std::min(floor.box.right(), strip.right());
        double x = std::max(floor.box.left(), strip.left()) + std::min(2 * half.x, floor.box.width / 2);
        for (; floor.isFloor && x < right; x += 2 * half.x) {
            places.push_back({x, floor.box.top() - half.y});
        }
    }
    std::ranges::sort(places, {}, [](Vec2 place) { return std::pair(place.x, -place.y); });
    // Each try looks at every obstacle, so a crowded strip gets fewer.
    constexpr std::size_t mostTests = 1'000'000;
    places.resize(std::min(places.size(), mostTests / (obstacles.size() + 1) + 1));
    for (const Vec2 place : places) {
        const Box room =
            Box::fromEdges(place.x - half.x, place.y - 3 * half.y, place.x + half.x, place.y + 0.99 * half.y);
        const auto isInTheWay = [&](const Obstacle& obstacle) {
            return obstacle.box.overlaps(obstacle.isDeadly ? room.grown(half.x) : room) &&
                   (obstacle.isSolid || obstacle.isDeadly);
        };
        if (level.bounds.contains(room) && std::ranges::none_of(obstacles, isInTheWay)) {
            return place;
        }
    }
    return std::nullopt;
}

} // namespace

Box boxAroundShape(const Object& object) {
    return object.kind == "polygon" ? Box::holding(pointsOf(object.fields["points"])).moved(object.box.corner())
                                    : uprightBoxOf(object);
}

Tuning tuningForMap(double cellSize, double startHeight, Vec2 mapSize) {
    constexpr double usualCell = 32;
    const Tuning usual{.speed = 200,
                       .jump = 520,
                       .gravity = 1150,
                       .playerHeight = 30,
                       .coinRadius = 28,
                       .viewWidth = 800,
                       .viewHeight = 450};
    const double scale = cellSize * std::max(1.0, std::round(0.7 * startHeight / cellSize)) / usualCell;
    // The view closes in on a small map, so that the map fills it.
    const double filling = std::min(mapSize.x / usual.viewWidth, mapSize.y / usual.viewHeight);
    const double viewScale = std::clamp(filling, scale / 2, scale);

    Tuning scaled = usual;
    for (const TuningRow& row : tuningTable()) {
        // A value at the top of its range means that there is no limit.
        if (row.property.unit.starts_with("px") && row.get(usual).number() < row.property.most) {
            const double exact = row.get(usual).number() * (row.property.name.starts_with("view_") ? viewScale : scale);
            constexpr double leastRounded = 20;
            row.set(scaled, std::clamp(exact < leastRounded ? exact : std::floor(exact), row.property.least,
                                       row.property.most));
        }
    }
    return scaled;
}

Vec2 pickStart(const Level& level) {
    constexpr int mostStrips = 64;
    const std::vector<Obstacle> ofObjects = objectObstaclesOf(level);
    const Box& bounds = level.bounds;
    const double width = 16 * level.tuning.playerWidth;
    const double step = std::max(width, bounds.width / mostStrips);
    for (double x = bounds.left(); x < bounds.right(); x += step) {
        if (const auto place =
                placeToStandIn(level, ofObjects, {x, bounds.y, std::min(step, 4 * width), bounds.height})) {
            return *place;
        }
    }
    return bounds.centre();
}

Vec2 clearOfSolids(const Level& level, Vec2 start) {
    const Vec2 half = halfPlayerOf(level);
    const auto obstacles = obstaclesIn(level, objectObstaclesOf(level), Box::around(start, half * 4));
    const auto blockerAt = [&](Vec2 place) {
        return std::ranges::find_if(obstacles, [&](const Obstacle& obstacle) {
            return obstacle.isSolid && obstacle.box.overlaps(Box::around(place, half));
        });
    };
    const auto blocker = blockerAt(start);
    if (blocker == obstacles.end()) {
        return start;
    }
    const Box box = blocker->box.grown(half);
    for (const Vec2 place : {Vec2{start.x, box.top()}, Vec2{box.right(), start.y}, Vec2{box.left(), start.y},
                             Vec2{start.x, box.bottom()}, start + Vec2{half.x, -half.y}, start - half}) {
        if (length(place - start) <= 2 * half.y && blockerAt(place) == obstacles.end()) {
            return place;
        }
    }
    return start;
}

} // namespace leapwright
