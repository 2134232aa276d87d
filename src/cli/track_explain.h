// The picture that `omnibus track --explain` writes.
#pragma once

#include "track/build.h"

// Draws over the report's backdrop: the course and a key to it, or if `track` is NULL the gap and
// the words of `refusal`.
bool track_explain(const char *path, const track_t *track, const track_report_t *report,
                   const char *refusal, fault_t *fault);
