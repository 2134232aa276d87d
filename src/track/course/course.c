#include "track/course/steps.h"
#include "track/course/surface.h"

#include <stdlib.h>

enum { SCRATCH_BYTES = 10 << 20 }; // the largest surface's distances, and copies of the longest lap

static void fill_nodes(const course_t *course) {
    track_t *track = course->track;
    track->node_count = course->centre.count;
    track->length = loop_length(course->centre);
    for (int i = 0; i < track->node_count; i++) {
        vec2_t centre = course->centre.points[i];
        track->nodes[i] = (track_node_t){centre, loop_along(course->centre, i), centre,
                                         float_max(-track_edge_distance(track, centre), 1)};
    }
}

bool course_build(track_t *track, const course_plan_t *plan, const track_overrides_t *overrides,
                  track_report_t *report) {
    arena_t scratch;
    if (!arena_create(&scratch, SCRATCH_BYTES)) {
        return false;
    }
    course_t course = {plan, overrides, report, track, &scratch, plan->centre};
    track->scale = plan->scale;
    track->to_picture = projection_chain(projection_of_scale(1 / plan->scale), plan->to_picture);
    track->size = course_world_size(plan);
    track->nodes = calloc((size_t)plan->centre.count, sizeof *track->nodes);
    bool built = track->nodes && surface_create(track, plan, &scratch);
    if (built) {
        course_choose_start(&course);
        fill_nodes(&course);
        course_plan_line(&course);
        course_place_features(&course);
    }
    arena_destroy(&scratch);
    return built;
}
