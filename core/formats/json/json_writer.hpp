#pragma once

#include "core/data/value.hpp"

namespace leapwright {

/// Builds JSON text that is the same on every system and in every locale.
class JsonWriter {
public:
    enum class Layout : std::uint8_t { Inline, Lines };

    JsonWriter& openRecord(Layout layout = Layout::Inline);
    JsonWriter& openList(Layout layout = Layout::Inline);
    JsonWriter& close();
    JsonWriter& key(std::string_view name);

    JsonWriter& number(double number);
    JsonWriter& text(std::string_view text);
    /// The outer `lineDepth` levels of lists and records get a line for each member.
    JsonWriter& value(const Value& value, int lineDepth = 0);
    JsonWriter& field(std::string_view name, const Value& content) { return key(name).value(content); }

    void reserve(std::size_t bytes) { out_.reserve(bytes); }
    /// The text, ending in a newline.
    std::string finish();

private:
    struct Open {
        char closer;
        Layout layout;
        bool empty = true;
    };

    JsonWriter& open(char opener, char closer, Layout layout);
    void beginItem();
    void beginLine();
    char* room(std::size_t bytes);
    void put(std::string_view bytes);

    /// It grows ahead of `length_`, since appending to a string bit by bit is slow.
    std::string out_;
    std::size_t length_ = 0;
    std::vector<Open> open_;
    bool afterKey_ = false;
};

std::string toJson(const Value& value, int lineDepth = 0);
/// JSON on one line, with no newline after it.
std::string jsonTextOf(const Value& value);

} // namespace leapwright
