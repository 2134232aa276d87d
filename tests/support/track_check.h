// What every track must be like for a race on it to work.
#pragma once

#include "track/track.h"

// The first promise that the track breaks, in words, or NULL.
const char *track_check(const track_t *track);

// Builds generated picture `number`, and fails the running test unless the track keeps every
// promise and its lap is within `tolerance` of the truth. Returns that error, as a fraction.
float track_check_generated(int number, float tolerance);

// The same for each picture in a folder's expected.csv, where an empty lap_px means that it must be
// refused. `folder` ends with a slash. Returns how many there were.
int track_check_folder(const char *folder, float tolerance);

// A hash of everything that a bus can feel.
uint64_t track_check_fingerprint(const track_t *track);
