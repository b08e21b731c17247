#pragma once

#include <cstddef>
#include <cstdint>

/// What every reader refuses to go past; docs/limits.md states the same. See also coordinateLimit and cellLimit.
namespace leapwright::limits {

inline constexpr std::size_t fileBytes = std::size_t{256} << 20;
/// Of lists and records, XML elements, groups and templates.
inline constexpr int nesting = 100;
/// The memory that the values of one JSON file may take, leaving out the box and first few keys of each object.
inline constexpr std::size_t jsonValueBytes = std::size_t{256} << 20;
inline constexpr std::size_t objects = 2'000'000;
/// A designer's own kinds, and the properties of each.
inline constexpr std::size_t kinds = 1000;
/// Over all layers, counting every cell of each chunk that holds a tile.
inline constexpr std::size_t cells = std::size_t{64} << 20;
inline constexpr std::size_t decompressedBytes = std::size_t{128} << 20;
inline constexpr int imageSide = 16384;
inline constexpr std::size_t imagePixels = std::size_t{64} << 20;
/// A day at 60 ticks a second.
inline constexpr std::int64_t replayTicks = 5'184'000;

} // namespace leapwright::limits
