#include "core/formats/import/role_sheet.hpp"

#include "core/data/spelling.hpp"

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ranges>

namespace leapwright {
namespace {

/// How closely a user's word names a subject; 0 if it does not.
int closenessOf(const Subject& subject, std::string_view word) {
    const std::array names{subject.layer, subject.mark, subject.name(), subject.key()};
    for (auto rank = static_cast<int>(names.size()); rank > 0; --rank) {
        if (!word.empty() && boost::iequals(names[rank - 1], word, std::locale::classic())) {
            return 2 * rank + (names[rank - 1] == word ? 1 : 0);
        }
    }
    return 0;
}

std::string unknownSubjectMessage(std::span<const Subject> subjects, std::string_view word) {
    std::vector<std::string_view> names;
    for (const Subject& subject : subjects) {
        names.insert(names.end(), {subject.layer, subject.mark});
    }
    std::erase(names, "");
    const std::string message = fmt::format("the map has no layer, tiles or objects called \"{}\"", word);
    return names.empty() ? message : fmt::format("{}; did you mean \"{}\"?", message, nearestWord(word, names));
}

std::string unknownRoleMessage(std::string_view word) {
    auto names =
        mapRoles() | std::views::transform(&MapRoleInfo::name) | std::ranges::to<std::vector<std::string_view>>();
    return fmt::format("\"{}\" is not a role; these are: {}", word, fmt::join(names, ", "));
}

} // namespace

std::string Subject::name() const {
    return layer.empty() || mark.empty() ? layer + mark : layer + "/" + mark;
}

std::string Subject::key() const {
    constexpr std::array prefixes{"layer:", "tiles:", "objects:"};
    return prefixes[static_cast<std::size_t>(type)] + name();
}

bool Subject::canBe(MapRole wanted) const {
    return type == Type::Objects ? wanted != MapRole::Inherit : wanted == MapRole::Inherit || tileRoleOf(wanted);
}

std::string Subject::describe() const {
    constexpr std::array nouns{"layer", "tiles", "objects"};
    const bool isPerTile = type == Type::Layer && role == MapRole::Inherit;
    return fmt::format("{} \"{}\" ({} {}{}): {}", nouns[static_cast<std::size_t>(type)], name(), count,
                       type == Type::Objects ? "object" : "cell", count == 1 ? "" : "s",
                       isPerTile ? "only its marked tiles count" : infoOf(role).name);
}

void rememberRoles(std::span<Subject> subjects, const RoleChoices& remembered) {
    for (Subject& subject : subjects) {
        const auto found = remembered.find(subject.key());
        const auto role = found == remembered.end() ? std::nullopt : findMapRole(found->second);
        if (role && subject.canBe(*role)) {
            subject.role = *role;
            subject.basis = Subject::Basis::Remembered;
        }
    }
}

std::optional<std::string> chooseRoles(std::span<Subject> subjects, const RoleChoices& chosen) {
    std::vector<int> closest(subjects.size());
    for (const auto& [word, roleName] : chosen) {
        const auto role = findMapRole(roleName);
        if (!role) {
            return unknownRoleMessage(roleName);
        }
        bool isNamed = false;
        bool fits = false;
        for (std::size_t i = 0; i < subjects.size(); ++i) {
            const int closeness = closenessOf(subjects[i], word);
            isNamed = isNamed || closeness > 0;
            fits = fits || (closeness > 0 && subjects[i].canBe(*role));
            if (closeness > closest[i] && subjects[i].canBe(*role)) {
                closest[i] = closeness;
                subjects[i].role = *role;
                subjects[i].basis = Subject::Basis::Chosen;
            }
        }
        if (!fits) {
            return isNamed ? fmt::format("\"{}\" cannot have the role {}, which is only for {}", word, roleName,
                                         *role == MapRole::Inherit ? "tiles" : "objects")
                           : unknownSubjectMessage(subjects, word);
        }
    }
    const auto isChosenStart = [](const Subject& subject) {
        return subject.role == MapRole::Start && subject.basis == Subject::Basis::Chosen;
    };
    if (std::ranges::any_of(subjects, isChosenStart)) {
        for (Subject& subject : subjects) {
            subject.role =
                subject.role == MapRole::Start && !isChosenStart(subject) ? MapRole::Decoration : subject.role;
        }
    }
    return std::nullopt;
}

} // namespace leapwright
