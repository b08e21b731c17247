#pragma once

#include "core/formats/import/conventions.hpp"
#include "core/formats/import/role_sheet.hpp"
#include "core/level/layer.hpp"

namespace leapwright {

/// Gathers how a map marks its parts and then guesses their roles together, since a word's meaning depends on what
/// else the map marks. Tiles come first, then layers and objects.
class RoleSurvey {
public:
    /// `role`, if given, is no guess.
    void addTile(std::uint32_t number, const Marking& marking, bool hasShape, std::optional<MapRole> role = {});
    /// Each returns the index of the subject. The layer must last until the guess.
    std::size_t addTileLayer(const Layer& layer, const std::string& name, const Marking& marking);
    std::size_t addObject(const std::string& layer, const Marking& layerMarking, const Marking& own, const Box& box);

    void addToObjects(std::size_t subject, const Box& box);

    void guess(const Box& bounds);

    std::span<Subject> subjects() { return subjects_; }
    /// By Tile number, once the subjects have their final roles.
    std::map<std::uint32_t, Role> tileRoles() const;

private:
    /// What is known of the subject with the same index.
    struct Evidence {
        Marking own;
        /// Of the layer that objects lie on.
        Marking layer;
        double area = 0;
        /// Whether its tiles fill the map, or the player would stand deep within them.
        bool isBackdrop = false;
        /// Null but for a tile layer.
        const Layer* tiles = nullptr;
        /// Of its objects; in a very large map, of the first few.
        std::vector<Box> boxes;
        /// For a tile layer, the cells of each surveyed tile.
        std::map<std::uint32_t, std::size_t> uses;

        const Marking& deciding() const { return own.convention != nullptr ? own : layer; }
    };
    struct SurveyedTile {
        std::optional<std::size_t> subject;
        bool hasShape = false;
    };

    std::size_t subjectFor(Subject::Type type, const std::string& layer, const Marking& marking);
    template <class Test>
    std::size_t cellsIn(std::size_t layer, Test test) const;
    bool holdsCollidingTiles(std::size_t layer) const;
    bool isMostlyShaped(std::size_t layer) const;
    MapRole firstGuessOfLayer(std::size_t layer) const;
    /// Leaves out platforms.
    double solidArea() const;
    bool isCoveredBySureSolids(const Layer& layer) const;
    bool isPictureOfObjects(const Layer& layer) const;
    /// Whether it supplies solids, as the roles stand.
    bool collides(std::size_t subject) const;
    /// Whether it is one object around the start or the whole map, such as a room.
    bool isRegion(std::size_t subject) const;
    bool liesBehindFloors(std::size_t layer) const;
    bool fillsMap(double area) const { return area > 0.9 * mapArea_; }
    bool catchesStart(std::size_t subject) const;
    std::optional<std::size_t> likeliestGround() const;

    void settleObjects();
    void settleStart();
    void settleGround();
    void settleFallback();
    void settlePlatforms();
    void countTiles();
    void settleGoal();
    void useShapesOf(std::size_t layer);

    std::vector<Subject> subjects_;
    std::vector<Evidence> evidence_;
    std::map<std::tuple<Subject::Type, std::string, std::string>, std::size_t, std::less<>> indexes_;
    boost::unordered_flat_map<std::uint32_t, SurveyedTile> tiles_;
    std::size_t objectCount_ = 0;
    double mapArea_ = 0;
    std::optional<Vec2> start_;
};

} // namespace leapwright
