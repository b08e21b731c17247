#include "core/formats/exports/godot_export.hpp"

#include "core/elements/kind.hpp"
#include "core/formats/exports/game_data.hpp"
#include "core/formats/io/text.hpp"
#include "core/formats/json/json_writer.hpp"
#include "core/formats/native/object_keys.hpp"

#include <fmt/format.h>

#include <numbers>

namespace leapwright {
namespace {

/// Solid when a run begins, or at times; the game decides when.
constexpr std::array<std::string_view, 4> changingSolids{"lift", "crumbling", "timed_block", "door"};

/// Godot forbids several signs in the names of nodes.
std::string nodeNameOf(std::string_view kind) {
    std::string name = validUtf8(kind);
    std::ranges::replace_if(
        name,
        [](unsigned char c) { return c <= ' ' || std::string_view(R"(.:@/"%\$[])").contains(static_cast<char>(c)); },
        '_');
    return name;
}

class SceneWriter {
public:
    void node(std::string_view name, std::string_view type, std::string_view parent, std::string_view group = {}) {
        nodes_ += fmt::format("\n[node name=\"{}\" type=\"{}\"", name, type);
        nodes_ += parent.empty() ? "" : fmt::format(" parent=\"{}\"", parent);
        nodes_ += group.empty() ? "]\n" : fmt::format(" groups=[\"{}\"]]\n", group);
    }

    void position(Vec2 place) { nodes_ += fmt::format("position = Vector2( {}, {} )\n", place.x, place.y); }
    void line(std::string_view setting) { nodes_.append(setting).append("\n"); }

    void rectangle(Vec2 size) {
        const auto [entry, isNew] = rectangles_.try_emplace({size.x, size.y}, rectangles_.size() + 1);
        if (isNew) {
            resources_ += fmt::format("\n[sub_resource type=\"RectangleShape2D\" id={}]\nextents = Vector2( {}, {} )\n",
                                      entry->second, size.x / 2, size.y / 2);
        }
        nodes_ += fmt::format("shape = SubResource( {} )\n", entry->second);
    }

    void polygon(std::span<const Vec2> points) {
        std::vector<double> numbers;
        for (const Vec2 point : points) {
            numbers.insert(numbers.end(), {point.x, point.y});
        }
        nodes_ += fmt::format("polygon = PoolVector2Array( {} )\n", fmt::join(numbers, ", "));
    }

    /// Godot 3 reads the first spelling and Godot 4 the second; each passes over the other.
    void metadata(const Value& data) {
        std::string variant;
        appendVariant(variant, data);
        nodes_ += fmt::format("__meta__ = {{\"leapwright\": {0}}}\nmetadata/leapwright = {0}\n", variant);
    }

    std::string finish() const {
        return fmt::format("[gd_scene load_steps={} format=2]\n{}{}", rectangles_.size() + 1, resources_, nodes_);
    }

    bool metZeroCharacter = false;

private:
    void appendQuoted(std::string& out, std::string_view text) {
        out += '"';
        for (const char byte : validUtf8(text)) {
            if (byte == '"' || byte == '\\') {
                out += {'\\', byte};
            } else if (byte == 0) {
                metZeroCharacter = true;
            } else if (static_cast<unsigned char>(byte) < ' ') {
                out += fmt::format("\\u{:04x}", int{byte});
            } else {
                out += byte;
            }
        }
        out += '"';
    }

    void appendVariant(std::string& out, const Value& value) {
        if (value.isRecord() || value.isList()) {
            out += value.isRecord() ? '{' : '[';
            const char* separator = "";
            for (const Field& field : value.record()) {
                appendQuoted(out += std::exchange(separator, ", "), field.name);
                appendVariant(out += ": ", field.value);
            }
            for (const Value& item : value.list()) {
                appendVariant(out += std::exchange(separator, ", "), item);
            }
            out += value.isRecord() ? '}' : ']';
        } else if (value.isText()) {
            appendQuoted(out, value.text());
        } else {
            out += jsonTextOf(value);
        }
    }

    std::string resources_;
    std::string nodes_;
    std::map<std::pair<double, double>, std::size_t> rectangles_;
};

bool isChain(const Object& object) {
    return object.kind == "polygon" && !valueOf(object, "closed").flag();
}

std::vector<Vec2> outlineOf(const Object& object) {
    if (object.kind == "polygon") {
        const std::vector<Vec2> points = pointsOf(valueOf(object, "points"));
        std::vector<Vec2> outline = points;
        // Godot always closes an outline, so an open one goes there and back.
        if (isChain(object) && points.size() > 1) {
            outline.insert(outline.end(), points.rbegin() + 1, points.rend());
        }
        return outline;
    }
    const Vec2 half = uprightBoxOf(object).size() / 2;
    return {
        {-half.x, half.y}, {half.x, half.y}, {valueOf(object, "rises").text() == "left" ? -half.x : half.x, -half.y}};
}

void addObjectNode(SceneWriter& scene, const Object& object, const std::string& name) {
    const bool outlined = object.kind == "polygon" || object.kind == "slope";
    const bool blocks =
        outlined || isTilted(object) || object.kind == "one_way" || std::ranges::contains(changingSolids, object.kind);
    const Box box = isTilted(object) ? object.box : uprightBoxOf(object);
    const bool shaped = outlined || (box.width > 0 && box.height > 0 && object.kind != "decoration");

    scene.node(name, !shaped ? "Node2D" : blocks ? "StaticBody2D" : "Area2D", "Objects", nodeNameOf(object.kind));
    scene.position(box.centre());
    if (isTilted(object)) {
        scene.line(
            fmt::format("rotation = {}", std::fmod(object.fields["rotation"].number(), 360) * std::numbers::pi / 180));
    }
    scene.metadata(recordOf(object));
    if (shaped) {
        scene.node("Shape", outlined ? "CollisionPolygon2D" : "CollisionShape2D", "Objects/" + name);
        outlined ? scene.polygon(outlineOf(object)) : scene.rectangle(box.size());
    }
    if (shaped && (object.kind == "one_way" || (object.kind == "lift" && valueOf(object, "one_way").flag()))) {
        scene.line("one_way_collision = true");
    }
    if (isChain(object)) {
        scene.line("build_mode = 1");
    }
}

} // namespace

Result<Export> writeGodotScene(const Level& level, const std::filesystem::path& /*file*/) {
    GameData game = gameDataOf(level);
    SceneWriter scene;
    scene.node("Level", "Node2D", "");
    scene.metadata(game.head);
    if (const Record& start = game.head["start"].record(); !start.empty()) {
        scene.node("Start", "Node2D", ".", "start");
        scene.position({start["x"].number(), start["y"].number()});
    }

    scene.node("Platforms", "StaticBody2D", ".", "platform");
    std::erase_if(game.platforms, [](const Object& platform) { return platform.kind == "polygon"; });
    for (std::size_t index = 0; index < game.platforms.size(); ++index) {
        const Object& platform = game.platforms[index];
        scene.node(fmt::format("Shape{}", index + 1), "CollisionShape2D", "Platforms");
        scene.position(platform.box.centre());
        scene.rectangle(platform.box.size());
        if (!platform.fields.empty()) {
            scene.metadata(platformRecord(platform));
        }
    }

    scene.node("Objects", "Node2D", ".");
    int tiles = 0;
    bool hasRules = false;
    for (const Object& object : game.objects) {
        const std::string number =
            object.id > highestObjectId ? fmt::format("tile{}", ++tiles) : std::to_string(object.id);
        addObjectNode(scene, object, fmt::format("{}_{}", nodeNameOf(object.kind), number));
        const Kind* kind = findKind(object.kind);
        hasRules = hasRules || std::ranges::contains(changingSolids, object.kind) ||
                   (kind != nullptr && kind->findProperty("path") != nullptr);
    }
    if (hasRules) {
        game.losses.emplace_back(
            "What moves, opens or switches stands still in the scene; its settings are in its metadata.");
    }
    if (scene.metZeroCharacter) {
        game.losses.emplace_back("Godot's text cannot hold the character U+0000, so it is left out.");
    }
    return Export{scene.finish(), {}, std::move(game.losses)};
}

} // namespace leapwright
