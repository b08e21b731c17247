#pragma once

#include "core/level/object.hpp"

#include <QRgb>

#include <array>

/// The colours that the drawings in resources/art share with what is drawn in code.
namespace leapwright::render::palette {

inline constexpr QRgb ink = 0xff43303a;
inline constexpr QRgb cream = 0xfffff4e0;
inline constexpr QRgb sky = 0xffc9e5d8;
inline constexpr QRgb grass = 0xff6fc24f;
inline constexpr QRgb soil = 0xffb07a4f;
inline constexpr QRgb soilLight = 0xffc4915f;
inline constexpr QRgb soilDark = 0xff8d5c3d;
inline constexpr QRgb wood = 0xffd39a5a;
inline constexpr QRgb woodDark = 0xff8a5733;
inline constexpr QRgb steelLight = 0xffdfe6ea;
inline constexpr QRgb steel = 0xffb4bfd2;
inline constexpr QRgb steelDark = 0xff55607a;
inline constexpr QRgb iron = 0xff3f485c;
inline constexpr QRgb gold = 0xffffd03f;
inline constexpr QRgb red = 0xffe8524a;
inline constexpr QRgb fox = 0xfff58a3c;
inline constexpr QRgb dust = 0xd0fffaf0;
inline constexpr QRgb water = 0x8c3fa9e0;
inline constexpr QRgb violet = 0xff7d74c4;

/// A key and what it opens, or the two ends of a portal, share the colour of one id.
constexpr QRgb ofLink(ObjectId id) {
    constexpr std::array<QRgb, 7> colours{0xffffc83d, 0xff4db8ff, 0xffff6f91, 0xff6fdc8c,
                                          0xffb388ff, 0xffff9447, 0xff3fd9d0};
    return colours[static_cast<std::size_t>(id) % colours.size()];
}

} // namespace leapwright::render::palette
