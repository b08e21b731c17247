#include "core/formats/json/json_writer.hpp"

#include "core/formats/io/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace leapwright {
namespace {

std::string jsonEscaped(std::string_view text) {
    std::string escaped;
    for (const char byte : validUtf8(text)) {
        if (byte == '"' || byte == '\\') {
            escaped += {'\\', byte};
        } else if (byte == '\n') {
            escaped += "\\n";
        } else if (static_cast<unsigned char>(byte) < ' ') {
            escaped += fmt::format("\\u{:04x}", int{byte});
        } else {
            escaped += byte;
        }
    }
    return escaped;
}

constexpr std::array<bool, 256> standsForItself = [] {
    std::array<bool, 256> table{};
    for (std::size_t byte = ' '; byte <= '~'; ++byte) {
        table[byte] = byte != '"' && byte != '\\';
    }
    return table;
}();

} // namespace

inline char* JsonWriter::room(std::size_t bytes) {
    if (out_.size() - length_ < bytes) [[unlikely]] {
        constexpr std::size_t mostAhead = 16384;
        out_.resize(length_ + bytes + std::min(length_, mostAhead));
    }
    return out_.data() + length_;
}

inline void JsonWriter::put(std::string_view bytes) {
    bytes.copy(room(bytes.size()), bytes.size());
    length_ += bytes.size();
}

inline void JsonWriter::beginItem() {
    if (std::exchange(afterKey_, false) || open_.empty()) {
        return;
    }
    const bool first = std::exchange(open_.back().empty, false);
    if (open_.back().layout == Layout::Lines) {
        put(first ? "" : ",");
        beginLine();
    } else if (!first) {
        put(", ");
    }
}

void JsonWriter::beginLine() {
    put("\n");
    for (std::size_t depth = 0; depth < open_.size(); ++depth) {
        put("  ");
    }
}

JsonWriter& JsonWriter::openRecord(Layout layout) {
    return open('{', '}', layout);
}

JsonWriter& JsonWriter::openList(Layout layout) {
    return open('[', ']', layout);
}

JsonWriter& JsonWriter::open(char opener, char closer, Layout layout) {
    beginItem();
    put({&opener, 1});
    open_.push_back({closer, layout});
    return *this;
}

JsonWriter& JsonWriter::close() {
    const Open closing = open_.back();
    open_.pop_back();
    if (closing.layout == Layout::Lines && !closing.empty) {
        beginLine();
    }
    put({&closing.closer, 1});
    return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
    text(name);
    put(": ");
    afterKey_ = true;
    return *this;
}

JsonWriter& JsonWriter::number(double number) {
    beginItem();
    if (std::isfinite(number)) {
        char* const first = room(longestNumber);
        length_ += writeNumber(first, number) - first;
    } else {
        put("null");
    }
    return *this;
}

JsonWriter& JsonWriter::text(std::string_view text) {
    beginItem();
    char* at = room(text.size() + 2);
    bool plain = true;
    *at++ = '"';
    for (const char byte : text) {
        *at++ = byte;
        plain &= standsForItself[static_cast<unsigned char>(byte)];
    }
    *at = '"';
    if (plain) {
        length_ += text.size() + 2;
    } else {
        put('"' + jsonEscaped(text) + '"');
    }
    return *this;
}

JsonWriter& JsonWriter::value(const Value& value, int lineDepth) {
    const Layout layout = lineDepth > 0 ? Layout::Lines : Layout::Inline;
    if (value.isRecord()) {
        openRecord(layout);
        for (const Field& member : value.record()) {
            key(member.name).value(member.value, lineDepth - 1);
        }
        return close();
    }
    if (value.isList()) {
        openList(layout);
        for (const Value& item : value.list()) {
            this->value(item, lineDepth - 1);
        }
        return close();
    }
    if (value.isText()) {
        return text(value.text());
    }
    if (const auto* plain = std::get_if<double>(&value.data())) {
        return number(*plain);
    }
    beginItem();
    if (const auto* big = std::get_if<Value::BigInteger>(&value.data())) {
        put(std::to_string(big->value));
    } else {
        put(value.isNull() ? "null" : value.flag() ? "true" : "false");
    }
    return *this;
}

std::string JsonWriter::finish() {
    put("\n");
    out_.resize(std::exchange(length_, 0));
    return std::exchange(out_, {});
}

std::string toJson(const Value& value, int lineDepth) {
    return JsonWriter().value(value, lineDepth).finish();
}

std::string jsonTextOf(const Value& value) {
    std::string text = toJson(value);
    text.erase(text.find_last_not_of('\n') + 1);
    return text;
}

} // namespace leapwright
