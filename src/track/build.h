// From a picture to a track. Uses malloc and takes tens of milliseconds: not for the frame thread.
#pragma once

#include "base/fault.h"
#include "track/overrides.h"

enum { TRACK_MAX_WARNINGS = 12 };

// What else came of a build. Start with it zeroed.
typedef struct {
    bool wants_explanation; // set by the caller
    image_t explanation;    // what was understood, even of a refused picture; the caller frees it
    fault_t warnings[TRACK_MAX_WARNINGS];
    int warning_count;
} track_report_t;

// Takes over picture.pixels, which came from malloc, whatever the outcome. `overrides` and `report`
// may be NULL. The fault says why there is no circuit, but names no file.
track_t *track_build(image_t picture, const track_overrides_t *overrides, track_report_t *report,
                     fault_t *fault);

// NULL is allowed.
void track_free(track_t *track);
