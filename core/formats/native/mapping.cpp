#include "core/formats/native/mapping.hpp"

#include <fmt/format.h>

#include <set>

namespace leapwright {
namespace {

/// What reading and writing share: where in the document they are, and the first fault.
class PlacedMapping : public Mapping {
public:
    PlacedMapping(JsonPath path, std::optional<Fault>& fault) : path_(std::move(path)), fault_(fault) {}

    void refuse(const JsonPath& below, std::string cause) override {
        if (!fault_) {
            fault_ = Fault{pathTo(below), std::move(cause)};
        }
    }

protected:
    JsonPath pathTo(const JsonPath& below) const {
        JsonPath path = path_;
        path.insert(path.end(), below.begin(), below.end());
        return path;
    }

    bool accepts(const Property& row, const Value& value) {
        auto cause = !row.initial.isNull() && value == row.initial ? std::nullopt : faultIn(row, value);
        if (cause) {
            refuse({row.name}, std::move(*cause));
        }
        return !cause;
    }

    std::optional<Fault>& fault() { return fault_; }

private:
    JsonPath path_;
    std::optional<Fault>& fault_;
};

class MappingReader final : public PlacedMapping {
public:
    MappingReader(const Record& record, JsonPath path, std::optional<Fault>& fault)
        : PlacedMapping(std::move(path), fault), record_(record) {}

    bool reading() const override { return true; }

    void value(const Property& row, Value& held) override {
        const Value& given = take(row.name);
        if (given.isNull() && row.initial.isNull()) {
            refuse({}, fmt::format("\"{}\" is missing", row.name));
        } else if (given.isNull() || accepts(row, given)) {
            held = given.isNull() ? row.initial : given;
        }
    }

    void unchecked(std::string_view name, Value& held) override { held = take(name); }

    void record(std::string_view name, const Part& part) override {
        const Value& given = take(name);
        if (given.isRecord()) {
            MappingReader inner(given.record(), pathTo({std::string(name)}), fault());
            part(inner);
            if (Record unknown = inner.leftOver(); !unknown.empty()) {
                innerUnknown_.push_back({std::string(name), std::move(unknown)});
            }
        } else if (!given.isNull()) {
            refuse({std::string(name)}, fmt::format("\"{}\" must be a record in braces", name));
        }
    }

    void list(std::string_view name, std::size_t /*size*/, const Item& item) override {
        const Value& given = take(name);
        if (!given.isNull() && !(given.isList() && std::ranges::all_of(given.list(), &Value::isRecord))) {
            refuse({std::string(name)}, fmt::format("\"{}\" must be a list of records in braces", name));
        }
        for (std::size_t index = 0; index < given.list().size() && !fault(); ++index) {
            MappingReader inner(given.list()[index].record(), pathTo({std::string(name), std::to_string(index)}),
                                fault());
            item(inner, index);
        }
    }

    void rest(Record& extra) override { extra = leftOver(); }

private:
    const Value& take(std::string_view name) {
        taken_.emplace(name);
        return record_[name];
    }

    Record leftOver() const {
        std::vector<Field> fields = innerUnknown_;
        std::ranges::copy_if(record_, std::back_inserter(fields),
                             [this](const Field& field) { return !taken_.contains(field.name); });
        return Record(std::move(fields));
    }

    const Record& record_;
    std::set<std::string> taken_;
    std::vector<Field> innerUnknown_;
};

class MappingWriter final : public PlacedMapping {
public:
    using PlacedMapping::PlacedMapping;

    void value(const Property& row, Value& held) override {
        accepts(row, held);
        put(row.name, held == row.initial ? Value() : held);
    }

    void unchecked(std::string_view name, Value& held) override { put(name, held); }

    void record(std::string_view name, const Part& part) override {
        MappingWriter inner(pathTo({std::string(name)}), fault());
        part(inner);
        if (!inner.written.empty()) {
            put(name, std::move(inner.written));
        }
    }

    void list(std::string_view name, std::size_t size, const Item& item) override {
        List items;
        for (std::size_t index = 0; index < size; ++index) {
            MappingWriter inner(pathTo({std::string(name), std::to_string(index)}), fault());
            item(inner, index);
            items.emplace_back(std::move(inner.written));
        }
        put(name, items.empty() ? Value() : Value(std::move(items)));
    }

    void rest(Record& extra) override {
        written = joined(written, extra);
        // An unknown key must not be read back as one of ours.
        std::ranges::for_each(leftOut_, [this](const std::string& name) { written.erase(name); });
    }

    Record written;

private:
    void put(std::string_view name, Value value) {
        if (value.isNull()) {
            leftOut_.emplace_back(name);
        } else {
            written.set(name, std::move(value));
        }
    }

    std::vector<std::string> leftOut_;
};

} // namespace

Value Mapping::through(const Property& row, Value held) {
    value(row, held);
    return held;
}

void Mapping::number(std::string name, double& held, Value initial, double least, double most) {
    held = through({std::move(name), "", PropertyType::Number, std::move(initial), "", least, most}, held).number();
}

void Mapping::flag(std::string name, bool& held, bool initial) {
    held = through({std::move(name), "", PropertyType::Flag, initial}, held).flag();
}

void Mapping::text(std::string name, std::string& held, Value initial) {
    held = through({std::move(name), "", PropertyType::Text, std::move(initial)}, held).text();
}

void Mapping::colour(std::string name, std::string& held, Value initial) {
    held = through({std::move(name), "", PropertyType::Colour, std::move(initial)}, held).text();
}

void Mapping::pair(std::string xName, std::string yName, Vec2& held, Vec2 initial, double least, double most) {
    number(std::move(xName), held.x, initial.x, least, most);
    number(std::move(yName), held.y, initial.y, least, most);
}

std::optional<Fault> readMapped(const Record& record, const Mapping::Part& part) {
    std::optional<Fault> fault;
    MappingReader reader(record, {}, fault);
    part(reader);
    return fault;
}

Record writeMapped(const Mapping::Part& part, std::optional<Fault>& fault) {
    MappingWriter writer({}, fault);
    part(writer);
    return std::move(writer.written);
}

} // namespace leapwright
