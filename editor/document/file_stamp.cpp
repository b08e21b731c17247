#include "editor/document/file_stamp.hpp"

#include "core/formats/io/files.hpp"
#include "core/formats/io/paths.hpp"

#include <fmt/format.h>

namespace leapwright {

FileStamp stampOfBytes(std::string_view bytes) {
    return FileStamp{std::hash<std::string_view>{}(bytes) | 1U};
}

FileStamp stampOfFile(const std::filesystem::path& file) {
    const auto bytes = readFile(file);
    return bytes ? stampOfBytes(*bytes) : FileStamp::Missing;
}

std::string keyOfPath(const std::filesystem::path& file) {
    std::error_code unreachable;
    const auto real = std::filesystem::weakly_canonical(file, unreachable);
    return fmt::format("{:016x}", std::hash<std::string>{}(utf8Of(unreachable ? file : real)));
}

} // namespace leapwright
