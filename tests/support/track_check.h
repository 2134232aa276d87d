// What every track must be like for a race on it to work.
#pragma once

#include "track/track.h"

// The first promise that the track breaks, in words, or NULL.
const char *track_check(const track_t *track);

// Builds generated picture `number`, and fails the running test unless the track keeps every
// promise and its lap is within `tolerance` of the truth. Returns that error, as a fraction.
float track_check_generated(int number, float tolerance);
