#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace leapwright {

/// "level", "game", "replay" and "tuning".
std::vector<std::string> schemaNames();
/// The JSON Schema of one of those files, made from the same tables that read and write it.
std::string schemaText(std::string_view name);

} // namespace leapwright
