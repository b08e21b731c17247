/* Leapwright's rules for a game in any language: open a level, tick it with the keys held, read where things are.
 * Units are pixels and seconds, and y grows downward. A run may be used by one thread at a time. */
#ifndef LEAPWRIGHT_H
#define LEAPWRIGHT_H

#include <stddef.h>
#include <stdint.h>

#if !defined(_WIN32)
#define LW_API __attribute__((visibility("default")))
#elif defined(LW_BUILDING)
#define LW_API __declspec(dllexport)
#else
#define LW_API __declspec(dllimport)
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* One level being played. */
typedef struct LwRun LwRun;
/* The keys of each tick of a recorded run. */
typedef struct LwReplay LwReplay;

/* Keys, to be joined with |. */
enum { LW_LEFT = 1, LW_RIGHT = 2, LW_JUMP = 4, LW_UP = 8, LW_DOWN = 16, LW_ACTION = 32 };

/* What a tick did, joined with |: for sound and effects. */
enum { LW_JUMPED = 1, LW_LANDED = 2, LW_DASHED = 4, LW_USED = 8, LW_DIED = 16, LW_RESPAWNED = 32, LW_FINISHED = 64 };

/* By its top left corner. */
typedef struct LwBox {
    double x, y, width, height;
} LwBox;

typedef struct LwState {
    /* The centre of the player's box, its speed and its size. */
    double x, y, speed_x, speed_y, width, height;
    int64_t ticks;
    int32_t coins, deaths;
    /* -1 for left and 1 for right. */
    int32_t facing;
    /* Each is 0 or 1. */
    int32_t grounded, dead, finished;
} LwState;

typedef struct LwObject {
    int64_t id;
    /* Such as "coin"; it lasts until lw_close. */
    const char* kind;
    /* Where it is now. A point has no size. */
    LwBox box;
    /* 0 for a coin that was taken, an open door or a block that is gone. */
    int32_t present;
} LwObject;

LW_API const char* lw_version(void);
/* Why the last call that failed on this thread did so; it lasts until the next one fails. */
LW_API const char* lw_error(void);

/* Opens a level or a map by its UTF-8 path, with the player at the start. NULL on failure. */
LW_API LwRun* lw_open(const char* path);
/* The same from the text of a level file. `path` says where it would lie, for the files it refers to, or is NULL. */
LW_API LwRun* lw_open_text(const char* text, size_t length, const char* path);
LW_API void lw_close(LwRun* run);

LW_API void lw_restart(LwRun* run);
/* Advances one tick with these keys held, and returns what happened. */
LW_API uint32_t lw_tick(LwRun* run, uint32_t keys);
LW_API LwState lw_state(const LwRun* run);
LW_API LwBox lw_bounds(const LwRun* run);

/* The level's objects in the order of drawing, then the shapes of its tiles. */
LW_API size_t lw_object_count(const LwRun* run);
/* All zeros past the end. */
LW_API LwObject lw_object(const LwRun* run, size_t index);

/* A tuning value, such as "tick_rate". A flag is 0 or 1 and a choice is its index. NaN for an unknown name. */
LW_API double lw_tuning(const LwRun* run, const char* name);
/* Acts from the next tick. Returns 1, or 0 for an unknown name or a value out of range. */
LW_API int lw_set_tuning(LwRun* run, const char* name, double value);

/* NULL on failure. */
LW_API LwReplay* lw_replay_open(const char* path);
LW_API void lw_replay_close(LwReplay* replay);
LW_API size_t lw_replay_ticks(const LwReplay* replay);
/* The keys held after `index` ticks have passed; none past the end. */
LW_API uint32_t lw_replay_keys(const LwReplay* replay, size_t index);

#ifdef __cplusplus
}
#endif

#endif
