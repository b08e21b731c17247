#include "core/formats/tiled/map_roles.hpp"

#include "core/formats/tiled/kept.hpp"
#include "core/formats/tiled/object_base.hpp"
#include "core/formats/tiled/syntax/document.hpp"
#include "core/formats/tiled/syntax/vocabulary.hpp"

namespace leapwright {
namespace {

constexpr std::string_view singleTilePrefix = "tile:";
/// Begins the mark of the tiles that "tile_roles" lists.
constexpr std::string_view statedPrefix = "set as ";

bool hasCollisionShape(const Record& tile) {
    return !tile["objectgroup"].record()["objects"].list().empty();
}

} // namespace

void surveyTiles(RoleSurvey& survey, const Level& level, const Record& stated, const RoleChoices& chosen) {
    ClueReader clues;
    const TileKeys tiles(level);
    for (const auto& [number, keys] : tiles.all()) {
        survey.addTile(number, markingOfTile(clues, *keys), hasCollisionShape(*keys));
    }
    const std::vector<std::string> names = distinctTilesetNames(level);
    for (std::size_t i = 0; i < names.size(); ++i) {
        const std::uint32_t first = level.tilesets[i]->firstTile;
        for (const auto& [roleName, ids] : stated[names[i]].record()) {
            const auto role = findMapRole(roleName);
            for (const Value& id : ids.list()) {
                if (const auto index = wholeNumberIn(id, 0, Tile::numberMask - first); index && role) {
                    survey.addTile(first + *index, {std::string(statedPrefix) + roleName}, false, role);
                }
            }
        }
    }
    for (const auto& [word, roleName] : chosen) {
        const auto number = word.starts_with(singleTilePrefix)
                                ? tiledValueOf(word.substr(singleTilePrefix.size()), TiledKeyType::Number)
                                : std::nullopt;
        const auto gid = wholeNumberIn(number.value_or(Value()), 1, Tile::numberMask);
        if (gid && level.sourceOf({static_cast<std::uint32_t>(*gid)}).tileset != nullptr) {
            survey.addTile(*gid, {word}, false);
        }
    }
}

void setTileRoles(Level& level, const std::map<std::uint32_t, Role>& byNumber) {
    std::map<const Tileset*, Tileset> edited;
    for (const auto& [number, role] : byNumber) {
        if (const TileSource source = level.sourceOf({number}); source.tileset != nullptr && !source.tileset->builtIn) {
            edited.try_emplace(source.tileset, *source.tileset).first->second.tiles[source.index].role = role;
        }
    }
    for (auto& tileset : level.tilesets) {
        if (const auto found = edited.find(tileset.get()); found != edited.end()) {
            tileset = std::make_shared<const Tileset>(std::move(found->second));
        }
    }
}

Record rolesToRemember(std::span<const Subject> subjects) {
    std::map<std::string, std::string_view> byKey;
    for (const Subject& subject : subjects) {
        const bool isOfSingleTiles =
            subject.type == Subject::Type::Tiles &&
            (subject.mark.starts_with(statedPrefix) || subject.mark.starts_with(singleTilePrefix));
        if (subject.type != Subject::Type::Layer && !isOfSingleTiles) {
            byKey[subject.key()] = infoOf(subject.role).name;
        }
    }
    std::vector<Field> fields;
    for (const auto& [key, name] : byKey) {
        fields.push_back({key, name});
    }
    return Record(std::move(fields));
}

Record unusualTileRoles(const Level& level) {
    ClueReader clues;
    const TileKeys tiles(level);
    const Record& remembered = keptIn(level.extra)["roles"].record();
    std::map<std::uint32_t, MapRole> usual;
    for (const auto& [number, keys] : tiles.all()) {
        const Subject subject{Subject::Type::Tiles, "", markingOfTile(clues, *keys).mark};
        usual[number] = findMapRole(remembered[subject.key()].text()).value_or(MapRole::Inherit);
    }
    for (const auto& tileset : level.tilesets) {
        for (const auto& [index, info] : tileset->tiles) {
            usual.try_emplace(tileset->firstTile + index, MapRole::Inherit);
        }
    }

    std::map<const Tileset*, std::map<MapRole, List>> unusual;
    for (const auto& [number, role] : usual) {
        const auto [tileset, index] = level.sourceOf({number});
        if (tileset != nullptr && !tileset->builtIn && mapRoleOf(tileset->roleOf(index)) != role) {
            unusual[tileset][mapRoleOf(tileset->roleOf(index))].emplace_back(index);
        }
    }
    Record stated;
    const std::vector<std::string> names = distinctTilesetNames(level);
    for (std::size_t i = 0; i < names.size(); ++i) {
        Record byRole;
        for (const auto& [role, ids] : unusual[level.tilesets[i].get()]) {
            byRole.set(infoOf(role).name, ids);
        }
        setUnless(stated, names[i], std::move(byRole), Record());
    }
    return stated;
}

} // namespace leapwright
