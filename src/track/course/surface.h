// The road's edge as a field of signed distances, sampled every few world pixels. Its size follows
// the world's and is capped, so a picture is never enlarged.
#pragma once

#include "track/import/survey.h"

// Traces the edges of the survey's road, for a track whose scale and size are set. NULL if there is
// no memory; otherwise free() it.
struct track_surface *surface_create(const survey_t *survey, const track_t *track);

// Widens the road wherever it is less than `half_width` either side of `centre`.
void surface_widen(track_t *track, loop_t centre, float half_width);
