#include "core/formats/json/json_reader.hpp"

#include "core/formats/io/files.hpp"
#include "core/formats/io/text.hpp"
#include "core/formats/json/value_builder.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace leapwright {
namespace {

/// No file can forge a stand-in, as this key is not UTF-8.
constexpr std::string_view standInKey = "\xff";

/// Builds a document's values, but only checks and counts the items of its bulky lists.
class Outliner {
public:
    Outliner(const JsonCursor& cursor, ValueBuilder& builder, IsBulkyList isBulky)
        : cursor_(cursor), builder_(builder), isBulky_(isBulky) {}

    bool scalar(auto value) { return skipped_ == 0 ? builder_.scalar(std::move(value)) : meetSkipped(); }
    bool badNumber() { return builder_.badNumber(); }

    bool key(std::string_view name) {
        if (skipped_ == 0) {
            keys_.back() = name;
        }
        return skipped_ > 0 || builder_.key(name);
    }

    bool open(bool isRecord) {
        if (skipped_ > 0) {
            meetSkipped();
            return ++skipped_ + std::ssize(keys_) <= limits::nesting || builder_.stopAtNesting();
        }
        if (!isRecord && isBulky_(keys_)) {
            std::tie(skipped_, offset_, count_) = std::tuple(1, cursor_.Tell() - 1, 0);
            return true;
        }
        keys_.emplace_back();
        return builder_.open(isRecord);
    }

    bool close() {
        if (skipped_ > 0) {
            return --skipped_ > 0 || builder_.scalar(Record{{std::string(standInKey), List{offset_, count_}}});
        }
        keys_.pop_back();
        return builder_.close();
    }

private:
    bool meetSkipped() {
        count_ += skipped_ == 1 ? 1 : 0;
        return true;
    }

    const JsonCursor& cursor_;
    ValueBuilder& builder_;
    IsBulkyList isBulky_;
    std::vector<std::string> keys_;
    /// How deep within a bulky list the cursor is, where that list begins, and its items so far.
    int skipped_ = 0;
    std::size_t offset_ = 0;
    std::size_t count_ = 0;
};

/// Hands over the items of one list as each is built, and stops at its end.
class ItemStream {
public:
    ItemStream(ValueBuilder& builder, const TakeItem& take) : builder_(builder), take_(take) {}

    bool scalar(auto value) { return builder_.scalar(std::move(value)) && handOver(); }
    bool badNumber() { return builder_.badNumber(); }
    bool key(std::string_view name) { return builder_.key(name); }
    bool open(bool isRecord) { return !std::exchange(begun_, true) || builder_.open(isRecord); }
    bool close() { return !builder_.isBetweenValues() && builder_.close() && handOver(); }

private:
    bool handOver() {
        if (!builder_.isBetweenValues()) {
            return true;
        }
        constexpr std::size_t usualItemBytes = 1024;
        builder_.refund(usualItemBytes);
        return take_(std::move(builder_.root));
    }

    ValueBuilder& builder_;
    const TakeItem& take_;
    bool begun_ = false;
};

/// Follows a path as far as the document has it.
class PathFinder {
public:
    PathFinder(const JsonCursor& cursor, const JsonPath& path) : cursor_(cursor), path_(path) {}

    bool scalar(const auto& /*value*/) { return meet(); }
    bool badNumber() { return false; }

    bool key(std::string_view name) {
        keyFits_ = onPath() && name == path_[matched_];
        previousEnd_ = cursor_.Tell();
        return true;
    }

    bool open(bool isRecord) {
        const bool goOn = meet();
        open_.push_back({isRecord});
        return goOn && open_.size() <= limits::nesting;
    }

    bool close() {
        const bool leavesPath = onPath();
        open_.pop_back();
        previousEnd_ = cursor_.Tell();
        return !leavesPath;
    }

    /// Where the token before the value ends.
    std::size_t found = 0;

private:
    struct Open {
        bool isRecord = false;
        std::size_t count = 0;
    };

    bool onPath() const { return open_.size() == matched_ + 1 && matched_ < path_.size(); }

    bool meet() {
        if (onPath() && (open_.back().isRecord ? keyFits_ : std::to_string(open_.back().count++) == path_[matched_])) {
            found = previousEnd_;
            ++matched_;
        }
        previousEnd_ = cursor_.Tell();
        return matched_ < path_.size() && open_.size() >= matched_;
    }

    const JsonCursor& cursor_;
    const JsonPath& path_;
    std::vector<Open> open_;
    std::size_t matched_ = 0;
    std::size_t previousEnd_ = 0;
    bool keyFits_ = false;
};

struct DeafListener {
    bool scalar(const auto& /*value*/) { return true; }
    bool badNumber() { return true; }
    bool key(std::string_view /*name*/) { return true; }
    bool open(bool /*isRecord*/) { return ++depth <= limits::nesting; }
    bool close() { return --depth >= 0; }

