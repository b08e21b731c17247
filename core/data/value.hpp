#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace leapwright {

class Value;
struct Field;

using List = std::vector<Value>;

/// Named values, in the order in which they were first set.
class Record {
public:
    Record();
    Record(std::initializer_list<Field> fields);
    /// The names must differ.
    explicit Record(std::vector<Field> fields);
    Record(const Record&);
    Record(Record&&) noexcept;
    Record& operator=(const Record&);
    Record& operator=(Record&&) noexcept;
    ~Record();

    const Value* find(std::string_view name) const;
    /// A null value if there is none of that name.
    const Value& operator[](std::string_view name) const;
    void set(std::string_view name, Value value);
    void erase(std::string_view name);

    bool empty() const;
    std::size_t size() const;
    const Field* begin() const;
    const Field* end() const;

    bool operator==(const Record& other) const;

private:
    std::vector<Field> fields_;
};

/// Plain data as files hold it: null, a flag, a number, text, a list or a record.
class Value {
public:
    /// A whole number that a double would round, as other tools' ids can be.
    struct BigInteger {
        std::int64_t value;
        friend bool operator==(BigInteger, BigInteger) = default;
    };
    using Data = std::variant<std::monostate, bool, double, BigInteger, std::string, List, Record>;

    Value() = default;
    Value(bool flag) : data_(flag) {}
    Value(double number) : data_(number) {}
    template <std::integral Integer>
    Value(Integer number) : data_(fromInteger(static_cast<std::int64_t>(number))) {}
    Value(const char* text) : data_(std::string(text)) {}
    Value(std::string_view text) : data_(std::string(text)) {}
    Value(std::string text) : data_(std::move(text)) {}
    Value(List list) : data_(std::move(list)) {}
    Value(Record record) : data_(std::move(record)) {}

    bool isNull() const { return std::holds_alternative<std::monostate>(data_); }
    bool isFlag() const { return std::holds_alternative<bool>(data_); }
    bool isNumber() const { return std::holds_alternative<double>(data_) || std::holds_alternative<BigInteger>(data_); }
    bool isText() const { return std::holds_alternative<std::string>(data_); }
    bool isList() const { return std::holds_alternative<List>(data_); }
    bool isRecord() const { return std::holds_alternative<Record>(data_); }

    /// Each gives the fallback, or an empty one, if the value is of another type.
    bool flag(bool fallback = false) const;
    double number(double fallback = 0) const;
    const std::string& text() const;
    const List& list() const;
    const Record& record() const;

    const Data& data() const { return data_; }
    bool operator==(const Value& other) const;

private:
    static Data fromInteger(std::int64_t number);

    Data data_;
};

struct Field {
    std::string name;
    Value value;

    bool operator==(const Field& other) const = default;
};

// Defined only here, where a Field is complete.
inline Record::Record() = default;
inline Record::Record(const Record&) = default;
inline Record::Record(Record&&) noexcept = default;
inline Record& Record::operator=(const Record&) = default;
inline Record& Record::operator=(Record&&) noexcept = default;
inline Record::~Record() = default;

} // namespace leapwright
