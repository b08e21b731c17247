#include "core/elements/outline.hpp"
#include "core/elements/properties.hpp"

namespace leapwright {
namespace {

void buildPlatform(const Object& object, std::vector<Piece>& pieces) {
    const double rotation = object.fields.empty() ? 0 : std::fmod(object.fields["rotation"].number(), 360);
    if (std::fmod(rotation, 90) == 0) {
        pieces.push_back(pieceOf(object, Body::Solid));
        return;
    }
    const Vec2 centre = object.box.centre();
    const Vec2 along = directionOf(rotation) * (object.box.width / 2);
    const Vec2 across = directionOf(rotation + 90) * (object.box.height / 2);
    const Vec2 corners[] = {centre - along - across, centre + along - across, centre + along + across,
                            centre - along + across};
    fillOutline(object.id, corners, pieces);
}

} // namespace

Kind platformKind() {
    return {.name = "platform",
            .title = "Platform",
            .group = "Basics",
            .help = "A solid box.",
            .size = {128, 32},
            .build = buildPlatform};
}

} // namespace leapwright
