#pragma once

#include "core/formats/json/json_reader.hpp"

namespace leapwright {

/// Of all our own files.
inline constexpr int fileVersion = 1;

/// {"format": "leapwright-KIND", "version": 1}
Record headerOf(std::string_view kind);

/// Parses one of our files, and refuses another kind or a later version.
Result<Value> parseOwnFile(const JsonText& text, std::string_view kind, const RecordSink& sink = {});

} // namespace leapwright
