#include "core/data/value.hpp"

#include <algorithm>

namespace leapwright {
namespace {

template <class Type>
const Type& heldOrEmpty(const Value::Data& data) {
    static const Type empty;
    const Type* held = std::get_if<Type>(&data);
    return held != nullptr ? *held : empty;
}

} // namespace

Record::Record(std::initializer_list<Field> fields) : fields_(fields) {}

Record::Record(std::vector<Field> fields) : fields_(std::move(fields)) {}

const Value* Record::find(std::string_view name) const {
    const auto found = std::ranges::find(fields_, name, &Field::name);
    return found == fields_.end() ? nullptr : &found->value;
}

const Value& Record::operator[](std::string_view name) const {
    static const Value null;
    const Value* found = find(name);
    return found != nullptr ? *found : null;
}

void Record::set(std::string_view name, Value value) {
    if (const auto found = std::ranges::find(fields_, name, &Field::name); found != fields_.end()) {
        found->value = std::move(value);
    } else {
        fields_.push_back({std::string(name), std::move(value)});
    }
}

void Record::erase(std::string_view name) {
    std::erase_if(fields_, [name](const Field& field) { return field.name == name; });
}

bool Record::empty() const {
    return fields_.empty();
}

std::size_t Record::size() const {
    return fields_.size();
}

const Field* Record::begin() const {
    return fields_.data();
}

const Field* Record::end() const {
    return fields_.data() + fields_.size();
}

bool Record::operator==(const Record& other) const {
    return fields_ == other.fields_;
}

Value::Data Value::fromInteger(std::int64_t number) {
    constexpr std::int64_t exactLimit = std::int64_t{1} << 53;
    if (number < -exactLimit || number > exactLimit) {
        return BigInteger{number};
    }
    return static_cast<double>(number);
}

bool Value::flag(bool fallback) const {
    return isFlag() ? std::get<bool>(data_) : fallback;
}

double Value::number(double fallback) const {
    if (const auto* big = std::get_if<BigInteger>(&data_)) {
        return static_cast<double>(big->value);
    }
    return isNumber() ? std::get<double>(data_) : fallback;
}

const std::string& Value::text() const {
    return heldOrEmpty<std::string>(data_);
}

const List& Value::list() const {
    return heldOrEmpty<List>(data_);
}

const Record& Value::record() const {
    return heldOrEmpty<Record>(data_);
}

bool Value::operator==(const Value& other) const {
    return data_ == other.data_;
}

} // namespace leapwright
