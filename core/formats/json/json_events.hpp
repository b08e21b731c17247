#pragma once

#include "core/data/value.hpp"
#include "core/formats/io/text.hpp"

#include <rapidjson/reader.h>

#include <charconv>

// Private to json/: RapidJSON's events, bent to a plain interface.

namespace leapwright {

/// Reads text that ends in a zero byte. RapidJSON takes it for one that decodes strings in place, which spares its own
/// buffers; but the text stays whole, for finding places in it, and only a string with escapes is copied.
class JsonCursor {
public:
    using Ch = char;

    explicit JsonCursor(const char* text) : begin_(text), at_(text) {}

    char Peek() const { return *at_; }
    char Take() { return *at_++; }
    std::size_t Tell() const { return at_ - begin_; }

    /// Called after a number, and after the quote that opens a string.
    char* PutBegin() {
        if (at_[-1] == '"') {
            const char* end = at_;
            while (static_cast<unsigned char>(*end) >= ' ' && *end != '"' && *end != '\\') {
                ++end;
            }
            plain_ = {at_, end};
            at_ = end;
            escaped_ = *end != '"';
            if (escaped_) {
                decoded_ = plain_;
            }
        }
        return nullptr;
    }
    void Put(char byte) {
        if (escaped_) {
            decoded_.push_back(byte);
        }
    }
    std::size_t PutEnd(char* /*begin*/) const { return lastString().size() + 1; }

    std::string_view lastString() const {
        return escaped_ ? std::string_view(decoded_.data(), decoded_.size() - 1) : plain_;
    }
    std::string_view lastBytes(std::size_t count) const { return {at_ - count, count}; }

private:
    const char* begin_;
    const char* at_;
    std::string_view plain_;
    bool escaped_ = false;
    /// With a zero byte at its end.
    std::string decoded_;
};

/// Hands a listener `scalar(anything that makes a Value)`, `key(name)`, `open(isRecord)`, `close()` and `badNumber()`,
/// each of which gives false to stop.
template <class Listener>
class JsonEvents : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonEvents<Listener>> {
public:
    JsonEvents(const JsonCursor& cursor, Listener& listener) : cursor_(cursor), listener_(listener) {}

    bool Null() { return listener_.scalar(Value()); }
    bool Bool(bool flag) { return listener_.scalar(flag); }
    bool String(const char* /*text*/, std::size_t /*length*/, bool /*copy*/) {
        return listener_.scalar(cursor_.lastString());
    }
    bool Key(const char* /*text*/, std::size_t /*length*/, bool /*copy*/) {
        return listener_.key(cursor_.lastString());
    }

    /// RapidJSON's own conversion is not always the nearest double.
    bool RawNumber(const char* /*text*/, std::size_t length, bool /*copy*/) {
        const char* const first = cursor_.lastBytes(length).data();
        const char* const last = first + length;
        if (std::uint64_t plain = 0; readDigits(first, plain) == last) {
            return listener_.scalar(static_cast<double>(plain));
        }
        if (std::int64_t whole = 0; std::from_chars(first, last, whole) == std::from_chars_result{last, std::errc()}) {
            return listener_.scalar(whole);
        }
        double number = 0;
        return std::from_chars(first, last, number).ec == std::errc() ? listener_.scalar(number)
                                                                      : listener_.badNumber();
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
