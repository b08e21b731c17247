#pragma once

#include "core/geometry/spatial_index.hpp"
#include "editor/view/looks/look.hpp"

#include <map>

namespace leapwright::render {

/// Enough of an object to cull it, sort it, and draw it as a speck.
struct Entry {
    ObjectId id = 0;
    /// Everywhere that it is at any moment.
    Box extent;
    double order = 0;
    QRgb colour = 0;
    Motion motion = Motion::Still;
    /// Its shape, if it is soil.
    Body ground = Body::None;
    bool smothers = false;
    /// Whether its extent in its colour is a fair picture of it from afar.
    bool boxy = false;
    /// It is there for the designer, and play does not show it.
    bool editorOnly = false;
    bool hasPath = false;
    bool hasSight = false;

    bool operator<(const Entry& other) const { return std::tie(order, id) < std::tie(other.order, other.id); }
};

/// Where the picture of a level has changed.
struct Damage {
    bool everywhere = false;
    std::vector<Box> boxes;

    void add(const Box& box);
};

/// Finds the objects to draw in an area.
class ObjectIndex {
public:
    void update(const Level& before, const Level& level, Damage& damage);

    template <class Visit>
    void forEach(LayerId layer, Motion motion, const Box& area, Visit&& visit) const {
        if (const auto found = indexes_.find({layer, static_cast<int>(motion)}); found != indexes_.end()) {
            found->second.forEach(area, visit);
        }
    }
    /// Those with a link to another object.
    template <class Visit>
    void forEachLinked(LayerId layer, const Box& area, Visit&& visit) const {
        if (const auto found = indexes_.find({layer, linked}); found != indexes_.end()) {
            found->second.forEach(area, visit);
        }
    }

private:
    /// A layer, and a Motion or `linked`.
    using Shelf = std::pair<LayerId, int>;
    static constexpr int linked = -1;

    std::map<Shelf, SpatialIndex<Entry>> indexes_;
};

/// The ids that the object's links name.
std::vector<ObjectId> linksOf(const Level& level, const Object& object);

} // namespace leapwright::render
