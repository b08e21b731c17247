#pragma once

#include "core/data/value.hpp"

#include <rapidjson/reader.h>

#include <charconv>
#include <optional>

// Private to json/: RapidJSON's events, bent to a plain interface.

namespace leapwright {

/// Reads text that ends in a zero byte. RapidJSON takes it for one that decodes strings in place, which spares its own
/// buffers; but they go to `decoded`, so that the text stays whole for finding places in it.
struct JsonCursor {
    using Ch = char;

    char Peek() const { return *at; }
    char Take() { return *at++; }
    std::size_t Tell() const { return at - begin; }
    char* PutBegin() {
        decoded.clear();
        return nullptr;
    }
    void Put(char byte) { decoded.push_back(byte); }
    std::size_t PutEnd(char* /*begin*/) const { return decoded.size(); }

    const char* begin;
    const char* at = begin;
    std::string decoded;
};

/// Nothing if no double can hold it.
inline std::optional<Value> numberFromJson(std::string_view digits) {
    const char* const last = digits.data() + digits.size();
    std::int64_t whole = 0;
    if (const auto read = std::from_chars(digits.data(), last, whole); read.ec == std::errc() && read.ptr == last) {
        return Value(whole);
    }
    double number = 0;
    if (std::from_chars(digits.data(), last, number).ec != std::errc()) {
        return std::nullopt;
    }
    return Value(number);
}

/// Hands a listener `scalar(Value&&)`, `key(name)`, `open(isRecord)` and `close()`, each false to stop, and
/// `badNumber()`.
template <class Listener>
class JsonEvents : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonEvents<Listener>> {
public:
    JsonEvents(const JsonCursor& cursor, Listener& listener) : cursor_(cursor), listener_(listener) {}

    bool Null() { return listener_.scalar(Value()); }
    bool Bool(bool flag) { return listener_.scalar(Value(flag)); }
    bool RawNumber(const char* /*text*/, std::size_t length, bool /*copy*/) {
        auto number = numberFromJson({cursor_.at - length, length});
        return number ? listener_.scalar(std::move(*number)) : listener_.badNumber();
    }
    bool String(const char* /*text*/, std::size_t length, bool /*copy*/) {
        return listener_.scalar(Value(std::string_view(cursor_.decoded.data(), length)));
    }
    bool Key(const char* /*text*/, std::size_t length, bool /*copy*/) {
        return listener_.key({cursor_.decoded.data(), length});
    }
    bool StartObject() { return listener_.open(true); }
    bool EndObject(std::size_t /*count*/) { return listener_.close(); }
    bool StartArray() { return listener_.open(false); }
    bool EndArray(std::size_t /*count*/) { return listener_.close(); }

private:
    const JsonCursor& cursor_;
    Listener& listener_;
};

/// The listener must stop at a depth that the stack can bear.
template <unsigned Leniency = rapidjson::kParseCommentsFlag, class Listener>
rapidjson::ParseResult listenToJson(JsonCursor& cursor, Listener& listener) {
    constexpr unsigned flags = rapidjson::kParseInsituFlag | rapidjson::kParseNumbersAsStringsFlag |
                               rapidjson::kParseTrailingCommasFlag | Leniency;
    JsonEvents events(cursor, listener);
    return rapidjson::Reader().Parse<flags>(cursor, events);
}

} // namespace leapwright
