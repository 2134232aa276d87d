#include "track/course/steps.h"

#include <stdlib.h>

// Counts are in nodes.
enum {
    GRID_PITCH = 2, // between one place and the next, which is on the other side
    GRID_OFFSET = 36,
    CHECKPOINT_PITCH = 10,
    RUN_UP = 8,
    FLIGHT = 24,
    CLEAR_OF_START = 18,
    GUESSED_RAMPS = 2,
    STOP_INSET = 30, // from the edge, in world pixels
    FOUR_STOP_LAP = 8000,
};

static track_place_t place_at(const track_t *track, int index, float to_the_right) {
    index = int_wrap(index, track->node_count);
    const track_node_t *node = &track->nodes[index];
    return (track_place_t){vec2_step(node->centre, vec2_right(node->along), to_the_right),
                           node->along, index};
}

static void place_grid(track_t *track) {
    for (int i = 0; i < TRACK_GRID_PLACES; i++) {
        int index = int_wrap(-(i + 1) * GRID_PITCH, track->node_count);
        float offset = float_clamp(0.45f * track->nodes[index].half_width, 0, GRID_OFFSET);
        track->grid[i] = place_at(track, index, i % 2 ? -offset : offset);
    }
}

static void place_checkpoints(track_t *track) {
    int count = int_clamp(track->node_count / CHECKPOINT_PITCH, 4, TRACK_MAX_CHECKPOINTS);
    for (int i = 0; i < count; i++) {
        track->checkpoints[i] = i * track->node_count / count;
    }
    track->checkpoint_count = count;
}

// Whether any ramp lies from `before` nodes behind `index` to `after` nodes ahead of it.
static bool has_ramp_near(const track_t *track, int index, int before, int after) {
    for (int i = 0; i < track->ramp_count; i++) {
        if (int_wrap(track->ramps[i].node - index + before, track->node_count) <= before + after) {
            return true;
        }
    }
    return false;
}

// How far the road strays from a straight jump made here, in half widths.
static float straying(const track_t *track, int index) {
    const track_node_t *ramp = &track->nodes[index];
    float most = 0;
    for (int i = index - RUN_UP; i <= index + FLIGHT; i++) {
        const track_node_t *node = &track->nodes[int_wrap(i, track->node_count)];
        float aside = vec2_cross(ramp->along, vec2_sub(node->centre, ramp->centre));
        most = float_max(most, float_abs(aside) / float_max(node->half_width, 1));
    }
    return most;
}

static int straightest_jump(const course_t *course) {
    const track_t *track = course->track;
    int best = -1, apart = int_max(track->node_count / 5, 2 * FLIGHT);
    float least = 0.4f;
    for (int i = CLEAR_OF_START; i < track->node_count - CLEAR_OF_START - FLIGHT; i++) {
        float strays = straying(track, i);
        if (strays < least && !has_ramp_near(track, i, apart, apart) &&
            !course_is_crossed(course->centre, i)) {
            least = strays;
            best = i;
        }
    }
    return best;
}

static void add_ramp(track_t *track, int index) {
    int at = track->ramp_count++;
    for (; at > 0 && track->ramps[at - 1].node > index; at--) {
        track->ramps[at] = track->ramps[at - 1];
    }
    track->ramps[at] = place_at(track, index, 0);
}

static void place_ramps(const course_t *course) {
    const track_overrides_t *overrides = course->overrides;
    for (int i = 0; i < overrides->ramp_count; i++) {
        add_ramp(course->track, course_locate(course, overrides->ramps[i], "the ramp"));
    }
    for (int i = 0; i < GUESSED_RAMPS && !overrides->has_ramps; i++) {
        int index = straightest_jump(course);
        if (index >= 0) {
            add_ramp(course->track, index);
        }
    }
}

// The best node for a stop within `reach` of `ideal`: straight, and clear of jumps and crossings.
static int quietest_node(const course_t *course, int ideal, int reach) {
    int best = ideal;
    float least = 1e9f;
    for (int i = ideal - reach; i <= ideal + reach; i++) {
        float cost = course_bending(course->centre, i - 5, i + 5) +
                     0.1f * (float)abs(i - ideal) / (float)(reach + 1) +
                     (has_ramp_near(course->track, i, FLIGHT, RUN_UP) ? 4.0f : 0.0f);
        cost += i > course->centre.count - CLEAR_OF_START ? 4.0f : 0.0f;
        if (cost < least && !course_is_crossed(course->centre, i)) {
            least = cost;
            best = i;
        }
    }
    return best;
}

static void place_stops(const course_t *course) {
    track_t *track = course->track;
    int count = track->length < FOUR_STOP_LAP ? 3 : 4, share = track->node_count / count;
    for (int i = 0; i < count; i++) {
        int index = quietest_node(course, i * share + share / 2, share * 3 / 10);
        const track_node_t *node = &track->nodes[index];
        // On the side away from the racing line, so that a pick-up costs a small detour.
        bool line_is_right = vec2_cross(node->along, vec2_sub(node->line, node->centre)) > 0;
        float offset = float_max(node->half_width - STOP_INSET, 0);
        track->stops[i] = place_at(track, index, line_is_right ? -offset : offset);
    }
    track->stop_count = count;
}

void course_place_features(const course_t *course) {
    place_grid(course->track);
    place_checkpoints(course->track);
    place_ramps(course);
    place_stops(course);
}
