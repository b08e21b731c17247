#pragma once

#include "core/data/property.hpp"
#include "core/formats/json/json_reader.hpp"
#include "core/formats/records.hpp"

#include <algorithm>

namespace leapwright {

struct Fault {
    JsonPath path;
    std::string cause;
};

/// Ties the keys of one record in a file to variables. A function that makes these calls describes that record once,
/// for reading, for writing and for its schema.
class Mapping {
public:
    using Part = std::function<void(Mapping&)>;
    using Item = std::function<void(Mapping&, std::size_t index)>;

    virtual ~Mapping() = default;

    /// A file leaves out a value that is `row.initial`; if that is null, the key is required.
    virtual void value(const Property& row, Value& held) = 0;
    /// A value that the caller checks; null stands for none.
    virtual void unchecked(std::string_view name, Value& held) = 0;
    /// A file leaves out an empty one.
    virtual void record(std::string_view name, const Part& part) = 0;
    virtual void list(std::string_view name, std::size_t size, const Item& item) = 0;
    /// The keys that no call named, those of inner records too. It comes last.
    virtual void rest(Record& extra) = 0;
    /// Reports a fault at or below this record. The first one counts.
    virtual void refuse(const JsonPath& below, std::string cause) = 0;
    virtual bool reading() const { return false; }

    void number(std::string name, double& held, Value initial, double least, double most);
    void flag(std::string name, bool& held, bool initial);
    void text(std::string name, std::string& held, Value initial = "");
    void colour(std::string name, std::string& held, Value initial = "");
    /// Two numbers that are left out when they are `initial`.
    void pair(std::string xName, std::string yName, Vec2& held, Vec2 initial, double least, double most);

    template <std::integral Integer>
    void whole(std::string name, Integer& held, Value initial, double least, double most) {
        held = static_cast<Integer>(
            through({std::move(name), "", PropertyType::Integer, std::move(initial), "", least, most}, held).number());
    }

    /// `words` are in the order of the enumeration.
    template <class Enum>
    void choice(std::string name, Enum& held, Value initial, std::vector<std::string> words) {
        const Property row{std::move(name), "", PropertyType::Choice, std::move(initial), "", 0, 0, "",
                           std::move(words)};
        const Value word = through(row, row.choices[static_cast<std::size_t>(held)]);
        held = static_cast<Enum>(std::ranges::find(row.choices, word.text()) - row.choices.begin());
    }

    template <class Element, class Describe>
    void each(std::string_view name, std::vector<Element>& elements, Describe describe) {
        list(name, elements.size(), [&](Mapping& item, std::size_t index) {
            describe(item, index < elements.size() ? elements[index] : elements.emplace_back());
        });
    }

private:
    Value through(const Property& row, Value held);
};

/// Sets the variables from the record, as far as its first fault.
std::optional<Fault> readMapped(const Record& record, const Mapping::Part& part);
/// `fault` tells of the first value that reading would refuse.
Record writeMapped(const Mapping::Part& part, std::optional<Fault>& fault);

} // namespace leapwright
