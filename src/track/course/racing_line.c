// The most evenly curved line that keeps a whole bus on the road.
#include "track/course/steps.h"

enum {
    EDGE_MARGIN = 40, // half a bus's diagonal, and a little for its slide
    LONGEST_STRIDE = 8,
    SWEEPS = 60,
};

static const float DAMPING = 0.9f;

// How far the line may lie to the right of the centre; `least` is not positive.
typedef struct {
    float least, most;
} room_t;

static const track_node_t *node_at(const track_t *track, int index) {
    return &track->nodes[int_wrap(index, track->node_count)];
}

static room_t room_at(const track_t *track, int index) {
    float half = 1e9f, right_turn = 1e-6f, left_turn = 1e-6f;
    for (int i = index - 2; i <= index + 2; i++) {
        half = float_min(half, node_at(track, i)->half_width);
        float turn = vec2_cross(node_at(track, i - 1)->along, node_at(track, i + 1)->along) / 2;
        right_turn = float_max(right_turn, turn);
        left_turn = float_max(left_turn, -turn);
    }
    // Going too near the middle of a tight bend would fold the line back on itself.
    float room = float_max(half - EDGE_MARGIN, 0), inside = 0.45f * TRACK_NODE_SPACING;
    return (room_t){-float_min(room, inside / left_turn), float_min(room, inside / right_turn)};
}

// Of the circle through three points; positive for a turn to the right.
static float curvature(vec2_t a, vec2_t b, vec2_t c) {
    vec2_t in = vec2_sub(b, a), out = vec2_sub(c, b), chord = vec2_sub(c, a);
    float squares = vec2_dot(in, in) * vec2_dot(out, out) * vec2_dot(chord, chord);
    return 2 * vec2_cross(in, out) / float_sqrt(squares + 1);
}

// Moves each point across the road until the line bends there as it does, on average, `stride`
// points before and after. Evening out the bend, rather than the points, opens hairpins up instead
// of pulling the line tight round them.
static void sweep(const track_t *track, loop_t line, const room_t *rooms, int stride) {
    for (int i = 0; i < line.count; i++) {
        const track_node_t *node = &track->nodes[i];
        vec2_t here = line.points[i], right = vec2_right(node->along);
        vec2_t before = loop_at(line, i - stride), after = loop_at(line, i + stride);
        float back = vec2_distance(before, here), on = vec2_distance(here, after);
        float wanted = (on * curvature(loop_at(line, i - 2 * stride), before, here) +
                        back * curvature(here, after, loop_at(line, i + 2 * stride))) /
                       (back + on + 1e-3f);
        // A step to the right lowers the curvature by about 2 / (back * on).
        float step = (curvature(before, here, after) - wanted) * back * on / 2;
        float offset = vec2_dot(vec2_sub(here, node->centre), right) + DAMPING * step;
        line.points[i] =
            vec2_step(node->centre, right, float_clamp(offset, rooms[i].least, rooms[i].most));
    }
}

void course_plan_line(const course_t *course) {
    track_t *track = course->track;
    loop_t line = loop_restart(course->centre, 0, false, course->scratch);
    room_t *rooms = ARENA_NEW(course->scratch, room_t, line.count);
    for (int i = 0; i < line.count; i++) {
        rooms[i] = room_at(track, i);
    }
    // Long strides settle the sweeping bends, which short ones would take thousands of sweeps over.
    for (int stride = LONGEST_STRIDE; stride >= 1; stride /= 2) {
        for (int i = 0; i < SWEEPS; i++) {
            sweep(track, line, rooms, stride);
        }
    }
    for (int i = 0; i < line.count; i++) {
        track->nodes[i].line = line.points[i];
    }
}
