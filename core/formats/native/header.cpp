#include "core/formats/native/header.hpp"

#include <fmt/format.h>

#include <cmath>

namespace leapwright {

Record headerOf(std::string_view kind) {
    return {{"format", fmt::format("leapwright-{}", kind)}, {"version", fileVersion}};
}

Result<Value> parseOwnFile(const JsonText& text, std::string_view kind, const RecordSink& sink) {
    Result<Value> document = text.parse(sink);
    if (!document) {
        return document;
    }
    const std::string wanted = headerOf(kind)["format"].text();
    if (const std::string& format = document->record()["format"].text(); format != wanted) {
        const std::string instead = format.empty() ? "" : fmt::format(", not \"{:.60}\"", format);
        return std::unexpected(text.errorAt(
            {"format"}, fmt::format(R"(this is not a {} file: "format" must be "{}"{})", kind, wanted, instead)));
    }
    const double version = document->record()["version"].number();
    if (version < 1 || version != std::floor(version)) {
        return std::unexpected(text.errorAt({"version"}, "\"version\" must be a whole number, such as 1"));
    }
    if (version > fileVersion) {
        return std::unexpected(text.errorAt(
            {"version"},
            fmt::format("this file has version {}, and this Leapwright reads version {}; it needs a later release",
                        version, fileVersion)));
    }
    return document;
}

} // namespace leapwright
