// How one flat view maps onto another, such as a sheet of paper onto a photograph of it.
#pragma once

#include "math/vec2.h"

typedef struct {
    float rows[3][3]; // acting on (x, y, 1)
} projection_t;

static inline vec2_t projection_apply(const projection_t *projection, vec2_t point) {
    float out[3];
    for (int i = 0; i < 3; i++) {
        const float *row = projection->rows[i];
        out[i] = row[0] * point.x + row[1] * point.y + row[2];
    }
    return vec2(out[0] / out[2], out[1] / out[2]);
}

static inline projection_t projection_of_scale(float scale) {
    return (projection_t){{{scale, 0, 0}, {0, scale, 0}, {0, 0, 1}}};
}

// From a rectangle at the origin to four corners, clockwise from the top left.
projection_t projection_onto(vec2_t size, const vec2_t corners[4]);

// `first`, and then `second`.
projection_t projection_chain(projection_t first, projection_t second);

projection_t projection_invert(projection_t projection);
