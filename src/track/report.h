// What else came of building a track.
#pragma once

#include "base/fault.h"
#include "base/image.h"
#include "math/vec2.h"

enum { TRACK_MAX_WARNINGS = 12 };

// Start with it zeroed.
typedef struct {
    // If the caller sets this, it gets and must free two opaque images, of this longer side, even
    // for a refused picture: the picture, and the road as understood over a faded copy.
    int backdrop_side;
    image_t preview, backdrop;
    int width, height; // of the picture
    int reading_count; // different routes, best first, that the `reading` override chooses among
    bool is_doubtful;  // one of the warnings is about the route
    bool has_gap;
    vec2_t gap[2]; // where an open road ends, in the picture's pixels
    fault_t warnings[TRACK_MAX_WARNINGS];
    int warning_count;
} track_report_t;

// Adds a warning, if there is room.
void track_warn(track_report_t *report, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
