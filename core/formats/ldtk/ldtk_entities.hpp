#pragma once

#include "core/formats/ldtk/ldtk_tilesets.hpp"

namespace leapwright {

/// Turns the entities of one level into Tiled objects, numbered from 1.
class LdtkEntities {
public:
    LdtkEntities(const Record& level, LdtkTilesets& tilesets);

    List objectsOf(const Record& layer);
    /// The fields of an entity or level as Tiled properties.
    List propertiesOf(const Record& owner) const;

private:
    Record entryOf(const Record& field) const;

    LdtkTilesets& tilesets_;
    std::map<std::string, int> idsByIid_;
    int nextId_ = 1;
};

} // namespace leapwright
