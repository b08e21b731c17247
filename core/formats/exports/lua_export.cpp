#include "core/formats/exports/lua_export.hpp"

#include "core/formats/exports/game_data.hpp"
#include "core/formats/io/text.hpp"
#include "core/formats/json/json_writer.hpp"
#include "core/formats/native/object_keys.hpp"

#include <fmt/format.h>

namespace leapwright {
namespace {

/// LuaJIT holds at most 65,536 constants in one function, so a long list is made by several.
constexpr std::size_t itemsAFunction = 4096;

constexpr std::string_view luaJoiner = R"(local function joined(parts)
  local all = {}
  for _, part in ipairs(parts) do
    for _, item in ipairs(part()) do all[#all + 1] = item end
  end
  return all
end

)";

bool isLuaName(std::string_view text) {
    static const std::set<std::string_view> reserved{
        "and", "break", "do",  "else", "elseif", "end",    "false",  "for",  "function", "global", "goto", "if",
        "in",  "local", "nil", "not",  "or",     "repeat", "return", "then", "true",     "until",  "while"};
    const auto isLetter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; };
    return !text.empty() && isLetter(text.front()) && !reserved.contains(text) &&
           std::ranges::all_of(text, [&](char c) { return isLetter(c) || (c >= '0' && c <= '9'); });
}

class LuaWriter {
public:
    void field(const Field& field) {
        if (isLuaName(field.name)) {
            out += field.name;
        } else {
            out += '[';
            text(field.name);
            out += ']';
        }
        out += " = ";
        value(field.value);
    }

    template <class RecordOf>
    void objects(std::string_view name, const std::vector<Object>& objects, RecordOf recordOf) {
        const bool inParts = objects.size() > itemsAFunction;
        out += fmt::format("  {} = {}\n", name, inParts ? "joined({function() return {" : "{");
        for (std::size_t index = 0; index < objects.size(); ++index) {
            out += index > 0 && index % itemsAFunction == 0 ? "  } end, function() return {\n    " : "    ";
            value(recordOf(objects[index]));
            out += ",\n";
        }
        out += inParts ? "  } end}),\n" : "  },\n";
    }

    std::string out;
    bool metNullInList = false;

private:
    void text(std::string_view text) {
        out += '"';
        for (const char byte : text) {
            if (byte == '"' || byte == '\\') {
                out += {'\\', byte};
            } else if (static_cast<unsigned char>(byte) < ' ') {
                out += fmt::format("\\{:03}", int{byte});
            } else {
                out += byte;
            }
        }
        out += '"';
    }

    void table(const Value& container) {
        out += '{';
        const char* separator = "";
        for (const Field& member : container.record()) {
            out += std::exchange(separator, ", ");
            field(member);
        }
        for (const Value& item : container.list()) {
            out += std::exchange(separator, ", ");
            metNullInList = metNullInList || item.isNull();
            item.isNull() ? value(false) : value(item);
        }
        out += '}';
    }

    void value(const Value& value) {
        if (value.isRecord() || value.isList()) {
            table(value);
        } else if (value.isText()) {
            text(value.text());
        } else {
            out += value.isNull() ? "nil" : jsonTextOf(value);
        }
    }
};

} // namespace

Result<Export> writeLuaTable(const Level& level, const std::filesystem::path& /*file*/) {
    GameData game = gameDataOf(level);
    LuaWriter lua;
    lua.out = std::max(game.platforms.size(), game.objects.size()) > itemsAFunction ? luaJoiner : "";
    lua.out += "return {\n";
    for (const Field& field : game.head) {
        lua.out += "  ";
        lua.field(field);
        lua.out += ",\n";
    }
    lua.objects("platforms", game.platforms, platformRecord);
    lua.objects("objects", game.objects, [](const Object& object) { return recordOf(object); });
    lua.out += "}\n";
    if (lua.metNullInList) {
        game.losses.emplace_back("A Lua list cannot hold null, so false stands in its place.");
    }
    return Export{std::move(lua.out), {}, std::move(game.losses)};
}

} // namespace leapwright
