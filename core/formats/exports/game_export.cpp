#include "core/formats/exports/game_export.hpp"

#include "core/formats/exports/game_data.hpp"
#include "core/formats/native/object_keys.hpp"

namespace leapwright {

Result<Export> writeGameJson(const Level& level, const std::filesystem::path& /*file*/) {
    GameData game = gameDataOf(level);
    JsonWriter writer;
    writer.openRecord(JsonWriter::Layout::Lines);
    for (const Field& field : game.head) {
        writer.key(field.name).value(field.value, field.name == "tuning" ? 1 : 0);
    }
    writer.key("platforms").openList(JsonWriter::Layout::Lines);
    for (const Object& platform : game.platforms) {
        writer.value(platformRecord(platform));
    }
    writer.close().key("objects").openList(JsonWriter::Layout::Lines);
    for (const Object& object : game.objects) {
        writeObject(writer, object);
    }
    return Export{writer.close().close().finish(), {}, std::move(game.losses)};
}

} // namespace leapwright
