#include "core/formats/import/role_survey.hpp"

#include "core/formats/import/layer_probes.hpp"

#include <algorithm>
#include <set>

namespace leapwright {
namespace {

using SubjectType = Subject::Type;

bool isScenery(const Marking& marking) {
    return marking.is(Convention::Sense::Background) || marking.is(Convention::Sense::Foreground);
}

bool isSurelySolid(const Marking& marking) {
    return marking.says(MapRole::Solid) &&
           (marking.is(Convention::Sense::Sure) || marking.is(Convention::Sense::AsProperty));
}

/// Whether nothing in its name rules it out as ground.
bool mayBeGround(const Marking& marking) {
    return !marking.isPassable && (marking.convention == nullptr || marking.says(MapRole::Solid) || isScenery(marking));
}

} // namespace

std::size_t RoleSurvey::subjectFor(SubjectType type, const std::string& layer, const Marking& marking) {
    if (const auto found = indexes_.find(std::tie(type, layer, marking.mark)); found != indexes_.end()) {
        return found->second;
    }
    Subject& subject = subjects_.emplace_back(Subject{type, layer, type == SubjectType::Layer ? "" : marking.mark});
    const bool fits = marking.convention != nullptr && subject.canBe(marking.convention->role);
    evidence_.push_back({fits ? marking : Marking{.mark = marking.mark, .isPassable = marking.isPassable}});
    subject.role = fits ? marking.convention->role : MapRole::Inherit;
    return indexes_[{type, layer, marking.mark}] = subjects_.size() - 1;
}

void RoleSurvey::addTile(std::uint32_t number, const Marking& marking, bool hasShape, std::optional<MapRole> role) {
    if (!marking.mark.empty()) {
        const std::size_t subject = subjectFor(SubjectType::Tiles, "", marking);
        tiles_[number] = {subject, hasShape};
        if (role && subjects_[subject].canBe(*role)) {
            subjects_[subject].role = *role;
            subjects_[subject].basis = Subject::Basis::Remembered;
        }
    } else if (hasShape) {
        tiles_[number] = {std::nullopt, true};
    }
}

std::size_t RoleSurvey::addTileLayer(const Layer& layer, const std::string& name, const Marking& marking) {
    const std::size_t index = subjectFor(SubjectType::Layer, name, marking);
    boost::unordered_flat_map<std::uint32_t, std::size_t> uses;
    std::size_t cells = 0;
    for (const TileGrid::Chunk& chunk : layer.tiles.chunks()) {
        for (const Tile tile : *chunk.tiles) {
            cells += tile.empty() ? 0 : 1;
            if (!tiles_.empty() && !tile.empty()) {
                ++uses[tile.number()];
            }
        }
    }
    Evidence& evidence = evidence_[index];
    std::ranges::copy_if(uses, std::inserter(evidence.uses, evidence.uses.end()),
                         [&](const auto& use) { return tiles_.contains(use.first); });
    subjects_[index].count = cells;
    subjects_[index].members = {layer.id};
    evidence.tiles = &layer;
    evidence.area = static_cast<double>(cells) * layer.cellSize.x * layer.cellSize.y;
    return index;
}

std::size_t RoleSurvey::addObject(const std::string& layer, const Marking& layerMarking, const Marking& own,
                                  const Box& box) {
    const std::size_t index = subjectFor(SubjectType::Objects, layer, own);
    if (subjects_[index].count == 0) {
        evidence_[index].layer = layerMarking;
    }
    addToObjects(index, box);
    return index;
}

void RoleSurvey::addToObjects(std::size_t subject, const Box& box) {
    Evidence& evidence = evidence_[subject];
    ++subjects_[subject].count;
    constexpr std::size_t mostBoxes = 20'000;
    if (++objectCount_ <= mostBoxes || evidence.boxes.empty()) {
        evidence.boxes.push_back(box);
    }
    // A line is ground too, though it has no area.
    constexpr double thickness = 16;
    evidence.area += box.size() == Vec2() ? 0 : std::max(box.width, thickness) * std::max(box.height, thickness);
}

template <class Test>
std::size_t RoleSurvey::cellsIn(std::size_t layer, Test test) const {
    static const Marking unmarked;
    std::size_t cells = 0;
    for (const auto& [number, count] : evidence_[layer].uses) {
        const SurveyedTile& tile = tiles_.at(number);
        cells += test(tile.subject ? evidence_[*tile.subject].own : unmarked, tile.hasShape) ? count : 0;
    }
    return cells;
}

bool RoleSurvey::holdsCollidingTiles(std::size_t layer) const {
    return cellsIn(layer, [](const Marking& marking, bool /*hasShape*/) { return isSurelySolid(marking); }) > 0;
}

bool RoleSurvey::isMostlyShaped(std::size_t layer) const {
    const std::size_t shaped = cellsIn(layer, [](const Marking& /*marking*/, bool hasShape) { return hasShape; });
    return 4 * shaped > 3 * subjects_[layer].count;
}

MapRole RoleSurvey::firstGuessOfLayer(std::size_t layer) const {
    const Marking& marking = evidence_[layer].own;
    if (marking.isPassable && (marking.convention == nullptr || marking.says(MapRole::Solid))) {
        return MapRole::Decoration;
    }
    if (isScenery(marking)) {
        // Tiles that collide elsewhere are often reused as scenery; ladders and ledges seldom are.
        const std::size_t climbable = cellsIn(layer, [](const Marking& tile, bool /*hasShape*/) {
            return tile.says(MapRole::OneWay) || tile.says(MapRole::Ladder);
        });
        return climbable > 0 && !holdsCollidingTiles(layer) ? MapRole::Inherit : MapRole::Decoration;
    }
    const bool leftToTiles = marking.says(MapRole::Solid) && !isSurelySolid(marking) && holdsCollidingTiles(layer);
    return leftToTiles ? MapRole::Inherit : subjects_[layer].role;
}

bool RoleSurvey::isCoveredBySureSolids(const Layer& layer) const {
    std::size_t covered = 0;
    const std::vector<Box> samples = someSurfaceCellsOf(layer);
    for (const Box& cell : samples) {
        const auto covers = [&](const Evidence& other) {
            if (!isSurelySolid(other.deciding()) || other.own.isPassable) {
                return false;
            }
            if (other.tiles == nullptr) {
                return std::ranges::any_of(other.boxes, [&](const Box& box) { return box.meets(cell); });
            }
            return hasTileAt(*other.tiles, cell.centre()) ||
                   hasTileAt(*other.tiles, cell.centre() + Vec2{0, cell.height});
        };
        covered += std::ranges::any_of(evidence_, covers) ? 1 : 0;
    }
    return 2 * covered > samples.size();
}

double RoleSurvey::solidArea() const {
    const auto counts = [](const Marking& marking) { return !marking.is(Convention::Sense::Platform); };
    double area = 0;
    for (std::size_t i = 0; i < subjects_.size(); ++i) {
        const Subject& subject = subjects_[i];
        if (subject.role == MapRole::Solid && counts(evidence_[i].deciding())) {
            area += evidence_[i].area;
        } else if (subject.type == SubjectType::Layer && subject.role == MapRole::Inherit && subject.count > 0) {
            const std::size_t cells = cellsIn(
                i, [&](const Marking& tile, bool /*hasShape*/) { return tile.says(MapRole::Solid) && counts(tile); });
            area += evidence_[i].area * static_cast<double>(cells) / static_cast<double>(subject.count);
        }
    }
    return area;
}

void RoleSurvey::settleObjects() {
    // Where some objects of a layer say that they collide, the others do not.
    std::set<std::string_view> selective;
    for (std::size_t i = 0; i < subjects_.size(); ++i) {
        if (subjects_[i].type == SubjectType::Objects && evidence_[i].own.byProperty &&
            isSurelySolid(evidence_[i].own)) {
            selective.insert(subjects_[i].layer);
        }
    }
    for (std::size_t i = 0; i < subjects_.size(); ++i) {
        Subject& subject = subjects_[i];
        const Evidence& evidence = evidence_[i];
        const Marking& deciding = evidence.deciding();
        if (subject.type != SubjectType::Objects) {
            continue;
        }
        const bool isDoubtful = evidence.own.convention == nullptr ? selective.contains(subject.layer)
                                                                   : evidence.layer.is(Convention::Sense::Background);
        const bool isNoGround =
            deciding.says(MapRole::Solid) && (evidence.area == 0 || evidence.own.isPassable || deciding.isPassable ||
                                              (isDoubtful && !isSurelySolid(deciding)));
        subject.role = deciding.convention == nullptr || isNoGround ? MapRole::Decoration : deciding.convention->role;
    }
}

void RoleSurvey::useShapesOf(std::size_t layer) {
    static constexpr Convention shaped{MapRole::Solid, Convention::Sense::Sure};
    const std::size_t shapes = subjectFor(SubjectType::Tiles, "", {"collision shape", &shaped});
    subjects_[layer].role = MapRole::Inherit;
    for (const auto& [number, count] : evidence_[layer].uses) {
        SurveyedTile& tile = tiles_.at(number);
        if (tile.hasShape && (!tile.subject || subjects_[*tile.subject].role == MapRole::Inherit)) {
            tile.subject = shapes;
        }
    }
}

bool RoleSurvey::isPictureOfObjects(const Layer& layer) const {
    std::vector<Box> boxes;
    for (std::size_t i = 0; i < subjects_.size(); ++i) {
        if (subjects_[i].role == MapRole::Solid) {
            boxes.insert(boxes.end(), evidence_[i].boxes.begin(), evidence_[i].boxes.end());
        }
    }
    return isTracedBy(layer, boxes);
}

bool RoleSurvey::isRegion(std::size_t subject) const {
    if (subjects_[subject].type != SubjectType::Objects || subjects_[subject].count != 1) {
        return false;
    }
    const Box& box = evidence_[subject].boxes.front();
    // A start is often marked at the feet, a little way into the ground.
    return start_ ? box.contains(*start_) && start_->y > box.top() + box.height / 4 : fillsMap(evidence_[subject].area);
}

bool RoleSurvey::liesBehindFloors(std::size_t layer) const {
    const Evidence& back = evidence_[layer];
    const auto isFloorInFront = [&](const Evidence& front) {
        const bool isNamedGround = front.own.says(MapRole::Solid);
        return front.tiles != nullptr && (isNamedGround || front.own.convention == nullptr) &&
               8 * front.area > back.area && hasFloors(*front.tiles) && buriesSurfaceOf(*back.tiles, *front.tiles) &&
               (isNamedGround || !underlies(*back.tiles, *front.tiles));
    };
    constexpr std::size_t mostCompared = 16;
    const auto later = std::span(evidence_).subspan(layer + 1);
    return std::ranges::any_of(later.first(std::min(later.size(), mostCompared)), isFloorInFront);
}

void RoleSurvey::settleGround() {
    for (std::size_t i = 0; i < subjects_.size(); ++i) {
        Evidence& evidence = evidence_[i];
        if (evidence.tiles == nullptr) {
            if (subjects_[i].role == MapRole::Solid && evidence.deciding().is(Convention::Sense::Likely) &&
                isRegion(i)) {
                subjects_[i].role = MapRole::Decoration;
            }
            continue;
        }
        evidence.isBackdrop =
            fillsMap(evidence.area) || (start_ ? buries(*evidence.tiles, *start_) : liesBehindFloors(i));
        if (subjects_[i].role != MapRole::Solid || !evidence.own.is(Convention::Sense::Likely)) {
            continue;
        }
        if (evidence.isBackdrop || (evidence.own.byGroup && !hasFloors(*evidence.tiles)) ||
            isCoveredBySureSolids(*evidence.tiles) || isPictureOfObjects(*evidence.tiles)) {
            subjects_[i].role = MapRole::Inherit;
        } else if (isMostlyShaped(i)) {
            useShapesOf(i);
        }
    }
}

bool RoleSurvey::collides(std::size_t subject) const {
    const MapRole role = subjects_[subject].role;
    const auto isFloor = [](const Marking& tile, bool /*hasShape*/) { return tile.says(MapRole::Solid); };
    return evidence_[subject].area > 0 &&
           (role == MapRole::Solid || (role == MapRole::Inherit && cellsIn(subject, isFloor) > 0));
}

bool RoleSurvey::catchesStart(std::size_t subject) const {
    const Evidence& evidence = evidence_[subject];
    if (!start_) {
        return false;
    }
    if (evidence.tiles != nullptr) {
        return !evidence.isBackdrop && hasTileBelow(*evidence.tiles, *start_);
    }
    return std::ranges::any_of(evidence.boxes, [&](const Box& box) {
        return box.left() <= start_->x && start_->x <= box.right() && start_->y <= box.bottom();
    });
}

std::optional<std::size_t> RoleSurvey::likeliestGround() const {
    const auto rankOf = [&](std::size_t i) {
        const Evidence& evidence = evidence_[i];
        const bool isLayer = evidence.tiles != nullptr;
        const bool tracesArt = !isLayer && std::ranges::any_of(evidence_, [&](const Evidence& other) {
            return other.tiles != nullptr && isTracedBy(*other.tiles, evidence.boxes);
        });
        return std::tuple(isLayer && holdsCollidingTiles(i), !evidence.isBackdrop,
                          !evidence.deciding().is(Convention::Sense::Background), catchesStart(i), tracesArt, isLayer,
                          isLayer && hasFloors(*evidence.tiles), isLayer && isMostlyShaped(i),
                          !isScenery(evidence.deciding()), evidence.area);
    };
    std::optional<std::pair<decltype(rankOf(0)), std::size_t>> best;
    for (std::size_t i = 0; i < subjects_.size(); ++i) {
        const bool isNamedThing = subjects_[i].type == SubjectType::Objects && !subjects_[i].mark.empty();
        if (mayBeGround(evidence_[i].deciding()) && !isNamedThing && evidence_[i].area > 0 && !collides(i) &&
            !isRegion(i)) {
            if (const auto rank = rankOf(i); !best || rank > best->first) {
                best = {rank, i};
            }
        }
    }
    return best ? std::optional(best->second) : std::nullopt;
}

void RoleSurvey::settleFallback() {
    bool hasGround = false;
    for (std::size_t i = 0; i < subjects_.size(); ++i) {
        const bool isSure =
            collides(i) && (isSurelySolid(evidence_[i].deciding()) || subjects_[i].role == MapRole::Inherit);
        if (isSure || (collides(i) && (!start_ || catchesStart(i)))) {
            return;
        }
        hasGround = hasGround || collides(i);
    }
    // Ground that was only likely, and lets the player fall from the start, is not all of it.
    const auto best = likeliestGround();
    if (best &&
        (!hasGround || (catchesStart(*best) && !evidence_[*best].deciding().is(Convention::Sense::Background)))) {
        subjects_[*best].role = holdsCollidingTiles(*best) ? MapRole::Inherit : MapRole::Solid;
        if (subjects_[*best].role == MapRole::Solid && isMostlyShaped(*best)) {
            useShapesOf(*best);
        }
    }
}

void RoleSurvey::settlePlatforms() {
    const double otherArea = solidArea();
    for (std::size_t i = 0; i < subjects_.size(); ++i) {
        const bool isPlatform =
            subjects_[i].role == MapRole::Solid && evidence_[i].deciding().is(Convention::Sense::Platform);
        if (isPlatform && 2 * otherArea > evidence_[i].area) {
            subjects_[i].role = MapRole::OneWay;
        }
    }
}

void RoleSurvey::settleStart() {
    const auto rankOf = [&](std::size_t i) {
        return std::tuple(evidence_[i].own.convention != nullptr, evidence_[i].deciding().is(Convention::Sense::Sure),
                          subjects_[i].mark.empty(), subjects_[i].count == 1);
    };
    std::optional<std::size_t> start;
    for (std::size_t i = 0; i < subjects_.size(); ++i) {
        if (subjects_[i].role == MapRole::Start) {
            subjects_[i].role = MapRole::Decoration;
            start = !start || rankOf(i) > rankOf(*start) ? i : start;
        }
    }
    if (start) {
        subjects_[*start].role = MapRole::Start;
        start_ = evidence_[*start].boxes.front().centre();
    }
}

void RoleSurvey::settleGoal() {
    const auto isGoal = [&](std::size_t i, Convention::Sense sense) {
        return subjects_[i].role == MapRole::Goal && subjects_[i].count > 0 && evidence_[i].deciding().is(sense);
    };
    bool hasSureGoal = false;
    for (std::size_t i = 0; i < subjects_.size(); ++i) {
        hasSureGoal = hasSureGoal || isGoal(i, Convention::Sense::Sure);
    }
    for (std::size_t i = 0; i < subjects_.size() && hasSureGoal; ++i) {
        subjects_[i].role = isGoal(i, Convention::Sense::Likely) ? MapRole::Decoration : subjects_[i].role;
    }
}

void RoleSurvey::countTiles() {
    for (const Evidence& layer : evidence_) {
        for (const auto& [number, count] : layer.uses) {
            if (const auto subject = tiles_.at(number).subject) {
                subjects_[*subject].count += count;
                subjects_[*subject].members.push_back(number);
            }
        }
    }
}

void RoleSurvey::guess(const Box& bounds) {
    mapArea_ = bounds.width * bounds.height;
    for (std::size_t i = 0; i < subjects_.size(); ++i) {
        if (subjects_[i].type == SubjectType::Layer) {
            subjects_[i].role = firstGuessOfLayer(i);
        }
    }
    settleObjects();
    settleStart();
    settleGround();
    settleFallback();
    settlePlatforms();
    countTiles();
    settleGoal();
}

std::map<std::uint32_t, Role> RoleSurvey::tileRoles() const {
    // A tile that collides is not a wall if it only ever lies on a layer of hazards, ladders or the like.
    std::map<std::uint32_t, bool> servesAsGround;
    for (std::size_t i = 0; i < subjects_.size(); ++i) {
        const MapRole role = subjects_[i].role;
        for (const auto& [number, count] : evidence_[i].uses) {
            if (role != MapRole::Decoration) {
                servesAsGround[number] |= role == MapRole::Solid || role == MapRole::Inherit;
            }
        }
    }
    std::map<std::uint32_t, Role> byNumber;
    for (const auto& [number, tile] : tiles_) {
        const auto role = tile.subject ? tileRoleOf(subjects_[*tile.subject].role) : std::nullopt;
        const auto serves = servesAsGround.find(number);
        const bool yields = role == Role::Solid && serves != servesAsGround.end() && !serves->second &&
                            evidence_[*tile.subject].own.convention != nullptr;
        if (role && !yields) {
            byNumber[number] = *role;
        }
    }
    return byNumber;
}

} // namespace leapwright
