#pragma once

#include "core/formats/error.hpp"

namespace leapwright::cli {

enum class ExitStatus : std::uint8_t { Done = 0, DesignError = 1, BadInput = 2, Undecided = 3 };

/// To standard output, as it is.
void print(std::string_view text);
/// One line for a person. Control characters in names and paths are shown, not sent to the terminal.
void printLine(std::string_view line);
/// The same to standard error, after "LABEL: ".
void tell(std::string_view label, std::string_view message);
/// To the file, or to standard output if none is named.
ExitStatus deliver(std::string_view text, std::string_view file);
ExitStatus refuse(const FileError& error);

/// "1 tick", "2 ticks"
std::string counted(std::int64_t count, std::string_view noun);
/// "90 ticks (1.5 s)"
std::string durationOf(std::int64_t ticks, int tickRate);

} // namespace leapwright::cli
