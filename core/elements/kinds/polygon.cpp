#include "core/elements/outline.hpp"
#include "core/elements/properties.hpp"

namespace leapwright {
namespace {

void buildPolygon(const Object& object, std::vector<Piece>& pieces) {
    std::vector<Vec2> corners = pointsOf(valueOf(object, "points"));
    for (Vec2& corner : corners) {
        corner += object.box.corner();
    }
    (valueOf(object, "closed").flag() ? fillOutline : fillChain)(object.id, corners, pieces);
}

} // namespace

Kind polygonKind() {
    return {.name = "polygon",
            .title = "Polygon",
            .group = "Ground",
            .help = "Solid ground of any outline. Its upper edges are slopes.",
            .isPoint = true,
            .size = {96, 48},
            .properties = {pathProperty("points", "Points", {{0, 0}, {32, -48}, {64, -48}, {96, 0}},
                                        "The corners of its outline, as offsets from its own place."),
                           flagProperty("closed", "Closed", true,
                                        "Otherwise only the line from corner to corner is solid.")},
            .build = buildPolygon};
}

} // namespace leapwright
