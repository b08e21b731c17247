#include "core/check/analysis.hpp"

namespace leapwright {

Replay tidied(const World&, const Replay& route, Destination, const Budget&) {
    return route;
}
std::vector<JumpSlack> slackOf(const World&, const Replay&, Destination, const Budget&) {
    return {};
}
Replay fastestFinish(const World&, const Replay& known, const Budget&) {
    return known;
}
std::vector<Problem> findTraps(const World&, const Budget&) {
    return {};
}
std::vector<SafeBand> safeRange(const World&, std::string_view, double, double, double, const Budget&) {
    return {};
}

} // namespace leapwright
