#include "gfx/badge.h"

#include "gfx/draw.h"
#include "gfx/text.h"

colour_t badge_colour(int seat) {
    static const colour_t colours[] = {COLOUR_RED, COLOUR_BLUE, COLOUR_YELLOW, COLOUR_GREEN};
    return colours[int_wrap(seat, 4)];
}

// The seat's shape, grown by `extra` units all round.
static void draw_shape(const canvas_t *canvas, vec2_t centre, int unit, int seat, float extra,
                       colour_t colour) {
    float u = (float)unit;
    if (seat == 0) {
        draw_disc(canvas, centre, (6.8f + extra) * u, colour);
    } else if (seat == 1) {
        int half = float_round((6 + extra) * u);
        rect_t box = {(int)centre.x - half, (int)centre.y - half, 2 * half, 2 * half};
        draw_box(canvas, box, 2 * unit, colour);
    } else if (seat == 2) {
        float foot = centre.y + (4.8f + extra) * u, half = (8.2f + 1.7f * extra) * u;
        draw_triangle(canvas, vec2(centre.x, centre.y - (9.6f + 2 * extra) * u),
                      vec2(centre.x + half, foot), vec2(centre.x - half, foot), colour);
    } else {
        float half = (8.2f + 1.4f * extra) * u;
        vec2_t left = vec2(centre.x - half, centre.y), right = vec2(centre.x + half, centre.y);
        draw_triangle(canvas, left, right, vec2(centre.x, centre.y - half), colour);
        draw_triangle(canvas, left, right, vec2(centre.x, centre.y + half), colour);
    }
}

void badge_draw(const canvas_t *canvas, vec2_t centre, int unit, int seat) {
    ASSERT(unit > 0 && seat >= 0 && seat < 4);
    // On whole pixels, so that the number does not swim in its shape.
    int x = float_round(centre.x), y = float_round(centre.y);
    centre = vec2((float)x, (float)y);
    draw_shape(canvas, centre, unit, seat, 1.2f, COLOUR_INK);
    draw_shape(canvas, centre, unit, seat, 0, badge_colour(seat));
    text_style_t style = {.scale = unit,
                          .colour = seat == 2 ? COLOUR_INK : COLOUR_WHITE,
                          .align = TEXT_CENTRE,
                          .bold = true};
    text_draw(canvas, x, y - TEXT_HEIGHT * unit / 2, style, (char[]){(char)('1' + seat), 0});
}
