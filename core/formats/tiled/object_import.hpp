#pragma once

#include "core/formats/import/role_survey.hpp"
#include "core/formats/tiled/object_base.hpp"
#include "core/formats/tiled/syntax/tile_data.hpp"

namespace leapwright {

/// Turns Tiled's objects into a level's in two steps, since their kinds wait on the roles of the whole map.
class ObjectImport {
public:
    ObjectImport(Level& level, RoleSurvey& survey);

    void reserve(std::size_t count) { drafts_.reserve(count); }
    /// Returns why the object cannot be taken, if it cannot. `base` is its template's keys, or null.
    std::optional<std::string> add(const Record& own, const Record* base, const TileKeys& tiles, const Layer& layer,
                                   const Marking& layerMarking);
    /// Puts the objects into the level, with the kinds that the survey's roles give them. Returns warnings.
    OrCause<std::vector<std::string>> finish();

    /// The id of the start, if there is one, and whether it was found by its role.
    std::optional<ObjectId> start() const { return start_; }
    bool startIsByRole() const { return startIsByRole_; }
    double startHeight() const { return startHeight_; }

private:
    struct Draft {
        Object object;
        Record kept;
        std::string type;
        /// Nothing for an object whose kind the map states.
        std::optional<std::uint32_t> subject;
        /// Its y in the map, by which Tiled may order the drawing.
        double depth = 0;
    };

    /// Big maps are mostly bare boxes, each of which is taken for what the one before it was. False for another object.
    bool addLikeLast(const Record& keys, const Layer& layer);
    void addProperties(Draft& draft, const List& own, const Value& inherited) const;
    std::size_t giveIds();
    void orderByDepth(std::span<Draft> drafts);
    void chooseKind(Draft& draft);
    void makeUpKind(Draft& draft);

    Level& level_;
    RoleSurvey& survey_;
    bool madeHere_;
    ClueReader clues_;
    std::vector<Draft> drafts_;
    bool lastIsBare_ = false;
    std::optional<ObjectId> start_;
    bool startIsByRole_ = false;
    double startHeight_ = 0;
};

} // namespace leapwright
