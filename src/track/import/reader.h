// Reads a picture: finds its page, makes many readings, scores them all by one measure, and turns
// the best into a course's plan.
#pragma once

#include "track/course/course.h"
#include "track/import/shortlist.h"

enum { READER_SCRATCH_BYTES = 68 << 20 }; // for the busiest picture; most touch a fifth of it

typedef struct {
    course_plan_t plan;
    track_look_t look;   // that suits the picture
    bool is_corrected;   // as in track_t
    const sheet_t *page; // if the plan is of a straightened page, and not of the whole picture
    reading_t open; // of a refused picture, the road that does not close, if its score is over 0
} reader_result_t;

// The result lives in `scratch`. The picture may be retouched. False, with the reason, if there is
// no circuit.
bool reader_read(picture_t *picture, const track_overrides_t *overrides, arena_t *scratch,
                 reader_result_t *result, track_report_t *report, fault_t *fault);
