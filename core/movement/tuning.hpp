#pragma once

#include <cstdint>

namespace leapwright {

enum class Friction : std::uint8_t { Linear, Exponential };
enum class Arc : std::uint8_t { Gravity, Cosine };

/// How the player moves. The defaults are the preset "trail"; tuning_table.cpp says what each value means.
struct Tuning {
    // Basics
    double speed = 180;
    double jump = 450;
    double gravity = 1050;

    // Running
    double acceleration = 0;
    double braking = 0;
    double turning = 0;
    double airAcceleration = 0;
    double airBraking = 0;
    double airTurning = 0;
    double overspeedBraking = 0;
    bool easeIn = false;
    Friction friction = Friction::Linear;
    double drag = 15;
    double walkSpeed = 0;
    double climbSpeed = 110;

    // Jumping
    Arc arc = Arc::Gravity;
    bool fullFirstTick = false;
    double runJumpBonus = 0;
    double runJumpFrom = 100;
    double jumpBoost = 0;
    bool holdToRejump = false;
    bool wholePixels = false;

    // Jump height
    double jumpCut = 1;
    double releaseGravity = 1;
    double sustainTime = 0;
    double floatGravity = 1;
    double apexSpeed = 0;
    double apexGravity = 0.5;
    bool apexNeedsHold = false;

    // Falling
    double fallGravity = 1;
    double maxFall = 0;
    double fastFall = 0;
    double fastFallGravity = 1;

    // Forgiveness
    double jumpBuffer = 0.14;
    double coyoteTime = 0.1;
    double cornerForgiveness = 0;

    // Air jumps
    int airJumps = 0;
    double airJumpPower = 1;
    double airJumpMaxRise = 10000;
    double airJumpMaxFall = 100000;

    // Walls
    double wallSlideSpeed = 0;
    double wallSlideGravity = 1;
    bool wallSlideNeedsPush = true;
    double wallJumpPush = 0;
    double wallJumpPower = 1;
    double wallJumpReach = 0;
    double wallJumpLock = 0;

    // Dash
    double dashSpeed = 0;
    double dashTime = 0.15;
    double dashEndSpeed = 160;
    double dashCooldown = 0.2;
    int dashes = 1;

    // Player
    double playerWidth = 24;
    double playerHeight = 32;
    double coinRadius = 30;
    int tickRate = 60;

    // Camera
    double viewWidth = 640;
    double viewHeight = 360;
    double cameraDeadZone = 24;
    double cameraLookAhead = 48;

    bool operator==(const Tuning&) const = default;
};

} // namespace leapwright
