// Smooth-edged figures drawn straight onto a canvas, blended by their colour's alpha.
#pragma once

#include "gfx/canvas.h"
#include "math/vec2.h"

void draw_disc(const canvas_t *canvas, vec2_t centre, float radius, colour_t colour);
void draw_oval(const canvas_t *canvas, vec2_t centre, vec2_t radii, colour_t colour);

// Costs by its outline, not its area, so it may be as large as the screen.
void draw_ring(const canvas_t *canvas, vec2_t centre, float radius, float width, colour_t colour);

// With round ends.
void draw_line(const canvas_t *canvas, vec2_t from, vec2_t to, float width, colour_t colour);

void draw_triangle(const canvas_t *canvas, vec2_t a, vec2_t b, vec2_t c, colour_t colour);

// A rectangle with rounded corners.
void draw_box(const canvas_t *canvas, rect_t area, int corner, colour_t colour);

// The house panel: a rounded box with a rim and an ink outline, each `unit` thick.
void draw_panel(const canvas_t *canvas, rect_t area, int unit, colour_t fill, colour_t rim);

// A ball of fire or smoke: `hot` at `core`, shading to `cool` a radius away from there, with a
// round bite out of it. The alpha is `cool`'s.
typedef struct {
    vec2_t centre, core, bite;
    float radius, bite_radius;
    colour_t hot, cool;
} billow_t;

void draw_billow(const canvas_t *canvas, const billow_t *billow);

// Adds light, brightest in the middle and nothing at `radius`.
void draw_light(const canvas_t *canvas, vec2_t centre, float radius, colour_t colour);
