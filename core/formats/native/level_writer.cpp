#include "core/elements/kind.hpp"
#include "core/formats/native/header.hpp"
#include "core/formats/native/level_file.hpp"
#include "core/formats/native/level_keys.hpp"
#include "core/formats/native/object_keys.hpp"
#include "core/formats/native/tuning_keys.hpp"

#include <fmt/format.h>

namespace leapwright {
namespace {

/// What changes one at a time gets a line to itself.
int lineDepthOf(const Field& field) {
    const bool isListOfParts = field.name == "layers" || field.name == "tilesets" || field.name == "kinds";
    return isListOfParts ? 3 : field.name == "tuning" ? 1 : 0;
}

std::string textOfLevel(const Level& level, const std::filesystem::path& file, Company company,
                        std::optional<Fault>& fault) {
    Level mapped = level;
    if (mapped.layers == Level().layers) {
        mapped.layers.clear();
    }
    const Record head = writeMapped(
        [&](Mapping& keys) {
            const auto put = [&](std::string_view name, Value value) { keys.unchecked(name, value); };
            for (const Field& field : headerOf("level")) {
                put(field.name, field.value);
            }
            put("name", level.name);
            put("next_id", level.nextId);
            put("tuning", writeLevelTuning(level, file, company));
            mapLevel(keys, mapped, file);
            put("objects", {});
            keys.rest(mapped.extra);
        },
        fault);

    constexpr std::size_t roomyLine = 100;
    JsonWriter writer;
    writer.reserve(level.objects.size() * roomyLine);
    writer.openRecord(JsonWriter::Layout::Lines);
    for (const Field& field : head) {
        writer.key(field.name).value(field.value, lineDepthOf(field));
    }
    writer.key("objects").openList(JsonWriter::Layout::Lines);
    for (const Object* object : level.objects.inOrder()) {
        writeObject(writer, *object);
    }
    return writer.close().close().finish();
}

std::optional<std::string> whyObjectsCannotBeSaved(const Level& level) {
    std::optional<std::string> cause;
    if (level.objects.size() > limits::objects) {
        return tooManyObjects();
    }
    level.objects.forEach([&](const Object& object) {
        if (!cause) {
            const auto fault = faultInFrame(object);
            cause = fault ? fault->cause : faultInFields(level, object);
        }
    });
    return cause;
}

} // namespace

Result<Export> writeLevelFile(const Level& level, const std::filesystem::path& file) {
    if (const auto cause = whyObjectsCannotBeSaved(level)) {
        return failure(file, "", "cannot be saved: " + *cause);
    }
    std::optional<Fault> fault;
    std::string text = textOfLevel(level, file, Company::AmongFiles, fault);
    if (fault) {
        return failure(file, fmt::format("{}", fmt::join(fault->path, "/")), "cannot be saved: " + fault->cause);
    }
    if (text.size() > limits::fileBytes) {
        return failure(file, "",
                       fmt::format("cannot be saved: it is larger than the limit of {} MB", limits::fileBytes >> 20));
    }
    return Export{std::move(text)};
}

std::string levelToText(const Level& level) {
    std::optional<Fault> ignored;
    return textOfLevel(level, {}, Company::Alone, ignored);
}

} // namespace leapwright
