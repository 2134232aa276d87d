// From a centre line and a road to a track. Nothing here looks at a picture, so a stored plan gives
// the same course however pictures come to be read.
#pragma once

#include "track/loop.h"
#include "track/overrides.h"

enum {
    COURSE_LEAST_HALF_WIDTH = 46, // two buses must pass
    COURSE_SHORTEST_LAP = 1200,
    COURSE_LONGEST_LAP = 500000,
};

// Lengths and places are world pixels.
typedef struct course_plan {
    int picture_width, picture_height; // or those of the straightened page
    float scale;                       // world pixels to one of the picture's
    float half_width;                  // the road is widened to this where it is narrower
    loop_t centre; // a point for each node, TRACK_NODE_SPACING apart, starting anywhere
    loop_t *edges; // each runs clockwise round the road that it bounds
    int edge_count;
    float *half_widths;      // if not NULL, the road at each node, in place of `edges`
    projection_t to_picture; // from world pixels over `scale` to the pixels that a viewer shows
    // Whether the road is painted at a place. With none, or no line across, the start is chosen.
    bool (*is_marked)(const struct course_plan *plan, vec2_t place);
    const void *context;
} course_plan_t;

static inline vec2_t course_world_size(const course_plan_t *plan) {
    return vec2_scale(vec2((float)plan->picture_width, (float)plan->picture_height), plan->scale);
}

// How far apart the road's edge is sampled; finer detail in `edges` is lost.
float course_sample_spacing(const course_plan_t *plan);

// Fills in the track's geometry. False if there is no memory; track_free then frees what was made.
bool course_build(track_t *track, const course_plan_t *plan, const track_overrides_t *overrides,
                  track_report_t *report);
