// The true routes of pictures, and whether a track follows one.
#pragma once

#include "track/track.h"

#include <stdio.h>

enum { TRUE_ROUTE_MAX_POINTS = 1200 };

// In the picture's pixels. With no points, the picture holds no circuit.
typedef struct {
    vec2_t points[TRUE_ROUTE_MAX_POINTS];
    int count;
    float road_width;
} true_route_t;

// Reads a line of tests/data/track-routes.txt: a path, then a road's width and its points, if any.
bool true_route_read(FILE *list, char path[128], true_route_t *route);

// How far apart two buses must get, at the least, if one drives the track's lap and the other the
// true one, either way round (the Frechet distance). Unlike the lap's length, this shows a false
// crossing. It is given as a share of what is allowed: 0.4 of the road's width and 1/150 of the
// lap.
float true_route_error(const true_route_t *route, const track_t *track);
