// The pieces that sprites are painted from, in order, back to front. Units are the sprite's own,
// with its pivot at (0, 0) and its nose along +x.
#pragma once

#include "gfx/colour.h"
#include "math/vec2.h"

#include <stdbool.h>

typedef enum {
    SHAPE_BOX,      // centre a, half size b, corners of radius `round`, turned by `angle`
    SHAPE_OVAL,     // centre a, radii b, turned by `angle`
    SHAPE_LINE,     // from a to b, `round` thick on each side
    SHAPE_TRIANGLE, // corners a, b and c, grown by `round`
} shape_kind_t;

typedef struct {
    shape_kind_t kind;
    colour_t colour;
    vec2_t a, b, c;
    float round, angle;
    float ink;    // an ink outline this thick round the outside
    float bevel;  // a highlight at the upper left and a shade at the lower right, this deep
    float hollow; // paints only a band this thick inside the edge
    float blur;   // softens the edge over this distance
    bool inside;  // paints only over what is already painted: stripes, spots, windows
    bool erase;   // cuts a hole instead
    bool mirror;  // paints it again with y negated: wheels, wings
} shape_t;

// For tables. Further fields follow the colour: BOX(0, 0, 30, 13, 4, COLOUR_RED, .ink = 1.5f).
#define BOX(x, y, half_width, half_height, corner, ...)                                            \
    {                                                                                              \
        .kind = SHAPE_BOX, .a = {x, y}, .b = {half_width, half_height}, .round = (corner),         \
        .colour = __VA_ARGS__                                                                      \
    }
#define OVAL(x, y, radius_x, radius_y, ...)                                                        \
    { .kind = SHAPE_OVAL, .a = {x, y}, .b = {radius_x, radius_y}, .colour = __VA_ARGS__ }
#define DISC(x, y, radius, ...) OVAL(x, y, radius, radius, __VA_ARGS__)
#define LINE(x0, y0, x1, y1, half_width, ...)                                                      \
    {                                                                                              \
        .kind = SHAPE_LINE, .a = {x0, y0}, .b = {x1, y1}, .round = (half_width),                   \
        .colour = __VA_ARGS__                                                                      \
    }
#define TRIANGLE(x0, y0, x1, y1, x2, y2, ...)                                                      \
    { .kind = SHAPE_TRIANGLE, .a = {x0, y0}, .b = {x1, y1}, .c = {x2, y2}, .colour = __VA_ARGS__ }

// The distance from `point` to the shape's edge, negative inside. `turn` is the direction of its
// angle, worked out once by the caller.
float shape_distance(const shape_t *shape, vec2_t turn, vec2_t point);

// The corners of a box that holds it, outline and blur included, but not its mirror image.
void shape_bounds(const shape_t *shape, vec2_t *low, vec2_t *high);
