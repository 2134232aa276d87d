// The middle of a mask swerves wherever something sticks to one edge of the road or bites into it:
// a tree, a badge, a parked car, the mouth of a pit lane.
#pragma once

#include "track/import/reading.h"

// Eases a closed line through such places, by no more than the width there is out. The reading
// needs its length and width, and its widths as they were found.
void swerves_ease(reading_t *reading);
