#pragma once

#include "core/formats/format.hpp"

namespace leapwright {

Result<Export> writeGameJson(const Level& level, const std::filesystem::path& file);

} // namespace leapwright
