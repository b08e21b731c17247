#pragma once

#include <filesystem>

namespace leapwright::test {

std::filesystem::path sourceFolder();
/// Where the built programs are.
std::filesystem::path programFolder();

/// An empty folder that goes away with this object.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

private:
    std::filesystem::path path_;
};

} // namespace leapwright::test
