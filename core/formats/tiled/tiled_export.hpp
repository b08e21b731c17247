#pragma once

#include "core/formats/format.hpp"

namespace leapwright {

Result<Export> writeTmx(const Level& level, const std::filesystem::path& file);
Result<Export> writeTmj(const Level& level, const std::filesystem::path& file);

} // namespace leapwright
