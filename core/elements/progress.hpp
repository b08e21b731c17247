#pragma once

#include "core/level/object.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace leapwright {

/// What a run has done to the level: the coins and keys taken, the blocks stepped on, the checkpoint last touched.
class Progress {
public:
    enum class Effect : std::uint8_t { None, Coin, Key };

    struct Mark {
        ObjectId id = 0;
        /// The clock when it was made.
        std::int64_t clock = 0;
        /// What it counts as.
        Effect effect = Effect::None;

        bool operator==(const Mark&) const = default;
    };

    const Mark* find(ObjectId id) const;
    bool has(ObjectId id) const { return find(id) != nullptr; }
    /// Adds the mark, or moves the one with its id to the new clock.
    void put(const Mark& mark);

    /// By id.
    std::vector<Mark> marks() const;
    int coins() const { return coins_; }
    int keys() const { return keys_; }
    /// Equal for two runs that hold the same keys.
    std::uint64_t keysHash() const { return keysHash_; }

    bool operator==(const Progress& other) const { return marks() == other.marks(); }

private:
    /// A tree that branches on the bits of an id's hash. Copies share it, as a search keeps thousands that differ
    /// little.
    struct Node;

    std::shared_ptr<const Node> root_;
    int coins_ = 0;
    int keys_ = 0;
    std::uint64_t keysHash_ = 0;
};

/// All that the state of an element depends on.
struct Moment {
    /// Ticks on the level's clock. Drawing may ask for a fraction.
    double clock = 0;
    int tickRate = 60;
    /// Null while editing.
    const Progress* progress = nullptr;

    double seconds() const { return clock / tickRate; }
    Moment tickBefore() const { return {clock - 1, tickRate, progress}; }
    const Progress::Mark* markOf(ObjectId id) const { return progress == nullptr ? nullptr : progress->find(id); }
};

} // namespace leapwright
