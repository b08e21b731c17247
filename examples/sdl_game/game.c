/* A whole game on Leapwright's C API, drawn as coloured boxes with SDL2.
 * Usage: sdl-game LEVEL [REPLAY]. Arrows run, Space jumps and X dashes; a replay plays itself as fast as it can. */
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <leapwright.h>
#include <stdio.h>
#include <string.h>

static uint32_t held_keys(void) {
    const Uint8* down = SDL_GetKeyboardState(NULL);
    return down[SDL_SCANCODE_LEFT] * LW_LEFT | down[SDL_SCANCODE_RIGHT] * LW_RIGHT | down[SDL_SCANCODE_UP] * LW_UP |
           down[SDL_SCANCODE_DOWN] * LW_DOWN | down[SDL_SCANCODE_SPACE] * LW_JUMP | down[SDL_SCANCODE_X] * LW_ACTION;
}

static uint32_t colour_of(const char* kind) {
    if (!strcmp(kind, "coin") || !strcmp(kind, "key") || !strcmp(kind, "goal")) {
        return 0xffd23f;
    }
    return !strcmp(kind, "spikes") || !strcmp(kind, "lava") || !strcmp(kind, "saw") ? 0xe5484d : 0x4c9a52;
}

static void fill(SDL_Renderer* screen, LwBox box, LwBox view, uint32_t colour) {
    const SDL_FRect shown = {box.x - view.x, box.y - view.y, box.width, box.height};
    SDL_SetRenderDrawColor(screen, colour >> 16, colour >> 8 & 255, colour & 255, 255);
    SDL_RenderFillRectF(screen, &shown);
}

static void draw(SDL_Renderer* screen, const LwRun* run) {
    const LwState player = lw_state(run);
    const double width = lw_tuning(run, "view_width");
    const double height = lw_tuning(run, "view_height");
    const LwBox view = {player.x - width / 2, player.y - height / 2, width, height};
    SDL_RenderSetLogicalSize(screen, width, height);
    fill(screen, view, view, 0x8ecae6);
    for (size_t i = 0; i < lw_object_count(run); ++i) {
        const LwObject object = lw_object(run, i);
        const LwBox dot = {object.box.x - 6, object.box.y - 6, 12, 12};
        if (object.present && strcmp(object.kind, "start")) {
            fill(screen, object.box.width > 0 ? object.box : dot, view, colour_of(object.kind));
        }
    }
    const LwBox hero = {player.x - player.width / 2, player.y - player.height / 2, player.width, player.height};
    fill(screen, hero, view, 0x23395b);
    SDL_RenderPresent(screen);
}

int main(int count, char** words) {
    LwRun* run = count > 1 ? lw_open(words[1]) : NULL;
    LwReplay* replay = run && count > 2 ? lw_replay_open(words[2]) : NULL;
    if (!run || (count > 2 && !replay)) {
        fprintf(stderr, "%s\n", count > 1 ? lw_error() : "Usage: sdl-game LEVEL [REPLAY]");
        return 2;
    }
    SDL_Window* window = NULL;
    SDL_Renderer* screen = NULL;
    if (SDL_Init(SDL_INIT_VIDEO) || SDL_CreateWindowAndRenderer(960, 540, 0, &window, &screen)) {
        fprintf(stderr, "%s\n", SDL_GetError());
        return 2;
    }

    /* The rules advance in whole ticks, however long a frame takes; a long stall drops time. */
    const double tick = 1000 / lw_tuning(run, "tick_rate");
    double due = SDL_GetTicks();
    size_t played = 0;
    while (!SDL_QuitRequested() && !lw_state(run).finished && !(replay && played == lw_replay_ticks(replay))) {
        SDL_FlushEvents(SDL_KEYDOWN, SDL_LASTEVENT);
        if (replay) {
            lw_tick(run, lw_replay_keys(replay, played++));
        } else {
            SDL_Delay(1);
            for (due = SDL_max(due, SDL_GetTicks() - 250.0); due <= SDL_GetTicks(); due += tick) {
                lw_tick(run, held_keys());
            }
        }
        draw(screen, run);
    }

    const LwState end = lw_state(run);
    printf("%s after %ld ticks with %d coins\n", end.finished ? "Finished" : "Stopped", (long)end.ticks, end.coins);
    SDL_Quit();
    lw_replay_close(replay);
    lw_close(run);
    return 0;
}
