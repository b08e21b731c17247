#include "core/movement/tuning_table.hpp"

#include "core/data/spelling.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace leapwright {
namespace {

struct TuningRange {
    double least;
    double sliderMost;
    double most;
};

struct TableWriter {
    std::vector<TuningRow> rows;
    std::string group;

    template <class Number>
    void number(Number Tuning::* member, const char* name, const char* title, const char* unit, TuningRange range,
                const char* help) {
        const auto type = std::is_integral_v<Number> ? PropertyType::Integer : PropertyType::Number;
        rows.push_back(
            {{name, title, type, Tuning{}.*member, unit, range.least, range.most, help},
             group,
             range.sliderMost,
             [member](const Tuning& tuning) { return Value(tuning.*member); },
             [member](Tuning& tuning, const Value& value) { tuning.*member = static_cast<Number>(value.number()); }});
    }

    void flag(bool Tuning::* member, const char* name, const char* title, const char* help) {
        rows.push_back({{name, title, PropertyType::Flag, Tuning{}.*member, "", 0, 0, help},
                        group,
                        0,
                        [member](const Tuning& tuning) { return Value(tuning.*member); },
                        [member](Tuning& tuning, const Value& value) { tuning.*member = value.flag(); }});
    }

    template <class Enum>
    void choice(Enum Tuning::* member, const char* name, const char* title, const std::vector<std::string>& words,
                const char* help) {
        const auto get = [member, words](const Tuning& tuning) {
            return Value(words[static_cast<int>(tuning.*member)]);
        };
        rows.push_back({{name, title, PropertyType::Choice, get(Tuning{}), "", 0, 0, help, words},
                        group,
                        0,
                        get,
                        [member, words](Tuning& tuning, const Value& value) {
                            tuning.*member = static_cast<Enum>(std::ranges::find(words, value.text()) - words.begin());
                        }});
    }
};

std::vector<TuningRow> makeTuningTable() {
    TableWriter table;

    table.group = "Basics";
    table.number(&Tuning::speed, "speed", "Speed", "px/s", {0, 600, 10000}, "The top running speed.");
    table.number(&Tuning::jump, "jump", "Jump", "px/s", {0, 1200, 10000}, "The upward speed at take-off.");
    table.number(&Tuning::gravity, "gravity", "Gravity", "px/s²", {1, 4000, 100000},
                 "The pull while rising. Every other pull is a multiple of it.");

    table.group = "Running";
    table.number(&Tuning::acceleration, "acceleration", "Acceleration", "px/s²", {0, 5000, 1000000},
                 "How fast speed builds on the ground; 0 is at once.");
    table.number(&Tuning::braking, "braking", "Braking", "px/s²", {0, 5000, 1000000},
                 "How fast speed is lost on the ground with no key held, under linear friction; 0 is at once.");
    table.number(&Tuning::turning, "turning", "Turning", "px/s²", {0, 5000, 1000000},
                 "How fast speed is lost on the ground with the opposite key held; 0 is the same as acceleration.");
    table.number(&Tuning::airAcceleration, "air_acceleration", "Air acceleration", "px/s²", {0, 5000, 1000000},
                 "How fast speed builds in the air; 0 is at once.");
    table.number(&Tuning::airBraking, "air_braking", "Air braking", "px/s²", {0, 5000, 1000000},
                 "How fast speed is lost in the air with no key held, under linear friction; 0 is at once.");
    table.number(&Tuning::airTurning, "air_turning", "Air turning", "px/s²", {0, 5000, 1000000},
                 "How fast speed is lost in the air with the opposite key held; 0 is the same as air acceleration.");
    table.number(
        &Tuning::overspeedBraking, "overspeed_braking", "Overspeed braking", "px/s²", {0, 5000, 1000000},
        "How fast speed above the top speed is lost while its direction is held; 0 is the same as acceleration.");
    table.flag(&Tuning::easeIn, "ease_in", "Ease into top speed", "Acceleration fades as the top speed comes near.");
    table.choice(&Tuning::friction, "friction", "Friction", {"linear", "exponential"},
                 "With no key held, linear friction takes a fixed speed each tick and exponential a fixed share.");
    table.number(&Tuning::drag, "drag", "Drag", "1/s", {0.01, 40, 1000},
                 "The strength of exponential friction: each tick divides the speed by 1 + drag ÷ tick rate.");
    table.number(&Tuning::walkSpeed, "walk_speed", "Walking speed", "px/s", {0, 600, 10000},
                 "The top speed without the action key, which then runs instead of dashing; 0 always runs.");
    table.number(&Tuning::climbSpeed, "climb_speed", "Climbing speed", "px/s", {1, 400, 10000},
                 "The speed on a ladder.");

    table.group = "Jumping";
    table.choice(
        &Tuning::arc, "arc", "Arc", {"gravity", "cosine"},
        "Under a cosine arc the vertical speed follows a cosine from the jump speed up to the same speed down.");
    table.flag(&Tuning::fullFirstTick, "full_first_tick", "Full first tick",
               "The take-off tick has no gravity, which adds a little height.");
    table.number(&Tuning::runJumpBonus, "run_jump_bonus", "Running jump bonus", "px/s", {0, 300, 10000},
                 "Added to the jump when taking off from a run.");
    table.number(&Tuning::runJumpFrom, "run_jump_from", "Running jump from", "px/s", {0, 600, 10000},
                 "The sideways speed from which a jump counts as a running one.");
    table.number(&Tuning::jumpBoost, "jump_boost", "Sideways boost", "px/s", {0, 300, 10000},
                 "Added to the sideways speed at take-off, in the held direction.");
    table.flag(&Tuning::holdToRejump, "hold_to_rejump", "Jump again while held", "A held key jumps again on landing.");
    table.flag(&Tuning::wholePixels, "whole_pixels", "Whole pixels",
               "Each tick's distance is rounded away from zero to whole pixels.");

    table.group = "Jump height";
    table.number(&Tuning::jumpCut, "jump_cut", "Speed kept on release", "×", {0, 1, 1},
                 "The share of upward speed that is left when the key is let go; 1 is no cut.");
    table.number(&Tuning::releaseGravity, "release_gravity", "Gravity after release", "×", {0.01, 6, 100},
                 "The pull while rising with the key let go.");
    table.number(&Tuning::sustainTime, "sustain_time", "Sustain", "s", {0, 0.5, 5},
                 "How long a held key keeps the take-off speed up.");
    table.number(&Tuning::floatGravity, "float_gravity", "Gravity while held", "×", {0.01, 1, 1},
                 "The pull while the key is held, rising or falling; below 1 the player floats.");
    table.number(&Tuning::apexSpeed, "apex_speed", "Hang below", "px/s", {0, 200, 10000},
                 "The vertical speed under which the player hangs at the apex; 0 is no hang.");
    table.number(&Tuning::apexGravity, "apex_gravity", "Hang gravity", "×", {0.01, 1, 1}, "The pull while hanging.");
    table.flag(&Tuning::apexNeedsHold, "apex_needs_hold", "Hang only while held", "The hang needs the jump key.");

    table.group = "Falling";
    table.number(&Tuning::fallGravity, "fall_gravity", "Fall gravity", "×", {0.01, 4, 100}, "The pull while falling.");
    table.number(&Tuning::maxFall, "max_fall", "Top fall speed", "px/s", {0, 1500, 100000},
                 "The limit on falling speed; 0 is none.");
    table.number(&Tuning::fastFall, "fast_fall", "Fast fall speed", "px/s", {0, 1500, 100000},
                 "The limit on falling speed with Down held; 0 is the same as the top fall speed.");
    table.number(&Tuning::fastFallGravity, "fast_fall_gravity", "Fast fall gravity", "×", {1, 4, 100},
                 "Multiplies the pull while falling with Down held.");

    table.group = "Forgiveness";
    table.number(&Tuning::jumpBuffer, "jump_buffer", "Jump buffer", "s", {0, 0.4, 2},
                 "How long a press before landing is remembered.");
    table.number(&Tuning::coyoteTime, "coyote_time", "Coyote time", "s", {0, 0.4, 2},
                 "How long after walking off an edge a jump is still allowed.");
    table.number(&Tuning::cornerForgiveness, "corner_forgiveness", "Corner forgiveness", "px", {0, 16, 64},
                 "A head that clips a corner by this much or less slides past it; so do the feet in a dash.");

    table.group = "Air jumps";
    table.number(&Tuning::airJumps, "air_jumps", "Air jumps", "", {0, 3, 9},
                 "How many more jumps are allowed before landing.");
    table.number(&Tuning::airJumpPower, "air_jump_power", "Air jump power", "×", {0.01, 2, 10},
                 "The speed of an air jump, as a multiple of the jump.");
    table.number(&Tuning::airJumpMaxRise, "air_jump_max_rise", "Not while rising over", "px/s", {0, 1200, 10000},
                 "No air jump while rising faster than this.");
    table.number(&Tuning::airJumpMaxFall, "air_jump_max_fall", "Not while falling over", "px/s", {0, 1200, 100000},
                 "No air jump while falling faster than this.");

    table.group = "Walls";
    table.number(&Tuning::wallSlideSpeed, "wall_slide_speed", "Slide speed", "px/s", {0, 400, 10000},
                 "The top speed of a slide down a wall; 0 is no slide.");
    table.number(&Tuning::wallSlideGravity, "wall_slide_gravity", "Slide gravity", "×", {0.001, 1, 10},
                 "The pull while sliding.");
    table.flag(&Tuning::wallSlideNeedsPush, "wall_slide_needs_push", "Slide needs a push",
               "The slide lasts only while the key toward the wall is held.");
    table.number(&Tuning::wallJumpPush, "wall_jump_push", "Wall jump push", "px/s", {0, 1000, 10000},
                 "The speed away from the wall; 0 is no wall jump.");
    table.number(&Tuning::wallJumpPower, "wall_jump_power", "Wall jump power", "×", {0.01, 2, 10},
                 "The upward speed of a wall jump, as a multiple of the jump.");
    table.number(&Tuning::wallJumpReach, "wall_jump_reach", "Wall jump reach", "px", {0, 16, 64},
                 "How far from a wall a wall jump is still allowed.");
    table.number(&Tuning::wallJumpLock, "wall_jump_lock", "Steering lock", "s", {0, 0.4, 2},
                 "How long a wall jump's push cannot be steered against.");

    table.group = "Dash";
    table.number(&Tuning::dashSpeed, "dash_speed", "Dash speed", "px/s", {0, 1000, 10000},
                 "The speed of a dash, which the action key starts and the arrows aim; 0 is no dash.");
    table.number(&Tuning::dashTime, "dash_time", "Dash time", "s", {0.01, 0.5, 2}, "How long a dash lasts.");
    table.number(&Tuning::dashEndSpeed, "dash_end_speed", "Speed after a dash", "px/s", {0, 1000, 10000},
                 "The speed that a level or upward dash leaves.");
    table.number(&Tuning::dashCooldown, "dash_cooldown", "Dash cooldown", "s", {0, 1, 10},
                 "The least time from the start of one dash to the next.");
    table.number(&Tuning::dashes, "dashes", "Dashes", "", {1, 3, 9}, "How many dashes are allowed before landing.");

    table.group = "Player";
    table.number(&Tuning::playerWidth, "player_width", "Width", "px", {1, 128, 2048},
                 "The width of the box that collides; the art may be larger.");
    table.number(&Tuning::playerHeight, "player_height", "Height", "px", {1, 128, 2048},
                 "The height of the box that collides.");
    table.number(&Tuning::coinRadius, "coin_radius", "Coin radius", "px", {0, 100, 2048},
                 "A coin or key is taken when its centre is this near to the player's.");
    table.number(&Tuning::tickRate, "tick_rate", "Tick rate", "Hz", {10, 240, 1000},
                 "How many times a second the rules advance.");

    table.group = "Camera";
    table.number(&Tuning::viewWidth, "view_width", "View width", "px", {64, 1920, 16384},
                 "The width of the part of the level that the game shows.");
    table.number(&Tuning::viewHeight, "view_height", "View height", "px", {64, 1080, 16384},
                 "The height of the part of the level that the game shows.");
    table.number(&Tuning::cameraDeadZone, "camera_dead_zone", "Dead zone", "px", {0, 200, 4096},
                 "How far the player may stray from the middle before the camera follows.");
    table.number(&Tuning::cameraLookAhead, "camera_look_ahead", "Look-ahead", "px", {0, 300, 4096},
                 "How far the camera leads in the direction of running.");

    std::ranges::for_each(table.rows, translate, &TuningRow::property);
    return table.rows;
}

} // namespace

std::span<const TuningRow> tuningTable() {
    static const std::vector<TuningRow> table = makeTuningTable();
    return table;
}

const TuningRow* findTuningRow(std::string_view name) {
    const auto table = tuningTable();
    const auto found = std::ranges::find_if(table, [name](const TuningRow& row) { return row.property.name == name; });
    return found == table.end() ? nullptr : &*found;
}

std::optional<std::string> setTuningValue(Tuning& tuning, std::string_view name, const Value& value) {
    const TuningRow* row = findTuningRow(name);
    if (row == nullptr) {
        std::vector<std::string_view> names;
        for (const TuningRow& known : tuningTable()) {
            names.emplace_back(known.property.name);
        }
        return fmt::format("there is no tuning value \"{:.60}\"; did you mean \"{}\"?", name, nearestWord(name, names));
    }
    auto fault = faultIn(row->property, value);
    if (!fault) {
        row->set(tuning, value);
    }
    return fault;
}

} // namespace leapwright
