// A loop drawn as dashes or dots.
#pragma once

#include "track/import/road.h"

// If the road is many small pieces that lie along a loop, it becomes an unbroken road along that
// loop, as wide as they are. Otherwise it is left alone, and the result is false.
bool dashes_join(const grid_t *grid, road_t *road);
