#include "core/elements/properties.hpp"
#include "core/elements/rule.hpp"

namespace leapwright {
namespace {

class DoorRule final : public Rule {
public:
    explicit DoorRule(ObjectId key) : key_(key) {}

    std::optional<Surface> surfaceAt(const Piece& piece, const Moment& moment) const override {
        return moment.markOf(key_) == nullptr ? std::optional(Surface{.box = piece.extent, .fixed = false})
                                              : std::nullopt;
    }

    void assume(const Piece& piece, std::vector<Assumption>& assumptions) const override {
        assumptions.push_back({.type = Assumption::Type::Switches, .box = piece.extent, .key = key_});
    }

private:
    ObjectId key_;
};

} // namespace

Kind doorKind() {
    return {.name = "door",
            .title = "Door",
            .group = "Progress",
            .help = "Solid until its key is taken.",
            .size = {16, 64},
            .properties = {linkProperty("key", "Key", "key", "The key that opens it.")},
            .build =
                [](const Object& object, std::vector<Piece>& pieces) {
                    const auto key = linkOf(object, "key");
                    pieces.push_back(key ? pieceOf(object, Body::None, std::make_shared<DoorRule>(*key))
                                         : pieceOf(object, Body::Solid));
                },
            .appear =
                [](const Object& object, const Moment& moment) {
                    const auto key = linkOf(object, "key");
                    return Appearance{.box = object.box, .present = !key || moment.markOf(*key) == nullptr};
                }};
}

} // namespace leapwright
