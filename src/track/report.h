// What else came of building a track.
#pragma once

#include "base/fault.h"
#include "base/image.h"
#include "math/vec2.h"

enum { TRACK_MAX_WARNINGS = 12 };

// Start with it zeroed.
typedef struct {
    bool wants_backdrop; // set by the caller
    image_t backdrop;    // the road as understood, even of a refused picture; the caller frees it
    int width, height;   // of the picture
    bool has_gap;
    vec2_t gap[2]; // where an open road ends, in the picture's pixels
    fault_t warnings[TRACK_MAX_WARNINGS];
    int warning_count;
} track_report_t;

// Adds a warning, if there is room.
void track_warn(track_report_t *report, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
