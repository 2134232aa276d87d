// The picture that `omnibus track --explain` writes.
#pragma once

#include "track/build.h"

enum { TRACK_EXPLAIN_SIDE = 1200 }; // the report's backdrop_side

// Draws over the report's backdrop: the course and a key to it, or if `track` is NULL the gap and
// the words of `refusal`.
bool track_explain(const char *path, const track_t *track, const track_report_t *report,
                   const char *refusal, fault_t *fault);
