#include "core/elements/properties.hpp"
#include "core/elements/rule.hpp"

namespace leapwright {
namespace {

bool isLocked(std::optional<ObjectId> key, const Moment& moment) {
    return key && moment.markOf(*key) == nullptr;
}

class PortalRule final : public Rule {
public:
    PortalRule(ObjectId partner, std::optional<ObjectId> key) : partner_(partner), key_(key) {}

    void act(const Piece& piece, Encounter& encounter) const override {
        if (encounter.touches(piece.extent) && !isLocked(key_, encounter.moment)) {
            encounter.enterPortal(piece, partner_);
        }
    }

    void assume(const Piece& piece, std::vector<Assumption>& assumptions) const override {
        assumptions.push_back(
            {.type = Assumption::Type::Teleports, .box = piece.extent, .key = key_, .partner = partner_});
    }

private:
    ObjectId partner_;
    std::optional<ObjectId> key_;
};

} // namespace

Kind portalKind() {
    return {
        .name = "portal",
        .title = "Portal",
        .group = "Progress",
        .help =
            "Sends the player to its partner with its speed kept. None works again until the player has stepped out.",
        .size = {32, 48},
        .properties = {linkProperty("partner", "Partner", "portal", "The portal that it leads to."),
                       linkProperty("key", "Key", "key", "If it has one, it does nothing until that key is taken.")},
        .pairedBy = "partner",
        .build =
            [](const Object& object, std::vector<Piece>& pieces) {
                if (const auto partner = linkOf(object, "partner")) {
                    pieces.push_back(
                        pieceOf(object, Body::None, std::make_shared<PortalRule>(*partner, linkOf(object, "key"))));
                }
            },
        .appear =
            [](const Object& object, const Moment& moment) {
                return Appearance{.box = object.box, .locked = isLocked(linkOf(object, "key"), moment)};
            }};
}

} // namespace leapwright
