// Convex outlines, for telling pages and frames by their four straight sides.
#pragma once

#include "track/loop.h"

// The convex hull, clockwise. It has under three points if they lie on a line.
loop_t hull_of(loop_t points, arena_t *scratch);

// Finds four sides that fit closely round a hull, and returns the share of their area that the hull
// fills, or 0 if there are none. The corners go clockwise from the top left.
float hull_fit_corners(loop_t hull, vec2_t corners[4], arena_t *scratch);
