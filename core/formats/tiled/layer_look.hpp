#pragma once

#include "core/level/layer.hpp"

namespace leapwright {

/// What a Tiled group passes on to its layers. A level has no groups, so each of its layers holds the combined values.
struct LayerLook {
    bool visible = true;
    bool locked = false;
    double opacity = 1;
    Vec2 parallax{1, 1};
    std::string tint;
    Vec2 offset;

    static LayerLook of(const Record& keys);
    static LayerLook of(const Layer& layer);
    void applyTo(Layer& layer) const;

    /// This look inside a group.
    LayerLook within(const LayerLook& group) const;

    bool operator==(const LayerLook&) const = default;
};

Record withoutLook(const Record& keys);

/// Changes those of a layer's keys that must change for it to look as `wanted` inside `group`.
/// False if the group does not allow it, as when it is hidden and the layer is not.
bool setLook(Record& keys, const LayerLook& wanted, const LayerLook& group);

} // namespace leapwright
