#include "core/formats/io/pictures.hpp"

#include "core/formats/io/files.hpp"

#include <zlib.h>

namespace {

/// Several times as quick as stb's own, and in memory that stb can free.
[[maybe_unused]] unsigned char* deflateForPng(const unsigned char* bytes, int size, int* packedSize, int /*effort*/) {
    uLongf room = compressBound(size);
    auto* packed = static_cast<unsigned char*>(std::malloc(room));
    if (packed != nullptr) {
        compress2(packed, &room, bytes, size, Z_BEST_SPEED);
    }
    *packedSize = static_cast<int>(room);
    return packed;
}

} // namespace

// The analyser needs only the declarations, and would spend minutes on the library's bodies.
#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#define STBIW_ZLIB_COMPRESS deflateForPng
#define STBI_NO_STDIO
#define STBI_WRITE_NO_STDIO
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_BMP
#define STBI_ONLY_GIF
#include <stb_image.h>
#include <stb_image_write.h>

namespace leapwright {

std::optional<Vec2> sizeOfPicture(const std::filesystem::path& file) {
    // A photograph's size may come after a thumbnail and a colour profile.
    constexpr std::size_t longestHeader = 1 << 20;
    const std::string bytes = beginningOf(file, longestHeader);
    int width = 0;
    int height = 0;
    if (stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()), &width,
                              &height, nullptr) == 0) {
        return std::nullopt;
    }
    return Vec2{static_cast<double>(width), std::abs(static_cast<double>(height))};
}

std::string pngOf(std::span<const std::uint8_t> rgba, int width, int height) {
    // Trying each of PNG's filters on every row would take most of the time, and flat colours need none.
    [[maybe_unused]] static const int filter = stbi_write_force_png_filter = 0;
    std::string png;
    const auto append = [](void* out, void* bytes, int size) {
        static_cast<std::string*>(out)->append(static_cast<const char*>(bytes), size);
    };
    stbi_write_png_to_func(append, &png, width, height, 4, rgba.data(), 4 * width);
    return png;
}

} // namespace leapwright
