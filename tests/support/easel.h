// Seeded pens and crayons, for drawing along a road's centre line as a person would.
#pragma once

#include "gfx/canvas.h"
#include "tests/support/track_plan.h"

typedef struct {
    canvas_t canvas;
    rng_t rng;
    loop_t centre;
    float half;
} easel_t;

typedef struct {
    colour_t colour;
    float width;
    float aside, wobble; // from the centre line
    float grain;         // the share of its dabs that miss
} pen_t;

// Black, blue and pencil come first.
extern const colour_t EASEL_PENS[6];

colour_t easel_any_pen(easel_t *easel);
vec2_t easel_beside(const easel_t *easel, int index, float aside);
vec2_t easel_anywhere(easel_t *easel);
float easel_from_road(const easel_t *easel, vec2_t point);
void easel_mark(easel_t *easel, vec2_t from, vec2_t to, pen_t pen);
// Where an edge would run inside another stretch of the road, as at a crossing, it is left out.
void easel_stroke(easel_t *easel, int from, int to, pen_t pen);
// Round the lap in a few strokes, each stopping short of the next or overshooting it.
void easel_stroke_by_hand(easel_t *easel, pen_t pen);
void easel_draw_dashes(easel_t *easel, int pitch, pen_t pen);
void easel_draw_start_line(easel_t *easel, float reach, colour_t dark, colour_t light);
// Suns, ponds and houses, clear of the road.
void easel_decorate(easel_t *easel, bool filled);
void easel_roughen(easel_t *easel, int depth);
