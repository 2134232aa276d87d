// The stages. Each brings one new thing.
#pragma once

#include <stdint.h>

enum {
    HOP_STAGES = 14,
    HOP_OPENING_STAGES = 3,
    HOP_ARENAS = 5,
    HOP_STAGE_LOGS = 5,
    HOP_STAGE_BALLS = 4
};

enum {
    HOP_RED_APPLES = 1 << 0,
    HOP_GREEN_APPLES = 1 << 1,
    HOP_SPRINGS = 1 << 2,
    HOP_MUD = 1 << 3,
    HOP_WIND = 1 << 4,
    HOP_ICE = 1 << 5,
    HOP_CONKERS = 1 << 6,
    HOP_MOON = 1 << 7,
    HOP_KING = 1 << 8,
};

typedef enum { HOP_SMALL, HOP_MEDIUM, HOP_LARGE, HOP_GIANT, HOP_SIZES } hop_size_t;
typedef enum { HOP_PLAIN, HOP_HELMET, HOP_PRICKLY, HOP_SOFT } hop_coat_t;
typedef enum { HOP_FIRM, HOP_DRIFTING, HOP_ROTTEN } hop_wood_t;
typedef enum {
    HOP_MORNING,
    HOP_AUTUMN,
    HOP_SUNSET,
    HOP_WINTER,
    HOP_NIGHT,
    HOP_STORM,
    HOP_LOOKS
} hop_look_t;

// Places across the field are in hundredths of its width. A list ends at a place of 0.
typedef struct {
    const char *title, *tip;
    hop_look_t look;
    int features;
    struct {
        int place;
        hop_size_t size;
        hop_coat_t coat;
    } balls[HOP_STAGE_BALLS];
    struct {
        int place, tier, length;
        hop_wood_t wood;
    } logs[HOP_STAGE_LOGS];
} hop_stage_t;

extern const hop_stage_t hop_stages[HOP_STAGES];
extern const hop_stage_t hop_kind_opening[HOP_OPENING_STAGES], hop_finale;
extern const hop_stage_t hop_arenas[HOP_ARENAS]; // for Versus: the same from left and right
