// Reads a recording, one step at a time; docs/commands.md has the format. It is UTF-8. Any line
// ending and letter case will do, since people write them too. It allocates nothing.
#pragma once

#include "base/fault.h"
#include "base/utf8.h"
#include "engine/recorder.h"

// A day of play in one game.
enum { RECORDING_MAX_BYTES = 64 << 20, RECORDING_MAX_TICKS = 24 * 3600 * GAME_TICKS_PER_SECOND };

typedef struct {
    char source[RECORDING_LONGEST_LINE]; // empty if the recording names none
    uint64_t id;                         // 0 if it gives none
} recording_track_t;

typedef enum {
    RECORDING_GAME,     // a game starts: see the reader's game, options, rules and tracks
    RECORDING_CONTROLS, // once `tick` ticks have run, `seat` changes to `controls`
    RECORDING_CHECK,    // once `tick` ticks have run, the state has `hash`, if `has_hash`
    RECORDING_DONE,
    RECORDING_BAD, // see the fault
} recording_kind_t;

typedef struct {
    recording_kind_t kind;
    int32_t tick;
    int seat;
    controls_t controls;
    uint64_t hash;
    bool has_hash;
} recording_step_t;

typedef struct {
    const game_t *game;
    game_options_t options; // all but the tracks
    int rules;              // as written; options.rules is at least 1
    recording_track_t tracks[GAME_MAX_TRACKS];

    const game_t *const *games;
    const char *name;
    utf8_reader_t text;
    int line_number, track_count;
    int32_t tick;
    bool ended;
} recording_t;

// `games` are those that it may name, ending with NULL. `name` is for faults. The bytes must
// outlive the reader. False if they are no recording, or one from a newer version.
bool recording_open(recording_t *recording, const game_t *const *games, const char *name,
                    const void *bytes, size_t size, fault_t *fault);

recording_step_t recording_next(recording_t *recording, fault_t *fault);
