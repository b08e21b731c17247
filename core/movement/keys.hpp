#pragma once

#include <cstdint>

namespace leapwright {

enum class Key : std::uint8_t { Left = 1, Right = 2, Jump = 4, Up = 8, Down = 16, Action = 32 };

/// The keys held through one tick.
struct Keys {
    std::uint8_t bits = 0;

    constexpr Keys() = default;
    constexpr Keys(Key key) : bits(static_cast<std::uint8_t>(key)) {}

    static constexpr Keys fromBits(unsigned bits) {
        Keys keys;
        keys.bits = static_cast<std::uint8_t>(bits & 63U);
        return keys;
    }

    constexpr bool has(Key key) const { return (bits & static_cast<std::uint8_t>(key)) != 0; }
    constexpr Keys without(Keys others) const { return fromBits(bits & ~others.bits); }
    /// -1, 0 or 1; opposite keys cancel.
    constexpr int horizontal() const { return int{has(Key::Right)} - int{has(Key::Left)}; }
    constexpr int vertical() const { return int{has(Key::Down)} - int{has(Key::Up)}; }

    friend constexpr bool operator==(Keys, Keys) = default;
};

constexpr Keys operator|(Keys a, Keys b) {
    return Keys::fromBits(a.bits | b.bits);
}

constexpr Keys operator|(Key a, Key b) {
    return Keys(a) | Keys(b);
}

} // namespace leapwright
