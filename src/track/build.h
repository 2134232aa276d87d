// From a picture to a track. Uses malloc and takes up to a second: not for the frame thread.
#pragma once

#include "base/picture.h"
#include "track/overrides.h"
#include "track/report.h"

// Takes over the picture, whatever the outcome. `overrides` and `report` may be NULL. The fault
// says why there is no circuit, but names no file.
track_t *track_build_picture(picture_t picture, const track_overrides_t *overrides,
                             track_report_t *report, fault_t *fault);

// The same for pixels that came from malloc.
track_t *track_build(image_t image, const track_overrides_t *overrides, track_report_t *report,
                     fault_t *fault);

// A built-in track, from the bytes of its NAME.plan, which are trusted if they are of this
// version. No picture is read.
track_t *track_build_stored(const uint8_t *bytes, const track_overrides_t *overrides,
                            track_report_t *report, fault_t *fault);

// NULL is allowed.
void track_free(track_t *track);
