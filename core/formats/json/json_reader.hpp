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
    std::function<std::expected<std::size_t, std::string>(std::span<Field>)> take;
};

/// Picks lists by the keys that lead to them, with "" for each list on the way: {"layers", "", "data"}.
using IsBulkyList = bool (*)(std::span<const std::string> keys);
/// Gives false to stop.
using TakeItem = std::function<bool(Value item)>;

/// The text of a JSON file, in any Unicode encoding. Comments and trailing commas are allowed; a repeated key is not.
class JsonText {
public:
    /// `file` is for messages.
    JsonText(std::string bytes, std::filesystem::path file);
    static Result<JsonText> read(const std::filesystem::path& file);

    /// The sink's list is left empty in the result.
    Result<Value> parse(const RecordSink& sink = {}) const;
    /// As parse, but a bulky list is only checked, and the result has a stand-in for it.
    Result<Value> outline(IsBulkyList isBulky) const;
    /// Reads the list that a stand-in stands for, an item at a time. Any other value has no items.
    Result<> forEachItem(const Value& standIn, const TakeItem& take) const;
    /// An error with the line and column of a value, or of the nearest one above it that exists.
    FileError errorAt(const JsonPath& path, std::string cause) const;
    bool hasComments() const;

    const std::filesystem::path& file() const { return file_; }

private:
    template <class Listen>
    Result<Value> build(const RecordSink& sink, Listen listen) const;
    std::unexpected<FileError> failureAt(std::size_t offset, std::string_view cause) const;

    std::string text_;
    std::filesystem::path file_;
};

/// Nothing if the value is not a stand-in from JsonText::outline.
std::optional<std::size_t> bulkyListSize(const Value& standIn);

Result<Value> parseJson(std::string bytes, const std::filesystem::path& file = {});
Result<Value> readJsonFile(const std::filesystem::path& file);

} // namespace leapwright
