#include "core/formats/json/json_reader.hpp"

#include "core/formats/io/files.hpp"
#include "core/formats/io/text.hpp"
#include "core/formats/json/json_events.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace leapwright {
namespace {

const std::string* repeatedName(std::span<const Field> fields) {
    constexpr std::size_t few = 16;
    if (fields.size() <= few) {
        for (auto field = fields.begin(); field != fields.end(); ++field) {
            if (std::ranges::find(fields.begin(), field, field->name, &Field::name) != field) {
                return &field->name;
            }
        }
        return nullptr;
    }
    std::vector<const std::string*> names;
    for (const Field& field : fields) {
        names.push_back(&field.name);
    }
    const auto itself = [](const std::string* name) -> const std::string& { return *name; };
    std::ranges::sort(names, {}, itself);
    const auto repeated = std::ranges::adjacent_find(names, {}, itself);
    return repeated == names.end() ? nullptr : *repeated;
}

class ValueBuilder {
public:
    ValueBuilder(const JsonCursor& cursor, const RecordSink& sink) : cursor_(cursor), sink_(sink) {}

    bool scalar(auto value) { return place(std::move(value)); }
    bool scalar(std::string_view text) {
        return spend(text.size() < sizeof(std::string) ? 0 : text.size()) && place(std::string(text));
    }
    bool badNumber() { return stop(cursor_.Tell() - 1, "this number is too large or too small to hold"); }

    bool key(std::string_view name) {
        // The records of a list are mostly alike, so the last one's fields are used again.
        Open& record = open_[depth_ - 1];
        Field& field = record.count < record.fields.size() ? record.fields[record.count] : record.fields.emplace_back();
        ++record.count;
        if (!sameKey(field.name, name)) {
            field.name = name;
            record.checked = 0;
        }
        return spend(sizeof(Field) - sizeof(Value));
    }

    bool open(bool isRecord) {
        if (depth_ == limits::nesting) {
            return stop(cursor_.Tell() - 1, fmt::format("the nesting is deeper than the limit of {}", limits::nesting));
        }
        if (depth_ == open_.size()) {
            open_.emplace_back();
        }
        Open& opened = open_[depth_++];
        opened.isRecord = isRecord;
        opened.offset = cursor_.Tell() - 1;
        opened.count = 0;
        opened.items.clear();
        return true;
    }

    bool close() {
        Open& closed = open_[--depth_];
        if (!closed.isRecord) {
            return place(fitted(closed.items));
        }
        closed.fields.resize(closed.count);
        if (const std::string* name = closed.count == closed.checked ? nullptr : repeatedName(closed.fields)) {
            return stop(closed.offset, fmt::format("the key \"{:.60}\" stands twice in this record", *name));
        }
        closed.checked = 0;
        return belongsToSink() ? giveToSink(closed) : place(Record(fitted(closed.fields)));
    }

    Value root;
    std::size_t faultOffset = 0;
    std::string fault;

private:
    struct Open {
        bool isRecord = false;
        std::size_t offset = 0;
        std::vector<Field> fields;
        /// How many of the fields belong to this record, and how many have names that are known to differ.
        std::size_t count = 0;
        std::size_t checked = 0;
        List items;
    };

    /// A short buffer is copied to its exact size and used again; a long one is not worth holding twice.
    template <class Item>
    static std::vector<Item> fitted(std::vector<Item>& buffer) {
        constexpr std::size_t longBuffer = 4096;
        if (buffer.size() > longBuffer) {
            return std::exchange(buffer, {});
        }
        return {std::make_move_iterator(buffer.begin()), std::make_move_iterator(buffer.end())};
    }

    bool belongsToSink() const {
        return depth_ == 2 && sink_.take && open_[0].isRecord && !open_[1].isRecord &&
               sameKey(open_[0].fields[open_[0].count - 1].name, sink_.key);
    }

    bool giveToSink(Open& record) {
        const auto kept = sink_.take(record.fields);
        if (!kept) {
            return stop(record.offset, kept.error());
        }
        record.checked = *kept == 0 ? record.count : 0;
        constexpr std::size_t freeFields = 4;
        spent_ -= std::min(spent_, (record.fields.size() - *kept + freeFields) * sizeof(Field));
        return true;
    }

    bool place(auto content) {
        if (depth_ == 0) {
            root = std::move(content);
        } else if (Open& parent = open_[depth_ - 1]; parent.isRecord) {
            // Far quicker than assigning one variant to another.
            Value& held = parent.fields[parent.count - 1].value;
            std::destroy_at(&held);
            std::construct_at(&held, std::move(content));
        } else {
            parent.items.emplace_back(std::move(content));
        }
        return spend(sizeof(Value));
    }

    bool spend(std::size_t bytes) { return (spent_ += bytes) <= limits::jsonValueBytes || stopAtLimit(); }

    bool stopAtLimit() {
        return stop(cursor_.Tell(), fmt::format("the values up to here need more than the limit of {} MB of memory",
                                                limits::jsonValueBytes >> 20));
    }

    bool stop(std::size_t offset, std::string cause) {
        faultOffset = offset;
        fault = std::move(cause);
        return false;
    }

    const JsonCursor& cursor_;
    const RecordSink& sink_;
    std::vector<Open> open_;
    std::size_t depth_ = 0;
    std::size_t spent_ = 0;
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
        return "the file is empty";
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
    return readFile(file).map([&](std::string bytes) { return JsonText(std::move(bytes), file); });
}

Result<Value> JsonText::parse(const RecordSink& sink) const {
    const auto failureAt = [this](std::size_t offset, std::string_view cause) {
        return failure(file_, placeInText(text_, offset), std::string(cause));
    };
    if (const std::size_t length = validUtf8Length(text_); length < text_.size()) {
        return failureAt(length, "this is not UTF-8 text; save the file as UTF-8");
    }
    JsonCursor cursor{text_.c_str()};
    ValueBuilder builder(cursor, sink);
    const rapidjson::ParseResult result = listenToJson(cursor, builder);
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

FileError JsonText::errorAt(const JsonPath& path, std::string cause) const {
    JsonCursor cursor{text_.c_str()};
    PathFinder finder(cursor, path);
    listenToJson(cursor, finder);
    return {file_, placeInText(text_, text_.find_first_not_of(" \t\r\n:,", finder.found)), std::move(cause)};
}

bool JsonText::hasComments() const {
    if (text_.find("//") == std::string::npos && text_.find("/*") == std::string::npos) {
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
