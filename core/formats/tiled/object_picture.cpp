#include "core/formats/tiled/object_picture.hpp"

#include "core/elements/kind.hpp"
#include "core/formats/io/paths.hpp"
#include "core/formats/tiled/own_properties.hpp"
#include "core/formats/tiled/terrain_art.hpp"

#include <algorithm>

namespace leapwright {
namespace {

constexpr std::string_view pictureProperty = "picture";
constexpr double paintedTileSide = 32;
/// Of the picture, and of all its objects together.
constexpr double mostPaintedPixels = 8 << 20;

struct PaintedObject {
    const Object* object = nullptr;
    Role role = Role::Solid;
    Box box;
};

std::optional<PaintedObject> asPainted(const Object& object, const Level& level) {
    const auto info = std::ranges::find(roles, object.kind, &RoleInfo::kind);
    const Layer* layer = level.findLayer(object.layer);
    const auto hasKey = [&](const char* key) { return object.fields.find(key) != nullptr; };
    if (info == roles.end() || info->role == Role::Decoration || layer == nullptr || !layer->visible ||
        std::ranges::any_of(std::array{"tile", "rotation", "hidden", "outline"}, hasKey)) {
        return std::nullopt;
    }
    const Box box = info->role == Role::Pickup ? object.box.grown(paintedTileSide / 2) : object.box;
    return box.width < 1 || box.height < 1 ? std::nullopt : std::optional(PaintedObject{&object, info->role, box});
}

/// How many pixels one tile of the art takes, for it to fit a box of this size.
double tileSideFor(Role role, Vec2 size) {
    switch (role) {
    case Role::OneWay:
        return size.y / plankHeight;
    case Role::Hazard:
    case Role::Goal:
        return size.y;
    case Role::Ladder:
        return size.x;
    default:
        return paintedTileSide;
    }
}

void paintObjectInto(Painting& painting, const PaintedObject& painted, Vec2 origin) {
    const bool isMirrored = painted.role == Role::Slope && valueOf(*painted.object, "rises").text() == "left";
    const Vec2 size = painted.box.size();
    const double side = tileSideFor(painted.role, size);
    const bool isLarge = painted.role == Role::Solid || painted.role == Role::Water;
    painting.paint(painted.box.moved(-origin), isLarge ? 1 : 2, [&](Vec2 at) {
        at.x = isMirrored ? size.x - at.x : at.x;
        return terrainAt(painted.role, at / side, size / side, {true, true, true, true});
    });
}

} // namespace

void addPictureOfObjects(const Level& level, const std::filesystem::path& file, TiledDocument& map,
                         std::vector<Companion>& companions) {
    std::vector<PaintedObject> all;
    std::optional<Box> around;
    double pixels = 0;
    for (const Object* object : level.objects.inOrder()) {
        if (const auto painted = asPainted(*object, level)) {
            all.push_back(*painted);
            around = around.value_or(painted->box).united(painted->box);
            pixels += painted->box.width * painted->box.height;
        }
    }
    if (!around) {
        return;
    }
    const Box area = Box::fromEdges(std::floor(around->left()), std::floor(around->top()), std::ceil(around->right()),
                                    std::ceil(around->bottom()));
    if (std::max(pixels, area.width * area.height) > mostPaintedPixels ||
        std::max(area.width, area.height) > limits::imageSide) {
        return;
    }
    Painting painting(static_cast<int>(area.width), static_cast<int>(area.height));
    for (const PaintedObject& painted : all) {
        paintObjectInto(painting, painted, area.corner());
    }
    const std::string name = baseNameOf(file) + ".objects.png";
    companions.push_back({pathFromUtf8(name), painting.png()});

    const double id = map.keys["nextlayerid"].number();
    map.keys.set("nextlayerid", id + 1);
    Record keys{{"id", id},
                {"name", "Picture of the objects"},
                {"type", "imagelayer"},
                {"locked", true},
                {"offsetx", area.x},
                {"offsety", area.y},
                {"image", name},
                {"imagewidth", area.width},
                {"imageheight", area.height}};
    setProperties(keys, {ownEntry(pictureProperty, true)});
    const auto above =
        std::ranges::find_if(map.layers, [](const TiledLayer& layer) { return layer.objects.count > 0; });
    map.layers.insert(above, {std::move(keys)});
}

bool isPictureOfObjects(const Record& layerKeys) {
    return splitProperties(layerKeys["properties"]).ours[pictureProperty].flag();
}

} // namespace leapwright
