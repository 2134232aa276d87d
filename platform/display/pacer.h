// When to make each frame and how many ticks go into it, so that the game runs at 60 ticks a second
// on any screen. Pure: every time is handed in, in nanoseconds.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// A longer gap is a stall, and the game does not race to make it up.
enum { PACER_MAX_TICKS = 15 };

typedef struct {
    int ticks;    // to run before drawing; sometimes 0 on a screen faster than 60 Hz
    float rewind; // for game_frame_t
} pacer_frame_t;

typedef struct {
    int64_t period;   // from one frame to the next
    int64_t refresh;  // a moment at which the screen refreshed
    int64_t deadline; // the refresh that the last frame was meant for
    int64_t owed;     // time that has passed but has not been played
    int64_t began;    // when the last frame was due to start
    int64_t cost;     // of the slowest recent frame
    int64_t caution;  // extra lead, learnt from refreshes that were missed
    bool in_time;     // the last frame was handed over before its deadline
} pacer_t;

void pacer_start(pacer_t *pacer, int64_t now);

// A frame reached the screen at the refresh at `time`. Where flips are not paced by refreshes, or
// there is no screen, call pacer_run_free instead, and the pacer keeps its own 60 Hz.
void pacer_shown(pacer_t *pacer, int64_t time, int64_t period);
void pacer_run_free(pacer_t *pacer);

// When to start the next frame: as late as recent frames allow, and never before `now`.
int64_t pacer_plan(pacer_t *pacer, int64_t now);

// Call on waking, and when the frame has been handed to the screen.
pacer_frame_t pacer_begin(pacer_t *pacer, int64_t now);
void pacer_end(pacer_t *pacer, int64_t now);
