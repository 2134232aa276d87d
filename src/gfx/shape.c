#include "gfx/shape.h"

#include "math/angle.h"

static float box_distance(vec2_t point, vec2_t half, float corner) {
    corner = float_min(corner, float_min(half.x, half.y));
    vec2_t past = vec2(float_abs(point.x) - half.x + corner, float_abs(point.y) - half.y + corner);
    float outside = vec2_length(vec2(float_max(past.x, 0), float_max(past.y, 0)));
    return outside + float_min(float_max(past.x, past.y), 0) - corner;
}

// Exact for a circle, and close near the edge of an ellipse.
static float oval_distance(vec2_t point, vec2_t radii) {
    vec2_t unit = vec2(point.x / radii.x, point.y / radii.y);
    float size = vec2_length(unit);
    if (size < 1e-4f) {
        return -float_min(radii.x, radii.y);
    }
    return size * (size - 1) / vec2_length(vec2(unit.x / radii.x, unit.y / radii.y));
}

static float segment_distance(vec2_t point, vec2_t a, vec2_t b) {
    return vec2_distance(point, vec2_nearest_on_segment(point, a, b));
}

static float triangle_distance(vec2_t point, const vec2_t corners[3]) {
    float nearest = 1e9f;
    int to_the_right = 0;
    for (int i = 0; i < 3; i++) {
        vec2_t from = corners[i], to = corners[(i + 1) % 3];
        nearest = float_min(nearest, segment_distance(point, from, to));
        to_the_right += vec2_cross(vec2_sub(to, from), vec2_sub(point, from)) > 0;
    }
    return to_the_right % 3 == 0 ? -nearest : nearest;
}

float shape_distance(const shape_t *shape, vec2_t turn, vec2_t point) {
    vec2_t local = vec2_rotate(vec2_sub(point, shape->a), vec2(turn.x, -turn.y));
    switch (shape->kind) {
    case SHAPE_BOX:
        return box_distance(local, shape->b, shape->round);
    case SHAPE_OVAL:
        return oval_distance(local, shape->b);
    case SHAPE_LINE:
        return segment_distance(point, shape->a, shape->b) - shape->round;
    default:
        return triangle_distance(point, (vec2_t[]){shape->a, shape->b, shape->c}) - shape->round;
    }
}

void shape_bounds(const shape_t *shape, vec2_t *low, vec2_t *high) {
    float margin = shape->ink + shape->blur / 2;
    if (shape->kind == SHAPE_BOX || shape->kind == SHAPE_OVAL) {
        vec2_t turn = angle_direction(shape->angle), half = shape->b;
        vec2_t reach = vec2(float_abs(half.x * turn.x) + float_abs(half.y * turn.y) + margin,
                            float_abs(half.x * turn.y) + float_abs(half.y * turn.x) + margin);
        *low = vec2_sub(shape->a, reach);
        *high = vec2_add(shape->a, reach);
        return;
    }
    vec2_t a = shape->a, b = shape->b, c = shape->kind == SHAPE_TRIANGLE ? shape->c : b;
    margin += shape->round;
    *low = vec2(float_min(a.x, float_min(b.x, c.x)) - margin,
                float_min(a.y, float_min(b.y, c.y)) - margin);
    *high = vec2(float_max(a.x, float_max(b.x, c.x)) + margin,
                 float_max(a.y, float_max(b.y, c.y)) + margin);
}
