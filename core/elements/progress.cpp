#include "core/elements/progress.hpp"

#include <boost/container_hash/hash.hpp>

#include <algorithm>
#include <array>
#include <ranges>

namespace leapwright {
namespace {

constexpr int branchBits = 2;
constexpr std::size_t branches = 1 << branchBits;

std::size_t scrambled(ObjectId id) {
    std::size_t hash = 1;
    boost::hash_combine(hash, id);
    return hash;
}

} // namespace

struct Progress::Node {
    Mark mark;
    std::array<std::shared_ptr<const Node>, branches> children;
};

const Progress::Mark* Progress::find(ObjectId id) const {
    const Node* node = root_.get();
    for (std::size_t way = scrambled(id); node != nullptr && node->mark.id != id; way >>= branchBits) {
        node = node->children[way % branches].get();
    }
    return node != nullptr ? &node->mark : nullptr;
}

std::vector<Progress::Mark> Progress::marks() const {
    std::vector<Mark> all;
    for (std::vector open{root_.get()}; !open.empty();) {
        const Node* node = open.back();
        open.pop_back();
        if (node != nullptr) {
            all.push_back(node->mark);
            open.append_range(node->children | std::views::transform([](const auto& child) { return child.get(); }));
        }
    }
    std::ranges::sort(all, {}, &Mark::id);
    return all;
}

void Progress::put(const Mark& mark) {
    std::shared_ptr<const Node>* link = &root_;
    for (std::size_t way = scrambled(mark.id); *link; way >>= branchBits) {
        const auto copy = std::make_shared<Node>(**link);
        *link = copy;
        if (copy->mark.id == mark.id) {
            copy->mark.clock = mark.clock;
            return;
        }
        link = &copy->children[way % branches];
    }
    *link = std::make_shared<const Node>(Node{mark});
    if (mark.effect == Effect::Coin) {
        ++coins_;
    } else if (mark.effect == Effect::Key) {
        ++keys_;
        keysHash_ ^= scrambled(mark.id);
    }
}

} // namespace leapwright
