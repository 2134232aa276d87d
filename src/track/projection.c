#include "track/projection.h"

projection_t projection_onto(vec2_t size, const vec2_t corners[4]) {
    vec2_t right = vec2_sub(corners[1], corners[2]), down = vec2_sub(corners[3], corners[2]);
    vec2_t skew = vec2_sub(vec2_sub(corners[0], corners[1]), down);
    float g = vec2_cross(skew, down) / vec2_cross(right, down);
    float h = vec2_cross(right, skew) / vec2_cross(right, down);
    vec2_t x = vec2_scale(vec2_sub(vec2_scale(corners[1], 1 + g), corners[0]), 1 / size.x);
    vec2_t y = vec2_scale(vec2_sub(vec2_scale(corners[3], 1 + h), corners[0]), 1 / size.y);
    return (projection_t){
        {{x.x, y.x, corners[0].x}, {x.y, y.y, corners[0].y}, {g / size.x, h / size.y, 1}}};
}

projection_t projection_chain(projection_t first, projection_t second) {
    projection_t both = {0};
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            for (int i = 0; i < 3; i++) {
                both.rows[row][column] += second.rows[row][i] * first.rows[i][column];
            }
        }
    }
    return both;
}

// The adjugate is enough, since a common factor cancels.
projection_t projection_invert(projection_t projection) {
    projection_t inverse;
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            const float *one = projection.rows[(column + 1) % 3],
                        *two = projection.rows[(column + 2) % 3];
            inverse.rows[row][column] =
                one[(row + 1) % 3] * two[(row + 2) % 3] - one[(row + 2) % 3] * two[(row + 1) % 3];
        }
    }
    return inverse;
}
