// The start of assets/tracks/NAME.plan, which tools/store-plan.c writes. The centre line follows,
// and then each edge: an int32_t count and as many vec2_t, little-endian.
#pragma once

#include <stdint.h>

#define STORED_PLAN_MAGIC "PLAN"

enum { STORED_PLAN_VERSION = 1 };

typedef struct {
    char magic[4];
    int32_t version;
    uint64_t pixel_hash; // of the picture, for the track's id
    int32_t picture_width, picture_height;
    float scale, half_width;
    int32_t edge_count, point_count; // the points are those of every loop
} stored_plan_t;
