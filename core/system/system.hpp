#pragma once

#include <cstdio>
#include <filesystem>
#include <string_view>
#include <system_error>

// All that the core and the command line ask of the operating system beyond standard C++.

namespace leapwright {

/// Makes a file that must not exist yet, and returns once the bytes are on the disk. It gets the owner and the
/// permissions of `model`, if that exists.
std::error_code createDurably(const std::filesystem::path& file, std::string_view bytes,
                              const std::filesystem::path& model);
/// Makes the renames within a folder outlast a power cut, where the file system can.
void flushFolder(const std::filesystem::path& folder);
bool isWritable(const std::filesystem::path& file);
bool isTerminal(std::FILE* stream);

/// Makes the calling thread give way to the others, so that background work does not hold up a frame.
void lowerThreadPriority();

/// For a program that soon ends: freed memory is used again instead of going back to the system, from which getting
/// fresh pages is a tenth of the time of a conversion.
void keepFreedMemory();
/// Gives back to the system what large work has freed, which the GNU allocator would keep.
void releaseFreedMemory();

} // namespace leapwright
