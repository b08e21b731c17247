#include "app/cli/console.hpp"

#include "core/formats/io/files.hpp"
#include "core/formats/io/paths.hpp"

#include <fmt/format.h>

#include <cstdio>

namespace leapwright::cli {
namespace {

void writeLine(std::FILE* stream, std::string_view line) {
    std::string shown;
    for (const char byte : line) {
        shown +=
            byte >= 0 && (byte < ' ' || byte == '\x7f') ? fmt::format("\\x{:02x}", int{byte}) : std::string(1, byte);
    }
    shown += '\n';
    std::fwrite(shown.data(), 1, shown.size(), stream);
}

} // namespace

void print(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stdout);
}

void printLine(std::string_view line) {
    writeLine(stdout, line);
}

void tell(std::string_view label, std::string_view message) {
    writeLine(stderr, fmt::format("{}: {}", label, message));
}

ExitStatus deliver(std::string_view text, std::string_view file) {
    if (file.empty()) {
        print(text);
    } else if (const auto written = writeFile(pathFromUtf8(file), text); !written) {
        return refuse(written.error());
    }
    return ExitStatus::Done;
}

ExitStatus refuse(const FileError& error) {
    tell("error", error.message());
    return ExitStatus::BadInput;
}

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string durationOf(std::int64_t ticks, int tickRate) {
    return fmt::format("{} ({:.2f} s)", counted(ticks, "tick"), static_cast<double>(ticks) / tickRate);
}

} // namespace leapwright::cli