    int depth = 0;
};

std::string_view syntaxCause(rapidjson::ParseErrorCode code, std::string_view rest) {
    if (code == rapidjson::kParseErrorDocumentEmpty) {
        return rest.empty() ? "the file is empty" : "this is not a text file";
    }
    if (rest.find_first_not_of(" \t\r\n") == std::string_view::npos) {
        return "the file ends too soon; it may have been cut off";
    }
    if (rest.starts_with("<<<<<<<")) {
        return "a merge conflict is still to be resolved here";
    }
    if (rest.starts_with("'") || rest.starts_with("\xe2\x80\x9c")) {
        return "JSON needs straight double quotes (\") here";
    }
    switch (code) {
    case rapidjson::kParseErrorDocumentRootNotSingular:
        return "there is more text after the end of the JSON";
    case rapidjson::kParseErrorObjectMissName:
        return "a key in double quotes is expected here";
    case rapidjson::kParseErrorObjectMissColon:
        return "a colon is expected after the key";
    case rapidjson::kParseErrorObjectMissCommaOrCurlyBracket:
        return "a comma or } is expected here";
    case rapidjson::kParseErrorArrayMissCommaOrSquareBracket:
        return "a comma or ] is expected here";
    case rapidjson::kParseErrorStringEscapeInvalid:
    case rapidjson::kParseErrorStringUnicodeEscapeInvalidHex:
    case rapidjson::kParseErrorStringUnicodeSurrogateInvalid:
        return R"(text cannot hold this; close the quotes, or write a line break as \n and a backslash as \\)";
    case rapidjson::kParseErrorNumberTooBig:
        return "this number is too large to hold";
    case rapidjson::kParseErrorNumberMissFraction:
    case rapidjson::kParseErrorNumberMissExponent:
        return "a digit is expected here";
    default:
        return "a JSON value is expected here, such as 0.5, true or \"text\"";
    }
}

} // namespace

JsonText::JsonText(std::string bytes, std::filesystem::path file)
    : text_(decodedText(std::move(bytes))), file_(std::move(file)) {}

Result<JsonText> JsonText::read(const std::filesystem::path& file) {
    return readFile(file).transform([&](std::string bytes) { return JsonText(std::move(bytes), file); });
}

std::unexpected<FileError> JsonText::failureAt(std::size_t offset, std::string_view cause) const {
    return failure(file_, placeInText(text_, offset), std::string(cause));
}

template <class Listen>
Result<Value> JsonText::build(const RecordSink& sink, Listen listen) const {
    if (const std::size_t length = validUtf8Length(text_); length < text_.size()) {
        return failureAt(length, "this is not UTF-8 text; save the file as UTF-8");
    }
    JsonCursor cursor{text_.c_str()};
    ValueBuilder builder(cursor, sink);
    const rapidjson::ParseResult result = listen(cursor, builder);
    if (!builder.fault.empty()) {
        return failureAt(builder.faultOffset, builder.fault);
    }
    if (result.IsError()) {
        return failureAt(result.Offset(), syntaxCause(result.Code(), std::string_view(text_).substr(result.Offset())));
    }
    if (cursor.Tell() < text_.size()) {
        return failureAt(cursor.Tell(), "there is a zero byte after the end of the JSON");
    }
    return std::move(builder.root);
}

Result<Value> JsonText::parse(const RecordSink& sink) const {
    return build(sink, [](JsonCursor& cursor, ValueBuilder& builder) { return listenToJson(cursor, builder); });
}

Result<Value> JsonText::outline(IsBulkyList isBulky) const {
    return build({}, [isBulky](JsonCursor& cursor, ValueBuilder& builder) {
        Outliner outliner(cursor, builder, isBulky);
        return listenToJson(cursor, outliner);
    });
}

std::optional<std::size_t> bulkyListSize(const Value& standIn) {
    const List& facts = standIn.record()[standInKey].list();
    return facts.empty() ? std::nullopt : std::optional(static_cast<std::size_t>(facts[1].number()));
}

Result<> JsonText::forEachItem(const Value& standIn, const TakeItem& take) const {
    const List& facts = standIn.record()[standInKey].list();
    if (facts.empty()) {
        return {};
    }
    const auto offset = static_cast<std::size_t>(facts[0].number());
    JsonCursor cursor{text_.c_str() + offset};
    const RecordSink none;
    ValueBuilder builder(cursor, none);
    ItemStream stream(builder, take);
    listenToJson(cursor, stream);
    return builder.fault.empty() ? Result<>() : failureAt(offset + builder.faultOffset, builder.fault);
}

FileError JsonText::errorAt(const JsonPath& path, std::string cause) const {
    JsonCursor cursor{text_.c_str()};
    PathFinder finder(cursor, path);
    listenToJson(cursor, finder);
    return {file_, placeInText(text_, text_.find_first_not_of(" \t\r\n:,", finder.found)), std::move(cause)};
}

bool JsonText::hasComments() const {
    if (!text_.contains("//") && !text_.contains("/*")) {
        return false;
    }
    JsonCursor cursor{text_.c_str()};
    DeafListener listener;
    return listenToJson<rapidjson::kParseNoFlags>(cursor, listener).IsError() && cursor.Peek() == '/';
}

Result<Value> parseJson(std::string bytes, const std::filesystem::path& file) {
    return JsonText(std::move(bytes), file).parse();
}

Result<Value> readJsonFile(const std::filesystem::path& file) {
    return JsonText::read(file).and_then([](const JsonText& text) { return text.parse(); });
}

} // namespace leapwright
