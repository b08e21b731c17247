#pragma once

#include "core/data/property.hpp"
#include "core/level/layer.hpp"
#include "core/level/object_store.hpp"
#include "core/level/tileset.hpp"
#include "core/movement/tuning.hpp"

#include <set>

namespace leapwright {

enum class Edge : std::uint8_t { Wall, Open, Wrap };

/// What happens at the level's bounds. Falling through an open bottom kills; `top` and `bottom` wrap together.
struct Edges {
    Edge sides = Edge::Wall;
    Edge top = Edge::Open;
    Edge bottom = Edge::Open;

    bool operator==(const Edges&) const = default;
};

/// A tuning file that several levels share.
struct TuningLink {
    /// Absolute while in memory.
    std::filesystem::path file;
    Tuning shared;
    /// The names of the values that this level sets for itself.
    std::set<std::string, std::less<>> overrides;

    bool operator==(const TuningLink&) const = default;
};

/// A kind that a designer defined. It has no rule: it is data for their game.
struct UserKind {
    std::string name;
    bool isPoint = false;
    Vec2 size{32, 32};
    std::string colour = "#e0a040";
    ImageFile image;
    /// Their values stand in an object's "properties".
    std::vector<Property> properties;
    Record extra;

    bool operator==(const UserKind&) const = default;
};

/// The designer's own pictures in place of the built-in ones.
struct LevelArt {
    /// "#rrggbb" for a plain backdrop instead of sky and hills, or empty.
    std::string backgroundColour;
    ImageFile background;
    /// A strip of `heroFrames` frames that face right: idle, jump, then the walk.
    ImageFile hero;
    int heroFrames = 4;

    bool operator==(const LevelArt&) const = default;
};

struct TileSource {
    const Tileset* tileset = nullptr;
    int index = 0;
};

/// A whole level as a value. Copies share their objects and tiles, so a snapshot for undo, the checker or a
/// background save costs next to nothing and needs no lock.
struct Level {
    std::string name;
    Box bounds{0, 0, 1280, 360};
    Edges edges;
    /// The side of a grid cell, for snapping and for figures given in cells.
    double cellSize = 16;

    /// The preset that the tuning began as, and that a reset returns to.
    std::string preset = "trail";
    /// The values in force, whatever their source.
    Tuning tuning;
    std::optional<TuningLink> tuningLink;

    ObjectStore objects;
    ObjectId nextId = 1;
    /// Bottom first. At least one holds objects.
    std::vector<Layer> layers{Layer{}};
    /// By rising `firstTile`. Immutable and shared, as one can describe thousands of tiles.
    std::vector<std::shared_ptr<const Tileset>> tilesets;
    std::vector<UserKind> userKinds;
    LevelArt art;

    /// The map that it was imported from, which need not exist; paths kept in `extra` records are relative to it.
    /// Absolute while in memory.
    std::filesystem::path origin;
    /// Keys that play and drawing do not use, kept for saving.
    Record extra;

    /// Adds the object with a fresh id, above all others, and returns the id.
    ObjectId add(Object object);

    const Layer* findLayer(LayerId id) const;
    Layer* findLayer(LayerId id);
    const UserKind* findUserKind(std::string_view kind) const;
    /// Its tileset is null for an empty tile or one below the first set.
    TileSource sourceOf(Tile tile) const;

    bool operator==(const Level& other) const;
};

bool sameTilesets(const Level& a, const Level& b);

} // namespace leapwright
