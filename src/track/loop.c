#include "track/loop.h"

#include <string.h>

vec2_t loop_along(loop_t loop, int index) {
    vec2_t along = vec2_normalise(vec2_sub(loop_at(loop, index + 1), loop_at(loop, index - 1)));
    return vec2_dot(along, along) > 0 ? along : vec2(1, 0);
}

float loop_length(loop_t loop) {
    double length = 0;
    for (int i = 0; i < loop.count; i++) {
        length += vec2_distance(loop.points[i], loop_at(loop, i + 1));
    }
    return (float)length;
}

float loop_area(loop_t loop) {
    double twice = 0;
    for (int i = 0; i < loop.count; i++) {
        twice += vec2_cross(loop.points[i], vec2_sub(loop_at(loop, i + 1), loop.points[i]));
    }
    return (float)(twice / 2);
}

loop_t loop_resample(loop_t loop, int count, arena_t *arena) {
    loop_t even = {ARENA_NEW(arena, vec2_t, count), count};
    double step = (double)loop_length(loop) / count, passed = 0;
    for (int i = 0, from = 0; i < count; i++) {
        float span = vec2_distance(loop.points[from], loop_at(loop, from + 1));
        while (passed + span < i * step && from < loop.count - 1) {
            passed += span;
            from++;
            span = vec2_distance(loop.points[from], loop_at(loop, from + 1));
        }
        float part = (float)(i * step - passed) / float_max(span, 1e-6f);
        even.points[i] = vec2_lerp(loop.points[from], loop_at(loop, from + 1), part);
    }
    return even;
}

static void average(const vec2_t *in, vec2_t *out, int count, int radius) {
    double x = 0, y = 0, weight = 1.0 / (2 * radius + 1);
    for (int i = -radius; i <= radius; i++) {
        x += in[int_wrap(i, count)].x;
        y += in[int_wrap(i, count)].y;
    }
    int leaving = int_wrap(-radius, count), entering = int_wrap(radius + 1, count);
    for (int i = 0; i < count; i++) {
        out[i] = vec2((float)(x * weight), (float)(y * weight));
        x += (double)in[entering].x - in[leaving].x;
        y += (double)in[entering].y - in[leaving].y;
        leaving = leaving + 1 < count ? leaving + 1 : 0;
        entering = entering + 1 < count ? entering + 1 : 0;
    }
}

// Three averages make nearly a Gaussian. `in` is overwritten.
static void blur(vec2_t *in, vec2_t *out, int count, int radius) {
    average(in, out, count, radius);
    average(out, in, count, radius);
    average(in, out, count, radius);
}

void loop_smooth(loop_t loop, int radius, arena_t *scratch) {
    size_t mark = scratch->used, bytes = sizeof(vec2_t) * (size_t)loop.count;
    radius = int_min(radius, loop.count / 12);
    vec2_t *once = arena_take(scratch, bytes), *spare = arena_take(scratch, bytes);
    blur(loop.points, once, loop.count, radius);
    memcpy(spare, once, bytes);
    blur(spare, loop.points, loop.count, radius);
    // A second blur shrinks bends by as much as the first did, which shows how much to put back.
    for (int i = 0; i < loop.count; i++) {
        loop.points[i] = vec2_lerp(loop.points[i], once[i], 2);
    }
    scratch_release(scratch, mark);
}

loop_t loop_restart(loop_t loop, int first, bool reverse, arena_t *arena) {
    loop_t turned = {ARENA_NEW(arena, vec2_t, loop.count), loop.count};
    for (int i = 0; i < loop.count; i++) {
        turned.points[i] = loop_at(loop, reverse ? first - i : first + i);
    }
    return turned;
}

int loop_nearest(loop_t loop, vec2_t point) {
    int best = 0;
    for (int i = 1; i < loop.count; i++) {
        if (vec2_distance(loop.points[i], point) < vec2_distance(loop.points[best], point)) {
            best = i;
        }
    }
    return best;
}
