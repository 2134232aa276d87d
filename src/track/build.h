// From a picture to a track. Uses malloc and takes tens of milliseconds: not for the frame thread.
#pragma once

#include "track/overrides.h"
#include "track/report.h"

// Takes over picture.pixels, which came from malloc, whatever the outcome. `overrides` and `report`
// may be NULL. The fault says why there is no circuit, but names no file.
track_t *track_build(image_t picture, const track_overrides_t *overrides, track_report_t *report,
                     fault_t *fault);

// A built-in track, from the bytes of its NAME.plan, which are trusted. No picture is read.
track_t *track_build_stored(const uint8_t *bytes, const track_overrides_t *overrides,
                            track_report_t *report, fault_t *fault);

// NULL is allowed.
void track_free(track_t *track);
