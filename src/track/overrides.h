// What NAME.ini says about NAME.png. All zero means "guess everything". Places are in the
// picture's own pixels.
#pragma once

#include "track/track.h"

typedef enum {
    TRACK_DIRECTION_GUESS,
    TRACK_DIRECTION_CLOCKWISE,
    TRACK_DIRECTION_ANTICLOCKWISE,
} track_direction_t;

typedef struct {
    char title[64];
    int laps;
    float scale;
    track_direction_t direction;
    bool has_start, has_road_colour, has_grey_tolerance, has_ramps, has_look;
    vec2_t start;
    uint32_t road_colour; // 0xRRGGBB
    int grey_tolerance;   // 0 is the exact rule
    vec2_t ramps[TRACK_MAX_RAMPS];
    int ramp_count;
    track_look_t look;
} track_overrides_t;
