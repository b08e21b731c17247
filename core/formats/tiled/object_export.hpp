#pragma once

#include "core/formats/import/role_sheet.hpp"
#include "core/formats/tiled/kept.hpp"
#include "core/formats/tiled/object_base.hpp"
#include "core/formats/tiled/path_shift.hpp"
#include "core/formats/tiled/syntax/document.hpp"
#include "core/formats/tiled/terrain_export.hpp"

#include <set>

namespace leapwright {

/// The start that an import picked, if it is still nothing but a place. It goes back as properties of the map.
const Object* findPickedStart(const Level& level);
Object pickedStartAt(Vec2 place, LayerId layer);

/// Turns a level's objects into Tiled's.
class ObjectExport {
public:
    ObjectExport(const Level& level, const TerrainExport& terrain, const std::filesystem::path& file,
                 std::set<std::string>& losses);

    /// They refer to this, which must outlive them.
    TiledObjects objectsOf(const Layer& layer);
    ObjectId nextId() const { return nextId_; }

private:
    Record keysOf(const Object& object, const Layer& layer);
    /// As keysOf. Big levels are mostly bare boxes, of which one kind's differ only in id and place.
    Record quickKeysOf(const Object& object, const Layer& layer);
    List theirEntriesOf(const Object& object, const Value& inherited) const;
    void addOurEntries(List& entries, const Object& object, const Record& keys, const Layer& layer);
    /// Nothing if reading the map would give the object its kind anyway.
    std::optional<std::string> kindToState(const Object& object, const Record& keys, const Layer& layer);
    Value linked(const Value& value, const Property* row) const;
    ObjectId idInMap(ObjectId id) const;

    const Level& level_;
    const TerrainExport& terrain_;
    std::set<std::string>& losses_;
    PathShift shift_;
    TileKeys tiles_;
    ClueReader clues_;
    bool madeHere_;
    bool outlines_;
    boost::unordered_flat_map<std::string, MapRole> roles_;
    std::map<LayerId, std::vector<const Object*>> byLayer_;
    /// Whether a bare box of that kind on that layer needs more keys than its type, id and place.
    std::map<std::pair<LayerId, std::string_view>, bool> bareBoxes_;
    /// For the ids that Tiled cannot hold.
    std::map<ObjectId, ObjectId> newIds_;
    ObjectId nextId_ = 1;
};

} // namespace leapwright
