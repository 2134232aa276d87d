#include "track/import/version1/version1.h"

enum { EDGE_SEGMENT = 14 }; // world pixels

// Where the edge lies between a road cell and the one outside it, judged by how covered they are.
static vec2_t edge_point(const survey_t *survey, int inside, int outside) {
    // A mended cell has little of the road's colour, but is all road.
    int inner = survey->cover[inside] < 128 ? 255 : survey->cover[inside];
    float part = (float)(inner + survey->cover[outside]) / 255 - 0.5f;
    return vec2_lerp(grid_position(&survey->grid, inside), grid_position(&survey->grid, outside),
                     float_min(part, 1));
}

// Follows an edge clockwise round the road from the top of cell `start`, marking the tops passed.
static loop_t follow_edge(const survey_t *survey, int start, uint8_t *followed, vec2_t *room) {
    const int steps[4] = {1, survey->grid.width, -1, -survey->grid.width};
    loop_t edge = {room, 0};
    int cell = start, heading = 0;
    do {
        int ahead = steps[heading], left = steps[(heading + 3) % 4];
        followed[cell] |= heading == 0;
        edge.points[edge.count++] = edge_point(survey, cell, cell + left);
        if (!survey->mask[cell + ahead]) {
            heading = (heading + 1) % 4;
        } else if (survey->mask[cell + ahead + left]) {
            cell += ahead + left;
            heading = (heading + 3) % 4;
        } else {
            cell += ahead;
        }
    } while (cell != start || heading != 0);
    return edge;
}

static loop_t smooth_edge(const course_plan_t *plan, const grid_t *grid, loop_t edge) {
    // Enough to hide the pixels' steps, and a kerb's stripes, without rounding off real corners.
    float cell = plan->scale * (float)grid->cell_pixels;
    int radius = float_round(float_clamp(60 / cell, 2, float_max(5, 20 / cell)));
    loop_smooth(edge, radius, grid->scratch);
    float segment = float_max(EDGE_SEGMENT, course_sample_spacing(plan));
    int count = int_clamp(float_round(loop_length(edge) * plan->scale / segment), 6, 1 << 17);
    edge = loop_resample(edge, count, grid->scratch);
    // Rounds the corners between points that were several segments apart.
    loop_smooth(edge, float_floor(cell / segment), grid->scratch);
    for (int i = 0; i < count; i++) {
        edge.points[i] = vec2_scale(edge.points[i], plan->scale);
    }
    return edge;
}

void version1_trace_edges(course_plan_t *plan, const survey_t *survey) {
    const grid_t *grid = &survey->grid;
    int sides = 0;
    for (int i = grid->width; i < grid->count; i++) {
        sides += (survey->mask[i] != survey->mask[i - 1]) +
                 (survey->mask[i] != survey->mask[i - grid->width]);
    }
    uint8_t *followed = ARENA_NEW(grid->scratch, uint8_t, grid->count);
    vec2_t *room = ARENA_NEW(grid->scratch, vec2_t, sides);
    plan->edges = ARENA_NEW(grid->scratch, loop_t, sides / 4);
    for (int i = grid->width; i < grid->count; i++) {
        if (survey->mask[i] && !survey->mask[i - grid->width] && !followed[i]) {
            plan->edges[plan->edge_count++] =
                smooth_edge(plan, grid, follow_edge(survey, i, followed, room));
        }
    }
}
