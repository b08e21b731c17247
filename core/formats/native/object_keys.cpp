#include "core/formats/native/object_keys.hpp"

#include "core/elements/kind.hpp"
#include "core/formats/io/text.hpp"
#include "core/formats/limits.hpp"

#include <fmt/format.h>

namespace leapwright {
namespace {

using namespace std::string_view_literals;

enum FrameKey : std::uint8_t { IdKey, KindKey, XKey, YKey, WidthKey, HeightKey, LayerKey, OtherKey };
constexpr std::array frameKeys{"id"sv, "kind"sv, "x"sv, "y"sv, "width"sv, "height"sv, "layer"sv};

FrameKey frameKeyOf(std::string_view name) {
    // Their first letters differ, so one comparison of whole names is enough.
    static constexpr auto byFirstLetter = [] {
        std::array<FrameKey, 256> table{};
        for (std::size_t key = 0; key < frameKeys.size(); ++key) {
            table[static_cast<unsigned char>(frameKeys[key].front())] = static_cast<FrameKey>(key);
        }
        return table;
    }();
    const FrameKey key = byFirstLetter[name.empty() ? 0 : static_cast<unsigned char>(name.front())];
    return sameKey(frameKeys[key], name) ? key : OtherKey;
}

const std::array<Property, OtherKey>& frameRows() {
    static const std::array<Property, OtherKey> rows{{
        {"id", "", PropertyType::Integer, {}, "", 0, highestObjectId},
        {"kind", "", PropertyType::Text},
        {"x", "", PropertyType::Number, {}, "", -coordinateLimit, coordinateLimit},
        {"y", "", PropertyType::Number, {}, "", -coordinateLimit, coordinateLimit},
        {"width", "", PropertyType::Number, {}, "", 0, coordinateLimit},
        {"height", "", PropertyType::Number, {}, "", 0, coordinateLimit},
        {"layer", "", PropertyType::Integer, {}, "", 0, highestLayerId},
    }};
    return rows;
}

Fault frameFault(const Object& object, FrameKey key, const std::string& cause) {
    return {pathTo(object, frameKeys[key]), key <= KindKey ? cause : fmt::format("{}: {}", describe(object), cause)};
}

/// Sets one key of the frame, or says why not.
std::optional<std::string> setFrameKey(Object& object, FrameKey key, const Value& value) {
    if (auto cause = faultIn(frameRows()[key], value)) {
        return cause;
    }
    if (key == IdKey) {
        object.id = static_cast<ObjectId>(value.number());
    } else if (key == KindKey) {
        object.kind = value.text();
    } else if (key == LayerKey) {
        object.layer = static_cast<LayerId>(value.number());
    } else {
        constexpr std::array members{&Box::x, &Box::y, &Box::width, &Box::height};
        object.box.*members[key - XKey] = value.number();
    }
    return std::nullopt;
}

template <class Visit>
void forEachKeyOf(const Object& object, Visit visit) {
    visit("id", object.id);
    visit("kind", object.kind);
    visit("x", object.box.x);
    visit("y", object.box.y);
    const Kind* kind = findKind(object.kind);
    const bool isPoint = kind != nullptr && kind->isPoint;
    if (!isPoint && (kind != nullptr || object.box.size() != Vec2())) {
        visit("width", object.box.width);
        visit("height", object.box.height);
    }
    if (object.layer != 0) {
        visit("layer", object.layer);
    }
    for (const Field& field : object.fields) {
        if (const FrameKey key = frameKeyOf(field.name);
            key == OtherKey || (isPoint && (key == WidthKey || key == HeightKey))) {
            visit(field.name, field.value);
        }
    }
}

} // namespace

ObjectReader::ObjectReader(std::size_t bytes) {
    constexpr std::size_t usualLine = 72;
    objects.reserve(std::min(bytes / usualLine, limits::objects));
}

RecordSink ObjectReader::sink() {
    return {"objects", [this](std::span<Field> fields) -> std::expected<std::size_t, std::string> {
                if (met_++ == limits::objects) {
                    return std::unexpected(tooManyObjects());
                }
                return fault ? 0 : take(fields);
            }};
}

std::size_t ObjectReader::take(std::span<Field> fields) {
    Object& object = objects.emplace_back();
    object.order = static_cast<double>(objects.size() - 1);
    object.layer = unstatedLayer;

    std::array<Field*, OtherKey> frame{};
    std::vector<Field> others;
    for (Field& field : fields) {
        if (const FrameKey key = frameKeyOf(field.name); key == OtherKey || (key == LayerKey && field.value.isText())) {
            others.push_back(std::move(field));
        } else if (!field.value.isNull()) {
            frame[key] = &field;
        }
    }
    const Kind* kind = frame[KindKey] != nullptr ? findKind(frame[KindKey]->value.text()) : nullptr;
    for (auto key = IdKey; key != OtherKey && !fault; key = static_cast<FrameKey>(key + 1)) {
        const bool isSize = key == WidthKey || key == HeightKey;
        if (frame[key] == nullptr) {
            if (key <= YKey || (isSize && kind != nullptr && !kind->isPoint)) {
                fault = frameFault(object, key, fmt::format("\"{}\" is missing", frameKeys[key]));
            }
        } else if (isSize && kind != nullptr && kind->isPoint) {
            others.push_back(std::move(*frame[key]));
        } else if (const auto cause = setFrameKey(object, key, frame[key]->value)) {
            fault = frameFault(object, key, *cause);
        }
    }
    const std::size_t kept = others.size();
    object.fields = Record(std::move(others));
    return kept;
}

std::string tooManyObjects() {
    return fmt::format("there are more objects than the limit of {}", limits::objects);
}

JsonPath pathTo(const Object& object, std::string_view key) {
    return {"objects", fmt::format("{:.0f}", object.order), std::string(key)};
}

std::optional<Fault> faultInFrame(const Object& object) {
    const auto& [x, y, width, height] = object.box;
    for (const auto& [key, number] : {std::pair(IdKey, static_cast<double>(object.id)),
                                      {XKey, x},
                                      {YKey, y},
                                      {WidthKey, width},
                                      {HeightKey, height}}) {
        if (const Property& row = frameRows()[key]; !(number >= row.least && number <= row.most)) {
            return frameFault(object, key, *faultIn(row, number));
        }
    }
    return std::nullopt;
}

std::span<const Property> objectFrameRows() {
    return frameRows();
}

std::span<const Property> commonObjectRows() {
    static const std::array<Property, 5> rows{{
        {"name", "", PropertyType::Text},
        {"tile", "", PropertyType::Integer, {}, "", 0, UINT32_MAX},
        {"rotation", "", PropertyType::Number, {}, "°", -coordinateLimit, coordinateLimit},
        {"hidden", "", PropertyType::Flag},
        {"outline", "", PropertyType::Flag},
    }};
    return rows;
}

bool isCommonObjectKey(std::string_view name) {
    return std::ranges::contains(commonObjectRows(), name, &Property::name);
}

std::optional<std::string> faultInFields(const Level& level, const Object& object) {
    if (object.fields.empty()) {
        return std::nullopt;
    }
    for (const Property& row : commonObjectRows()) {
        const Value& value = object.fields[row.name];
        if (const auto cause = value.isNull() ? std::nullopt : faultIn(row, value)) {
            return fmt::format("{}: {}", describe(object), *cause);
        }
    }
    return faultIn(level, object);
}

Record recordOf(const Object& object) {
    std::vector<Field> fields;
    forEachKeyOf(object,
                 [&](std::string_view name, const auto& value) { fields.push_back({std::string(name), value}); });
    return Record(std::move(fields));
}

void writeObject(JsonWriter& writer, const Object& object) {
    writer.openRecord();
    forEachKeyOf(object, [&]<class Type>(std::string_view name, const Type& value) {
        if constexpr (std::is_same_v<Type, std::string>) {
            writer.key(name).text(value);
        } else if constexpr (std::is_same_v<Type, Value>) {
            writer.key(name).value(value);
        } else {
            writer.key(name).number(static_cast<double>(value));
        }
    });
    writer.close();
}

} // namespace leapwright
