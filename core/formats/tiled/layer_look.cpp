#include "core/formats/tiled/layer_look.hpp"

#include "core/formats/tiled/kept.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace leapwright {
namespace {

std::string tintsMultiplied(const std::string& a, const std::string& b) {
    if (a.empty() || b.empty()) {
        return a + b;
    }
    const auto argbOf = [](const std::string& colour) {
        return std::stoul(colour.substr(1), nullptr, 16) | (colour.size() == 7 ? 0xff000000 : 0);
    };
    std::string product = "#";
    for (const int shift : {24, 16, 8, 0}) {
        product += fmt::format("{:02x}", ((argbOf(a) >> shift & 255) * (argbOf(b) >> shift & 255) + 127) / 255);
    }
    return product;
}

} // namespace

LayerLook LayerLook::of(const Record& keys) {
    // Before Tiled 0.15, an image layer was placed by x and y.
    const bool isPlacedByXy =
        keys["type"].text() == "imagelayer" && keys["offsetx"].isNull() && keys["offsety"].isNull();
    return {keys["visible"].flag(true),
            keys["locked"].flag(),
            std::clamp(keys["opacity"].number(1), 0.0, 1.0),
            pairOf(keys, "parallaxx", "parallaxy", {1, 1}),
            colourOf(keys["tintcolor"]),
            isPlacedByXy ? pairOf(keys, "x", "y") : pairOf(keys, "offsetx", "offsety")};
}

LayerLook LayerLook::of(const Layer& layer) {
    return {layer.visible, layer.locked, layer.opacity, layer.parallax, layer.tint, layer.offset};
}

void LayerLook::applyTo(Layer& layer) const {
    std::tie(layer.visible, layer.locked, layer.opacity, layer.parallax, layer.tint, layer.offset) =
        std::tie(visible, locked, opacity, parallax, tint, offset);
}

LayerLook LayerLook::within(const LayerLook& group) const {
    return {visible && group.visible,          locked || group.locked,
            opacity * group.opacity,           {parallax.x * group.parallax.x, parallax.y * group.parallax.y},
            tintsMultiplied(tint, group.tint), offset + group.offset};
}

Record withoutLook(const Record& keys) {
    return without(keys, {"visible", "locked", "opacity", "parallaxx", "parallaxy", "tintcolor", "offsetx", "offsety"});
}

bool setLook(Record& keys, const LayerLook& wanted, const LayerLook& group) {
    const LayerLook now = LayerLook::of(keys).within(group);
    const auto change = [&](std::string_view key, const auto& from, const auto& to, Value own, const Value& usual) {
        if (from != to) {
            setUnless(keys, key, std::move(own), usual);
        }
    };
    const auto share = [](double whole, double ofGroup) { return ofGroup == 0 ? 1 : whole / ofGroup; };
    change("visible", now.visible, wanted.visible, wanted.visible, true);
    change("locked", now.locked, wanted.locked, wanted.locked, false);
    change("opacity", now.opacity, wanted.opacity, std::min(share(wanted.opacity, group.opacity), 1.0), 1);
    change("parallaxx", now.parallax.x, wanted.parallax.x, share(wanted.parallax.x, group.parallax.x), 1);
    change("parallaxy", now.parallax.y, wanted.parallax.y, share(wanted.parallax.y, group.parallax.y), 1);
    change("tintcolor", now.tint, wanted.tint, wanted.tint, "");
    if (now.offset != wanted.offset) {
        keys.set("offsetx", wanted.offset.x - group.offset.x);
        keys.set("offsety", wanted.offset.y - group.offset.y);
    }
    const LayerLook result = LayerLook::of(keys).within(group);
    constexpr double unseen = 1e-6;
    return result.visible == wanted.visible && result.tint == wanted.tint &&
           std::abs(result.opacity - wanted.opacity) + length(result.parallax - wanted.parallax) < unseen;
}

} // namespace leapwright
