#pragma once

#include "core/data/value.hpp"

#include <filesystem>

namespace leapwright {

/// Rewrites the paths in Tiled's keys, as written in one file, for another file.
class PathShift {
public:
    /// With no `from`, paths stay as they are.
    PathShift(const std::filesystem::path& from, const std::filesystem::path& to);

    std::string operator()(const std::string& reference) const;
    Record operator()(Record keys) const;

private:
    Value shifted(const Value& value) const;

    std::filesystem::path from_;
    std::filesystem::path to_;
};

} // namespace leapwright
