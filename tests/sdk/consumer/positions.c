/* Prints the player's position after each tick of a replay, with every bit. */
#include <leapwright.h>
#include <stdio.h>

int main(int count, char** words) {
    LwRun* run = count == 3 ? lw_open(words[1]) : NULL;
    LwReplay* replay = run ? lw_replay_open(words[2]) : NULL;
    if (!replay) {
        fprintf(stderr, "%s\n", lw_error());
        return 2;
    }
    for (size_t tick = 0; tick < lw_replay_ticks(replay) && !lw_state(run).finished; ++tick) {
        lw_tick(run, lw_replay_keys(replay, tick));
        printf("%.17g %.17g\n", lw_state(run).x, lw_state(run).y);
    }
    lw_replay_close(replay);
    lw_close(run);
    return 0;
}
