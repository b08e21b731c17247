#include "editor/import/subjects_at.hpp"

#include "core/formats/import/first_play.hpp"
#include "core/formats/import/layer_probes.hpp"

#include <algorithm>

namespace leapwright {
namespace {

bool liesAt(const Level& level, const Subject& subject, Vec2 place, double reach) {
    if (subject.type == Subject::Type::Objects) {
        return std::ranges::any_of(subject.members, [&](ObjectId id) {
            const Object* object = level.objects.find(id);
            return object != nullptr && boxAroundShape(*object).grown(reach).contains(place);
        });
    }
    return std::ranges::any_of(level.layers, [&](const Layer& layer) {
        const Tile tile = tileAt(layer, place);
        const std::int64_t member = subject.type == Subject::Type::Layer ? layer.id : std::int64_t{tile.number()};
        return !tile.empty() && std::ranges::contains(subject.members, member);
    });
}

} // namespace

bool playsAPart(const Subject& subject) {
    return subject.role != MapRole::Decoration && subject.role != MapRole::Inherit;
}

std::vector<std::string> subjectsAt(const Level& level, std::span<const Subject> subjects, Vec2 place, double reach) {
    std::vector<std::string> keys;
    for (const bool plays : {true, false}) {
        for (std::size_t left = subjects.size(); left > 0; --left) {
            if (const Subject& subject = subjects[left - 1];
                playsAPart(subject) == plays && liesAt(level, subject, place, reach)) {
                keys.push_back(subject.key());
            }
        }
    }
    return keys;
}

} // namespace leapwright
