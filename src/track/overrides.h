// What NAME.ini says about NAME.png. All zero means "guess everything". Places are in the
// picture's own pixels.
#pragma once

#include "track/report.h"
#include "track/track.h"

#include <stddef.h>

typedef enum {
    TRACK_DIRECTION_GUESS,
    TRACK_DIRECTION_CLOCKWISE,
    TRACK_DIRECTION_ANTICLOCKWISE,
} track_direction_t;

typedef struct {
    char title[64];
    int laps;
    int reading; // which of the routes that were found, from 1; 0 is the first too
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

// Reads the text of a NAME.ini. A bad line becomes a warning that names `file`; the rest applies.
track_overrides_t track_overrides_read(const void *bytes, size_t size, const char *file,
                                       track_report_t *report);
