#include "core/formats/formats.hpp"
#include "core/formats/json/json_reader.hpp"
#include "core/formats/json/json_writer.hpp"
#include "core/formats/native/level_keys.hpp"
#include "core/formats/native/tuning_file.hpp"
#include "tests/formats/samples.hpp"
#include "tests/formats/shell.hpp"
#include "tests/support/levels.hpp"

#include <gmock/gmock.h>

namespace leapwright {
namespace {

using testing::Contains;
using testing::HasSubstr;

class Exports : public testing::Test {
protected:
    Record gameJson() {
        losses = exportLevel(level, folder / "a.game.json").value().losses;
        return readJsonFile(folder / "a.game.json").value().record();
    }

    static Record firstOfKind(const Record& game, std::string_view kind) {
        const List& objects = game["objects"].list();
        const auto found = std::ranges::find(
            objects, kind, [](const Value& object) -> std::string_view { return object.record()["kind"].text(); });
        return found == objects.end() ? Record() : found->record();
    }

    test::ScratchFolder folder;
    Level level = test::fullLevel(folder.path());
    std::vector<std::string> losses;
};

TEST_F(Exports, AGameNeedsNoLogicOfItsOwn) {
    const Record game = gameJson();
    EXPECT_EQ(game["name"], test::awkwardText);
    EXPECT_EQ(game["tuning"], valuesOf(level.tuning));
    EXPECT_EQ(game["start"], (Record{{"x", 72}, {"y", 288}}));
    EXPECT_THAT(game["platforms"].list(), Contains(recordOf(Box{-640, 400, 1600, 640}))) << "the tiles, as one box";
    EXPECT_THAT(game["platforms"].list(), Contains(recordOf(Box{100, 50, 64, 8}))) << "the ice";
    EXPECT_EQ(game["platforms"].list().size(), 9U) << "two lie within the polygon";
    EXPECT_TRUE(firstOfKind(game, "platform").empty());
    EXPECT_TRUE(firstOfKind(game, "lift")["speed"].isNumber());
    EXPECT_FALSE(firstOfKind(game, "polygon")["points"].list().empty());
    EXPECT_EQ(firstOfKind(game, "slime")["properties"], (Record{{"mood", "cross"}, {"end", 0.25}, {"health", 3}}));
    EXPECT_THAT(losses, testing::IsSupersetOf({HasSubstr("\"Ground\""), HasSubstr("\"Sky\""), HasSubstr("studio")}));
}

TEST_F(Exports, APlainOrUnfinishedLevelLosesNothing) {
    level = Level();
    test::put(level, "platform", {1, 2, 3, 4}, {{"name", "Ledge"}});
    const Record game = gameJson();
    EXPECT_TRUE(game["start"].isNull());
    EXPECT_EQ(game["platforms"].list().at(0).record()["name"], "Ledge");
    EXPECT_THAT(losses, testing::IsEmpty());
}

TEST_F(Exports, AnUnknownSuffixListsTheKnown) {
    EXPECT_THAT(exportLevel(level, folder / "a.doc").error().cause, HasSubstr(".game.json"));
    EXPECT_FALSE(exportLevel(level, folder / "a.replay.json"));
    gameJson();
    EXPECT_THAT(loadLevel(folder / "a.game.json").error().cause, HasSubstr(".level.json"));
}

TEST_F(Exports, LuaReadsTheTableAsData) {
    std::vector<Object> coins;
    for (int i = 0; i < 5000; ++i) {
        coins.push_back({.id = 100 + i, .kind = "coin", .order = 100.0 + i});
    }
    level.objects.put(std::move(coins));
    ASSERT_TRUE(exportLevel(level, folder / "a.lua"));
    writeFile(folder / "read.lua", R"(
        local level = loadfile("a.lua", "t", {ipairs = ipairs})()
        local first = {}
        for _, object in ipairs(level.objects) do first[object.kind] = first[object.kind] or object end
        assert(first.sign.text == level.name and first.sign[level.name][2] == "two" and first[level.name].x == 5)
        assert(first.slime.properties["end"] == 0.25 and first.lift.path[1][2] == -50.5)
        io.write(level.name, string.format("|%d|%d|%.17g", #level.platforms, #level.objects, level.tuning.jump)))")
        .value();
    const auto lua = test::runShell(folder.path(), "lua5.4 read.lua");
    EXPECT_EQ(lua.out,
              fmt::format("{}|9|{}|{:.17g}", test::awkwardText, gameJson()["objects"].list().size(), level.tuning.jump))
        << lua.err;
}

TEST_F(Exports, ABodyLandsOnTheGodotScene) {
    ASSERT_THAT(exportLevel(level, folder / "a.tscn").value().losses, Contains(HasSubstr("stands still")));
    writeFile(folder / "project.godot", "config_version=4\n").value();
    writeFile(folder / "drop.gd", R"(extends SceneTree
var bodies = []
var frames = 0
var level

func _initialize():
	level = load("res://a.tscn").instance()
	root.add_child(level)
	for place in [Vector2(320, 150), Vector2(40, 60), Vector2(916, 230)]:
		var body = KinematicBody2D.new()
		var box = CollisionShape2D.new()
		box.shape = RectangleShape2D.new()
		box.shape.extents = Vector2(4, 4)
		body.add_child(box)
		body.position = place
		root.add_child(body)
		bodies.append(body)

func _iteration(_delta):
	frames += 1
	var heights = []
	for body in bodies:
		if not body.has_meta("landed") and body.move_and_collide(Vector2(0, 5)):
			body.set_meta("landed", true)
		heights.append(round(body.position.y + 4))
	if frames < 30:
		return false
	var data = level.get_meta("leapwright")
	var out = File.new()
	out.open("res://seen.json", File.WRITE)
	out.store_string(to_json({"feet": heights, "speed": data.tuning.speed, "start": level.get_node("Start").position.x,
		"coins": get_nodes_in_group("coin").size(), "slime": get_nodes_in_group("slime")[0].get_meta("leapwright").properties.health}))
	out.close()
	out.open("res://name.txt", File.WRITE)
	out.store_string(data.name)
	out.close()
	quit()
)")
        .value();
    const auto godot = test::runShell(folder.path(), "timeout 30 godot3-server --fixed-fps 60 -s drop.gd");
    const auto seen = readJsonFile(folder / "seen.json");
    ASSERT_TRUE(seen) << godot.out << godot.err;
    EXPECT_EQ(toJson(seen->record()["feet"]), "[240, 100, 284]\n") << "on a platform, a one-way platform and a slope";
    EXPECT_EQ(seen->record()["speed"], 180);
    EXPECT_EQ(seen->record()["start"], 72);
    EXPECT_EQ(seen->record()["coins"], 5);
    EXPECT_EQ(seen->record()["slime"], 3);
    EXPECT_EQ(readFile(folder / "name.txt").value(), test::awkwardText);
}

} // namespace
} // namespace leapwright
