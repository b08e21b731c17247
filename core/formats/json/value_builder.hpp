#pragma once

// Private to json/.

#include "core/formats/json/json_events.hpp"
#include "core/formats/json/json_reader.hpp"
#include "core/formats/limits.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace leapwright {

inline const std::string* repeatedName(std::span<const Field> fields) {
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

/// The listener that makes a Value, within the limits on nesting and memory.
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
            return stopAtNesting();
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

    bool isBetweenValues() const { return depth_ == 0; }
    /// Takes memory off the count, for what its owner holds in a leaner form.
    void refund(std::size_t bytes) { spent_ -= std::min(spent_, bytes); }

    bool stopAtNesting() {
        return stop(cursor_.Tell() - 1, fmt::format("the nesting is deeper than the limit of {}", limits::nesting));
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
        refund((record.fields.size() - *kept + freeFields) * sizeof(Field));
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

} // namespace leapwright
