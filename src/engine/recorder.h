// Writes games down as text that engine/recording.h reads back; docs/commands.md has the format.
// It allocates nothing, and hands each line to `write`.
#pragma once

#include "engine/game.h"

enum { RECORDING_VERSION = 1, RECORDING_LONGEST_LINE = 4096 };

// Start with only the first two fields set. One recording may hold many games.
typedef struct {
    void (*write)(void *context, const char *bytes, size_t size);
    void *context;
    const game_t *game; // the one being recorded, or the last
    int32_t tick;
    controls_t controls[SEAT_COUNT];
} recorder_t;

// `sources` gives the name or path of each track that the mode uses; NULL if it uses none.
void recorder_begin(recorder_t *recorder, const game_t *game, const game_options_t *options,
                    const char *const sources[GAME_MAX_TRACKS]);

// After each tick, with the controls that it was given.
void recorder_tick(recorder_t *recorder, const controls_t seats[SEAT_COUNT], const void *state);

void recorder_end(recorder_t *recorder, const void *state);
