// What a tick wants heard. Games and menus fill one in afresh each tick; the mixer plays it.
#pragma once

#include <stdint.h>

typedef enum {
    CUE_MOVE, // a menu's cursor
    CUE_CHOOSE,
    CUE_BACK,
    CUE_REFUSE,
    CUE_COIN,
    CUE_JOIN,
    CUE_COUNT_DOWN,
    CUE_GO,
    CUE_LAP,
    CUE_FANFARE, // a win, a cleared stage, a record
    CUE_GAME_OVER,
    CUE_WARNING,
    CUE_HORN,
    CUE_FLUTTER,
    CUE_BUMP,
    CUE_EXPLOSION,
    CUE_BOMB,
    CUE_SHOT,
    CUE_MISSILE,
    CUE_BOOST,
    CUE_PICK_UP,
    CUE_POWER_UP,
    CUE_HURT,
    CUE_LIFE_LOST,
    CUE_JUMP,
    CUE_LAND,
    CUE_BOUNCE,
    CUE_POP,
    CUE_SPLASH,
    CUE_SWALLOW,   // a black hole feeds
    CUE_TEST_TONE, // 440 Hz for a second, for the sound test
    CUE_KINDS
} cue_kind_t;

// Sounds that last for as long as each tick asks for them.
typedef enum {
    DRONE_ENGINE, // one for each seat: DRONE_ENGINE + seat
    DRONE_SKID = DRONE_ENGINE + 4,
    DRONE_THRUST,
    DRONE_FLOCK,
    DRONE_KINDS
} drone_kind_t;

typedef struct {
    cue_kind_t kind;
    float level; // 0 to 1
    float pan;   // -1 left to 1 right
    float pitch; // times the cue's own
} cue_t;

typedef struct {
    float level; // 0 (silent) to 1
    float rate;  // 0 to 1: an engine's speed, a flock's nearness
} drone_t;

enum { CUES_PER_TICK = 16 };

typedef struct {
    cue_t cues[CUES_PER_TICK];
    int cue_count;
    drone_t drones[DRONE_KINDS];
    const char *tune; // a string constant naming assets/tunes/NAME.tune, or NULL for no music
    float lift;       // 0 to 1: the music rises, for a last lap or a boss
} cues_t;

// Cues beyond CUES_PER_TICK are dropped: nobody could tell them apart.
static inline void cues_add(cues_t *cues, cue_t cue) {
    if (cues->cue_count < CUES_PER_TICK) {
        cues->cues[cues->cue_count++] = cue;
    }
}

static inline void cues_play(cues_t *cues, cue_kind_t kind) {
    cues_add(cues, (cue_t){.kind = kind, .level = 1, .pitch = 1});
}
