#include "core/formats/json/json_writer.hpp"

#include "core/formats/io/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace leapwright {
namespace {

void appendJsonEscaped(std::string& out, std::string_view text) {
    for (const char byte : validUtf8(text)) {
        if (byte == '"' || byte == '\\') {
            out += {'\\', byte};
        } else if (byte == '\n') {
            out += "\\n";
        } else if (static_cast<unsigned char>(byte) < ' ') {
            out += fmt::format("\\u{:04x}", int{byte});
        } else {
            out += byte;
        }
    }
}

} // namespace

JsonWriter& JsonWriter::openRecord(Layout layout) {
    return open('{', '}', layout);
}

JsonWriter& JsonWriter::openList(Layout layout) {
    return open('[', ']', layout);
}

JsonWriter& JsonWriter::open(char opener, char closer, Layout layout) {
    beginItem();
    out_ += opener;
    open_.push_back({closer, layout});
    return *this;
}

JsonWriter& JsonWriter::close() {
    const Open closing = open_.back();
    open_.pop_back();
    if (closing.layout == Layout::Lines && !closing.empty) {
        beginLine();
    }
    out_ += closing.closer;
    return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
    text(name);
    out_ += ':';
    out_ += ' ';
    afterKey_ = true;
    return *this;
}

JsonWriter& JsonWriter::number(double number) {
    beginItem();
    if (std::isfinite(number)) {
        appendNumber(out_, number);
    } else {
        out_ += "null";
    }
    return *this;
}

JsonWriter& JsonWriter::text(std::string_view text) {
    beginItem();
    out_ += '"';
    if (std::ranges::all_of(text,
                            [](char byte) { return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\'; })) {
        out_ += text;
    } else {
        appendJsonEscaped(out_, text);
    }
    out_ += '"';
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
        out_ += std::to_string(big->value);
    } else {
        out_ += value.isNull() ? "null" : value.flag() ? "true" : "false";
    }
    return *this;
}

std::string JsonWriter::finish() {
    out_ += '\n';
    return std::move(out_);
}

void JsonWriter::beginItem() {
    if (std::exchange(afterKey_, false) || open_.empty()) {
        return;
    }
    const bool first = std::exchange(open_.back().empty, false);
    if (!first) {
        out_ += ',';
    }
    if (open_.back().layout == Layout::Lines) {
        beginLine();
    } else if (!first) {
        out_ += ' ';
    }
}

void JsonWriter::beginLine() {
    out_ += '\n';
    out_.append(2 * open_.size(), ' ');
}

std::string toJson(const Value& value, int lineDepth) {
    return JsonWriter().value(value, lineDepth).finish();
}

} // namespace leapwright
