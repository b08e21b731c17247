#pragma once

#include "core/data/value.hpp"
#include "core/formats/error.hpp"

#include <functional>
#include <optional>
#include <span>

namespace leapwright {

/// Keys and list indexes from the top of a document down to one value, such as {"layers", "2", "name"}.
using JsonPath = std::vector<std::string>;

/// Takes the records of one top-level list as they are read, so that a long list is never held as values.
struct RecordSink {
    std::string_view key;
    /// Moves away the fields that it wants to keep and returns how many those are, or why reading must stop.
    std::function<tl::expected<std::size_t, std::string>(std::span<Field>)> take;
};

/// The text of a JSON file, in any Unicode encoding. Comments and trailing commas are allowed; a repeated key is not.
class JsonText {
public:
    /// `file` is for messages.
    JsonText(std::string bytes, std::filesystem::path file);
    static Result<JsonText> read(const std::filesystem::path& file);

    /// The sink's list is left empty in the result.
    Result<Value> parse(const RecordSink& sink = {}) const;
    /// An error with the line and column of a value, or of the nearest one above it that exists.
    FileError errorAt(const JsonPath& path, std::string cause) const;
    bool hasComments() const;

    const std::filesystem::path& file() const { return file_; }

private:
    std::string text_;
    std::filesystem::path file_;
};

Result<Value> parseJson(std::string bytes, const std::filesystem::path& file = {});
Result<Value> readJsonFile(const std::filesystem::path& file);

} // namespace leapwright
