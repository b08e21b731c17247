#include "core/edit/resizing.hpp"

#include "core/edit/objects.hpp"

namespace leapwright {

Vec2 placeOf(const Box& box, BoxSide side) {
    return box.centre() + Vec2{side.x * box.width, side.y * box.height} / 2;
}

std::optional<BoxSide> sideAt(const Box& box, Vec2 place, double reach) {
    const auto sideOf = [reach](double at, double low, double size) {
        const double inside = std::min(reach * 0.7, size / 6);
        return static_cast<double>(at >= low + size - inside) - static_cast<double>(at <= low + inside);
    };
    const BoxSide side{sideOf(place.x, box.x, box.width), sideOf(place.y, box.y, box.height)};
    return side != BoxSide{} && box.grown(reach).contains(place) ? std::optional(side) : std::nullopt;
}

Box resized(const Box& box, BoxSide side, Vec2 place, double least) {
    const auto stretch = [least](double& low, double& size, double way, double to) {
        const double high = low + size;
        const double smallest = std::min(least, size);
        if (way > 0) {
            size = std::max(to - low, smallest);
        } else if (way < 0 && to != low) {
            low = std::min(to, high - smallest);
            size = high - low;
        }
    };
    Box result = box;
    stretch(result.x, result.width, side.x, place.x);
    stretch(result.y, result.height, side.y, place.y);
    return withinLimits(result);
}

} // namespace leapwright
