#pragma once

#include "core/formats/error.hpp"
#include "core/play/replay.hpp"

namespace leapwright {

inline constexpr std::string_view replaySuffix = ".replay.json";

Result<Replay> loadReplay(const std::filesystem::path& file);
/// As if `file` held the bytes.
Result<Replay> readReplayBytes(std::string bytes, const std::filesystem::path& file = {});
Result<> saveReplay(const Replay& replay, const std::filesystem::path& file);
std::string replayToText(const Replay& replay);

/// [[ticks, "keys"], ...]
Value inputsOf(const Replay& replay);

} // namespace leapwright
