// The road's edge as a field of signed distances, sampled every few world pixels. The number of
// samples is capped, so a larger world is sampled more coarsely.
#pragma once

#include "track/course/course.h"

// Sets track->surface, given the track's size. False if there is no memory.
bool surface_create(track_t *track, const course_plan_t *plan, arena_t *scratch);
