#include "tests/support/random_levels.hpp"

#include "core/elements/kind.hpp"
#include "core/movement/presets.hpp"
#include "core/movement/tuning_table.hpp"
#include "tests/support/levels.hpp"

namespace leapwright::test {
namespace {

constexpr Box randomBounds{0, 0, 640, 480};

Value randomValue(Dice& dice, const Property& property, Range numbers) {
    switch (property.type) {
    case PropertyType::Number:
        return dice.in(numbers);
    case PropertyType::Integer:
        return std::round(dice.in(numbers));
    case PropertyType::Flag:
        return dice.chance(0.5);
    case PropertyType::Choice:
        return dice.among(property.choices);
    case PropertyType::Path: {
        std::vector<Vec2> points(1 + dice.upTo(2));
        for (Vec2& point : points) {
            point = {dice.chance(0.3) ? 0 : dice.in({-150, 150}), dice.chance(0.3) ? 0 : dice.in({-150, 150})};
        }
        return pathOf(points);
    }
    default:
        return property.initial;
    }
}

Box randomBox(Dice& dice, bool isPoint) {
    // On a grid, boxes share edges and leave gaps of just the player's size.
    const double grain = dice.chance(0.7) ? 16 : 0.01;
    const auto within = [&](double least, double most) { return std::round(dice.in({least, most}) / grain) * grain; };
    const Vec2 corner{within(0, randomBounds.width - 16), within(32, randomBounds.height - 32)};
    return isPoint ? Box{corner.x, corner.y}
                   : Box{corner.x, corner.y, within(16, 128), within(16, dice.chance(0.2) ? 192 : 48)};
}

Record randomFields(Dice& dice, const Kind& kind) {
    Record fields;
    for (const Property& property : kind.properties) {
        if (property.type != PropertyType::Link && kind.name != "polygon" && dice.chance(0.5)) {
            const double scale = 2 * std::max(std::abs(property.initial.number()), 1.0);
            const Range numbers{std::max(property.least, property.least < 0 ? -scale : scale / 8),
                                std::min(property.most, scale)};
            fields.set(property.name, randomValue(dice, property, numbers));
        }
    }
    return fields;
}

void putRandomElement(Dice& dice, Level& level) {
    const std::span all = kinds();
    const Kind& kind = dice.among(all);
    Record fields = randomFields(dice, kind);
    if (kind.findProperty("key") != nullptr && dice.chance(0.7)) {
        fields.set("key", put(level, "key", randomBox(dice, true)));
    }
    if (!kind.pairedBy.empty()) {
        const ObjectId partner = put(level, kind.name, randomBox(dice, false), {{kind.pairedBy, level.nextId + 1}});
        fields.set(kind.pairedBy, partner);
    }
    if (!kind.single) {
        put(level, kind.name, randomBox(dice, kind.isPoint), std::move(fields));
    }
}

} // namespace

Tuning randomTuning(Dice& dice) {
    const std::span all = presets();
    Tuning tuning = dice.among(all).tuning;
    const double odds = dice.chance(0.3) ? 0 : dice.in({0.02, 0.3});
    for (const TuningRow& row : tuningTable()) {
        const Range numbers{std::max(row.property.least, row.sliderMost / 10),
                            row.sliderMost * (row.group == "Player" ? 0.4 : 0.7)};
        if (dice.chance(odds)) {
            row.set(tuning, randomValue(dice, row.property, numbers));
        }
    }
    return tuning;
}

Level randomLevel(Dice& dice, int elements) {
    Level level;
    level.bounds = randomBounds;
    level.tuning = randomTuning(dice);
    constexpr std::array edges{Edge::Wall, Edge::Wall, Edge::Open, Edge::Open, Edge::Wrap};
    level.edges.sides = dice.among(edges);
    level.edges.bottom = dice.among(edges);
    level.edges.top = level.edges.bottom == Edge::Wrap ? Edge::Wrap : edges[dice.upTo(3)];

    put(level, "start", {80, 400});
    put(level, "platform", {0, 448, 160.0 + 16 * dice.upTo(30), 32});
    for (int count = 4 + dice.upTo(8); count > 0; --count) {
        put(level, "platform", randomBox(dice, false));
    }
    for (int count = 0; count < 8; ++count) {
        put(level, "coin", randomBox(dice, true));
    }
    const Box goal{dice.in({320, 600}), dice.in({32, 400}), 32, 48};
    put(level, "goal", goal, {{"needs_all_coins", dice.chance(0.2)}});
    for (int count = 0; count < elements; ++count) {
        putRandomElement(dice, level);
    }
    return level;
}

Level scatteredLevel(Dice& dice, int screens) {
    Level level;
    level.bounds = {0, 0, 1280.0 * screens, 640};
    const auto cells = [&](int least, int most) { return 16.0 * (least + dice.upTo(most - least)); };
    std::vector<Object> objects;
    const auto add = [&](const char* kind, const Box& box) {
        objects.push_back({.id = level.nextId++, .kind = kind, .box = box});
    };
    add("start", {72, 520});
    for (double x = 0; x < level.bounds.width; x += objects.back().box.width + cells(0, 4)) {
        const double top = cells(35, 37);
        add("platform", {x, top, cells(12, 26), 640 - top});
    }
    add("goal", {level.bounds.width - 160, 480, 160, 80});
    for (int index = 0; index < 12 * screens; ++index) {
        const int screen = index / 12;
        const Box box{1280.0 * screen + cells(8, 70), cells(14, 29), cells(1, 10), cells(1, 2)};
        add("platform", box);
        add("coin", {box.centre().x, box.top() - (dice.chance(0.7) ? 28 : dice.in({28, 160}))});
    }
    level.objects.put(std::move(objects));
    return level;
}

Replay randomKeys(Dice& dice, std::int64_t ticks) {
    Replay keys;
    Keys heading;
    for (std::int64_t sofar = 0; sofar < ticks;) {
        if (dice.chance(0.35)) {
            heading = dice.chance(0.1) ? Keys{} : Keys(dice.chance(0.55) ? Key::Right : Key::Left);
        }
        Keys held = heading;
        for (const auto& [key, odds] :
             {std::pair(Key::Jump, 0.5), {Key::Up, 0.2}, {Key::Down, 0.1}, {Key::Action, 0.3}}) {
            held = dice.chance(odds) ? held | key : held;
        }
        const std::int64_t hold = std::min<std::int64_t>(1 + dice.few(40), ticks - sofar);
        keys.add(held, hold);
        sofar += hold;
    }
    return keys;
}

} // namespace leapwright::test
