#pragma once

#include "core/formats/json/json_writer.hpp"
#include "core/formats/native/mapping.hpp"
#include "core/level/level.hpp"

namespace leapwright {

/// Gathers a file's objects while it is parsed. A fault waits until the file is known to be a level of our version.
class ObjectReader {
public:
    /// `bytes` of text are to come.
    explicit ObjectReader(std::size_t bytes);

    RecordSink sink();
    /// In the order of the file, which is also their `order`. A "layer" that is a name stays among the fields.
    std::vector<Object> objects;
    std::optional<Fault> fault;

private:
    std::size_t take(std::span<Field> fields);

    std::size_t met_ = 0;
};

std::string tooManyObjects();

/// The layer of an object whose file names none.
inline constexpr LayerId unstatedLayer = -1;

/// The path of the object's line in its file, or of one of its keys.
JsonPath pathTo(const Object& object, std::string_view key = {});

/// Why a file could not hold the object's id, kind or box.
std::optional<Fault> faultInFrame(const Object& object);

/// The rows of "id", "kind", "x", "y", "width", "height" and "layer".
std::span<const Property> objectFrameRows();

/// The rows of the keys, such as "name" and "rotation", that an object of any kind may have.
std::span<const Property> commonObjectRows();
bool isCommonObjectKey(std::string_view name);
/// Why one of those keys, or a property of the object's kind, will not do.
std::optional<std::string> faultInFields(const Level& level, const Object& object);

/// The keys that writeObject writes.
Record recordOf(const Object& object);
/// On one line: id, kind, place, size, layer, then its fields as they come.
void writeObject(JsonWriter& writer, const Object& object);

} // namespace leapwright
