// What a race may take for granted of any track, however odd its picture. Needs no cmocka.
#pragma once

#include "track/track.h"

// The first bound that the track breaks, in words, or NULL.
const char *track_broken_bound(const track_t *track);
