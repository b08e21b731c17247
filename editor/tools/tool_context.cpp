#include "editor/tools/tool_context.hpp"

#include "core/edit/cells.hpp"
#include "core/edit/objects.hpp"
#include "editor/document/qt_text.hpp"

#include <algorithm>

namespace leapwright {
namespace {

// In pixels of the screen.
constexpr double pickingSlack = 3;
constexpr double guideReach = 5;
constexpr double neighbourhood = 320;
/// In the level's, so that a far view does not make the whole level a neighbour.
constexpr double widestNeighbourhood = 1024;

} // namespace

Vec2 Pointer::way() const {
    Vec2 by = place - origin;
    if (has(Qt::ShiftModifier)) {
        (std::abs(by.x) > std::abs(by.y) ? by.y : by.x) = 0;
    }
    return by;
}

ToolContext::ToolContext(Document& document) : document_(document) {
    connect(&ownSettings_, &ToolSettings::changed, this, &ToolContext::choicesChanged);
    connect(&document, &Document::levelChanged, this, [this](const Level& before) {
        // Its numbers could come to mean the tiles of another set.
        if (!brush_.isTerrain && level().tilesets != before.tilesets && patternIn(level(), brush_) != brush_.pattern) {
            setBrush(terrainBrush(Role::Solid));
        }
    });
}

void ToolContext::shareSettings(ToolSettings& settings) {
    sharedSettings_ = &settings;
    connect(&settings, &ToolSettings::changed, this, &ToolContext::choicesChanged);
    emit choicesChanged();
}

Vec2 ToolContext::shiftOf(LayerId layer) const {
    const Layer* found = level().findLayer(layer);
    return found != nullptr ? viewpoint_.shiftOf(*found) : Vec2{};
}

const ObjectIndex& ToolContext::index() {
    index_.catchUp(document_.gestureBase());
    return index_;
}

std::vector<ObjectId> ToolContext::objectsAt(const Pointer& pointer) {
    return leapwright::objectsAt(level(), index(), viewpoint_, pointer.place, pickingSlack * pointer.pixel);
}

Snapper ToolContext::snapperNear(const Box& box, const Pointer& pointer, std::span<const ObjectId> ignored) {
    if (pointer.has(Qt::ControlModifier)) {
        return {};
    }
    const Level& base = document_.gestureBase();
    Snapper snapper{choices().snapping ? base.cellSize : 1, std::min(guideReach * pointer.pixel, base.cellSize)};
    if (choices().guides) {
        index().forEachNear(box.grown(std::min(neighbourhood * pointer.pixel, widestNeighbourhood)), [&](ObjectId id) {
            const Object& object = *base.objects.find(id);
            const Layer* layer = base.findLayer(object.layer);
            if (layer != nullptr && layer->visible && !std::ranges::binary_search(ignored, id)) {
                snapper.neighbours.push_back(snappingBoxOf(base, object));
            }
        });
        const Box underfoot = Box::around({box.centre().x, box.bottom()}, {box.width / 2, base.cellSize});
        for (const Layer& layer : base.layers) {
            if (layer.type == LayerType::Tiles && layer.visible && layer.role != Role::Decoration) {
                snapper.floors.append_range(tileTopsIn(layer, underfoot));
            }
        }
    }
    return snapper;
}

std::optional<LayerId> ToolContext::layerForNewObjects() {
    const Layer* layer = level().findLayer(document_.objectLayer());
    return layer != nullptr && mayEdit(*layer) ? std::optional(layer->id) : std::nullopt;
}

bool ToolContext::mayEdit(const Layer& layer) {
    if (!isEditable(&layer)) {
        emit noticed((layer.locked ? tr("The layer “%1” is locked. Unlock it, or choose another.")
                                   : tr("The layer “%1” is hidden. Show it, or choose another."))
                         .arg(toQt(layer.name)));
    }
    return isEditable(&layer);
}

void ToolContext::setBrush(TileBrush brush) {
    brush_ = std::move(brush);
    emit brushChanged();
}

} // namespace leapwright
