#include "core/movement/presets.hpp"

#include "core/data/spelling.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

namespace leapwright {
namespace {

// clang-format off
constexpr std::array builtInPresets{
    Preset{"trail", "Instant control and one forgiving jump", {}},
    Preset{"pixel", "A slow jump in whole pixels", {
        .speed = 120, .jump = 180, .gravity = 360,
        .holdToRejump = true, .wholePixels = true,
        .jumpBuffer = 0, .coyoteTime = 0,
        .playerWidth = 32, .playerHeight = 32}},
    Preset{"cosine", "A cosine arc and a short slide", {
        .speed = 300, .jump = 600, .gravity = 3141.59,
        .acceleration = 3600, .airAcceleration = 3600, .friction = Friction::Exponential, .drag = 15,
        .arc = Arc::Cosine, .holdToRejump = true,
        .jumpBuffer = 0, .coyoteTime = 0, .cornerForgiveness = 3,
        .playerWidth = 32, .playerHeight = 32}},
    Preset{"floaty", "Low gravity; holding jump floats", {
        .speed = 165.66, .jump = 168.6, .gravity = 387.25,
        .acceleration = 1000, .airAcceleration = 1000, .easeIn = true, .friction = Friction::Exponential, .drag = 6.42,
        .climbSpeed = 90, .holdToRejump = true, .floatGravity = 0.4743,
        .jumpBuffer = 0, .coyoteTime = 0,
        .playerWidth = 20, .playerHeight = 20, .coinRadius = 22, .viewWidth = 720, .viewHeight = 480}},
    Preset{"ninja", "Fast and snappy, with wall slides and wall jumps", {
        .speed = 400, .jump = 955, .gravity = 3120,
        .acceleration = 3000, .braking = 3000, .airAcceleration = 3000, .airBraking = 3000, .climbSpeed = 240,
        .jumpCut = 0.61, .fallGravity = 1.282,
        .jumpBuffer = 0.1, .coyoteTime = 0,
        .wallSlideSpeed = 200, .wallSlideGravity = 0.032, .wallSlideNeedsPush = false, .wallJumpPush = 800,
        .playerWidth = 30, .playerHeight = 30, .viewWidth = 1280, .viewHeight = 800,
        .cameraDeadZone = 48, .cameraLookAhead = 96}},
    Preset{"precise", "Tight control with a sustained jump, wall jumps and a dash", {
        .speed = 90, .jump = 105, .gravity = 900,
        .acceleration = 1000, .braking = 1000, .airAcceleration = 650, .airBraking = 650, .overspeedBraking = 400,
        .climbSpeed = 45, .fullFirstTick = true, .jumpBoost = 40,
        .sustainTime = 0.2, .apexSpeed = 40, .apexGravity = 0.5, .apexNeedsHold = true,
        .maxFall = 160, .fastFall = 240,
        .jumpBuffer = 0.08, .coyoteTime = 0.1, .cornerForgiveness = 4,
        .wallSlideSpeed = 40, .wallJumpPush = 130, .wallJumpReach = 3, .wallJumpLock = 0.16,
        .dashSpeed = 240, .dashTime = 0.15, .dashEndSpeed = 160, .dashCooldown = 0.2,
        .playerWidth = 8, .playerHeight = 11, .coinRadius = 12, .viewWidth = 320, .viewHeight = 180,
        .cameraDeadZone = 12, .cameraLookAhead = 24}},
    Preset{"classic", "Momentum, a run key, and a higher jump from a run", {
        .speed = 150, .jump = 240, .gravity = 450,
        .acceleration = 200.4, .braking = 182.8, .turning = 365.6,
        .airAcceleration = 133.6, .airBraking = 1, .airTurning = 267.2, .overspeedBraking = 182.8,
        .walkSpeed = 90, .climbSpeed = 50, .fullFirstTick = true, .runJumpBonus = 29, .runJumpFrom = 93.75,
        .releaseGravity = 3.5, .fallGravity = 3.5, .maxFall = 240,
        .jumpBuffer = 0, .coyoteTime = 0, .cornerForgiveness = 3,
        .playerWidth = 12, .playerHeight = 16, .coinRadius = 14, .viewWidth = 426, .viewHeight = 240,
        .cameraDeadZone = 16, .cameraLookAhead = 32}},
    Preset{"godot", "Godot 4's CharacterBody2D template", {
        .speed = 300, .jump = 400, .gravity = 980,
        .fullFirstTick = true, .jumpBuffer = 0, .coyoteTime = 0,
        .playerWidth = 32, .playerHeight = 32, .viewWidth = 1152, .viewHeight = 648}},
    Preset{"phaser", "Phaser 3's first-game tutorial", {
        .speed = 160, .jump = 330, .gravity = 300,
        .holdToRejump = true, .jumpBuffer = 0, .coyoteTime = 0,
        .playerWidth = 32, .playerHeight = 48, .coinRadius = 34, .viewWidth = 800, .viewHeight = 600}},
};
// clang-format on

} // namespace

std::span<const Preset> presets() {
    return builtInPresets;
}

const Preset* findPreset(std::string_view name) {
    const auto* const found = std::ranges::find(builtInPresets, name, &Preset::name);
    return found == builtInPresets.end() ? nullptr : found;
}

std::string unknownPresetMessage(std::string_view name) {
    std::vector<std::string_view> names;
    for (const Preset& preset : presets()) {
        names.push_back(preset.name);
    }
    return fmt::format("there is no preset \"{:.60}\"; did you mean \"{}\"? The presets are {}", name,
                       nearestWord(name, names), fmt::join(names, ", "));
}

} // namespace leapwright
