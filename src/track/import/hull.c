#include "track/import/hull.h"

#include <stdlib.h>
#include <string.h>

static int compare_points(const void *a, const void *b) {
    const vec2_t *one = a, *other = b;
    int order = (one->x > other->x) - (one->x < other->x);
    return order ? order : (one->y > other->y) - (one->y < other->y);
}

// Andrew's monotone chain.
loop_t hull_of(loop_t points, arena_t *scratch) {
    loop_t sorted = loop_restart(points, 0, false, scratch);
    qsort(sorted.points, (size_t)sorted.count, sizeof(vec2_t), compare_points);
    loop_t hull = {ARENA_NEW(scratch, vec2_t, 2 * points.count), 0};
    for (int half = 0; half < 2; half++) {
        int first = hull.count;
        for (int i = 0; i < sorted.count; i++) {
            vec2_t next = sorted.points[half ? sorted.count - 1 - i : i];
            for (; hull.count >= first + 2; hull.count--) {
                vec2_t last = hull.points[hull.count - 1];
                if (vec2_cross(vec2_sub(last, hull.points[hull.count - 2]), vec2_sub(next, last)) >
                    0) {
                    break;
                }
            }
            hull.points[hull.count++] = next;
        }
        hull.count--;
    }
    return hull;
}

// The area gained if side `index` goes and its neighbours are lengthened to `meeting`.
static float cost_of_dropping(loop_t shape, int index, vec2_t *meeting) {
    vec2_t from = loop_at(shape, index), to = loop_at(shape, index + 1), side = vec2_sub(to, from);
    vec2_t in = vec2_sub(from, loop_at(shape, index - 1)),
           out = vec2_sub(loop_at(shape, index + 2), to);
    float turn = vec2_cross(in, out);
    if (turn <= 1e-3f) {
        return 1e30f;
    }
    *meeting = vec2_step(from, in, vec2_cross(side, out) / turn);
    return vec2_cross(vec2_sub(*meeting, from), side) / 2;
}

float hull_fit_corners(loop_t hull, vec2_t corners[4], arena_t *scratch) {
    if (hull.count < 4) {
        return 0;
    }
    loop_t shape = loop_restart(hull, 0, false, scratch);
    while (shape.count > 4) {
        int best = -1;
        float least = 1e29f;
        vec2_t meeting = {0}, chosen = {0};
        for (int i = 0; i < shape.count; i++) {
            float cost = cost_of_dropping(shape, i, &meeting);
            if (cost < least) {
                least = cost;
                best = i;
                chosen = meeting;
            }
        }
        if (best < 0) {
            return 0;
        }
        shape.points[(best + 1) % shape.count] = chosen;
        shape.count--;
        memmove(shape.points + best, shape.points + best + 1,
                sizeof(vec2_t) * (size_t)(shape.count - best));
    }
    int top = 0;
    float rightmost = -2;
    for (int i = 0; i < 4; i++) {
        float heading = vec2_normalise(vec2_sub(loop_at(shape, i + 1), shape.points[i])).x;
        top = heading > rightmost ? i : top;
        rightmost = float_max(rightmost, heading);
    }
    for (int i = 0; i < 4; i++) {
        corners[i] = loop_at(shape, top + i);
    }
    return loop_area(hull) / float_max(loop_area(shape), 1e-3f);
}
