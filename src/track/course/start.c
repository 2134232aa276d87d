#include "track/course/steps.h"

enum {
    GRID_NODES = 16,   // behind the line
    LAUNCH_NODES = 18, // after it
    LOOKS_PER_NODE = 12,
    LOOKS_ACROSS = 18,
};

float course_bending(loop_t centre, int from, int to) {
    float total = 0;
    for (int i = from; i < to; i++) {
        total += vec2_distance(loop_along(centre, i), loop_along(centre, i + 1));
    }
    return total;
}

bool course_is_crossed(loop_t centre, int index) {
    enum { OWN_STRETCH = 14 };
    for (int apart = OWN_STRETCH; apart <= centre.count - OWN_STRETCH; apart += 2) {
        if (vec2_distance(loop_at(centre, index), loop_at(centre, index + apart)) <
            0.8f * TRACK_ROAD_WIDTH) {
            return true;
        }
    }
    return false;
}

int course_locate(const course_t *course, vec2_t place, const char *key) {
    projection_t to_plan = projection_invert(course->plan->to_picture);
    vec2_t point = vec2_scale(projection_apply(&to_plan, place), course->track->scale);
    int index = loop_nearest(course->centre, point);
    if (vec2_distance(course->centre.points[index], point) > 2 * TRACK_ROAD_WIDTH) {
        vec2_t used = track_to_picture(course->track, course->centre.points[index]);
        track_warn(course->report,
                   "%s at (%d, %d) is not on the circuit; using the nearest place, (%d, %d).", key,
                   float_round(place.x), float_round(place.y), float_round(used.x),
                   float_round(used.y));
    }
    return index;
}

// How well a line across the road here stands out from the road before and after it: the count of
// marked places in its least marked third. Lane lines and arrows score nothing.
static int marking_at(const course_t *course, vec2_t middle, vec2_t along) {
    float half = -track_edge_distance(course->track, middle);
    int thirds[3] = {0};
    for (int i = 0; i < LOOKS_ACROSS; i++) {
        float aside = 0.8f * half * ((float)(2 * i + 1) / LOOKS_ACROSS - 1);
        vec2_t point = vec2_step(middle, vec2_right(along), aside);
        thirds[3 * i / LOOKS_ACROSS] += course->plan->is_marked(course->plan, point);
    }
    return int_min(thirds[0], int_min(thirds[1], thirds[2]));
}

// The point nearest to a painted start line, or -1. Several candidates mean a pattern, not a line.
static int find_start_line(const course_t *course) {
    enum { LEAST_MARKS = 2, LONGEST_LINE = 6, MOST_LINES = 3 };
    loop_t centre = course->centre;
    int best = -1, best_total = 0, lines = 0, run = 0, total = 0;
    for (int i = 0; i <= centre.count; i++) {
        int marks = 0;
        for (int look = 0; look < LOOKS_PER_NODE && i < centre.count; look++) {
            float part = (float)look / LOOKS_PER_NODE - 0.5f;
            vec2_t along = loop_along(centre, i);
            vec2_t middle = vec2_step(centre.points[i], along, part * TRACK_NODE_SPACING);
            int found = marking_at(course, middle, along);
            marks += found >= LEAST_MARKS ? found : 0;
        }
        if (marks) {
            run++;
            total += marks;
        } else if (run) {
            lines++;
            if (run <= LONGEST_LINE && total > best_total) {
                best = i - (run + 1) / 2;
                best_total = total;
            }
            run = total = 0;
        }
    }
    return lines <= MOST_LINES ? best : -1;
}

// Where the grid and the run from it are straightest and wide enough, clear of any crossing.
static int find_straight(const course_t *course) {
    loop_t centre = course->centre;
    int best = 0;
    float least = 1e9f;
    for (int i = 0; i < centre.count; i += 2) {
        float cost = course_bending(centre, i - GRID_NODES, i + LAUNCH_NODES);
        for (int at = i - GRID_NODES; at <= i + 4 && cost < least; at += 4) {
            float half = -track_edge_distance(course->track, loop_at(centre, at));
            cost += float_max(0, 1 - half / (0.45f * TRACK_ROAD_WIDTH));
            cost += course_is_crossed(centre, at) ? 1.0f : 0.0f;
        }
        if (cost < least) {
            least = cost;
            best = i;
        }
    }
    return best;
}

void course_choose_start(course_t *course) {
    const track_overrides_t *overrides = course->overrides;
    bool clockwise = overrides->direction != TRACK_DIRECTION_ANTICLOCKWISE;
    bool reverse = (loop_area(course->centre) > 0) != clockwise;
    course->centre = loop_restart(course->centre, 0, reverse, course->scratch);
    int start = -1;
    if (overrides->has_start) {
        start = course_locate(course, overrides->start, "start");
    } else if (course->plan->is_marked) {
        start = find_start_line(course);
    }
    start = start < 0 ? find_straight(course) : start;
    course->centre = loop_restart(course->centre, start, false, course->scratch);
}
