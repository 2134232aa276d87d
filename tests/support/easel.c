#include "tests/support/easel.h"

#include "gfx/draw.h"
#include "math/angle.h"

const colour_t EASEL_PENS[6] = {0xff202028, 0xff2838a0, 0xff707074,
                                0xffc03030, 0xff207838, 0xff804090};

colour_t easel_any_pen(easel_t *easel) {
    return EASEL_PENS[rng_below(&easel->rng, 6)];
}

vec2_t easel_beside(const easel_t *easel, int index, float aside) {
    return vec2_step(loop_at(easel->centre, index), vec2_right(loop_along(easel->centre, index)),
                     aside);
}

vec2_t easel_anywhere(easel_t *easel) {
    float x = rng_range(&easel->rng, 0, (float)easel->canvas.width);
    return vec2(x, rng_range(&easel->rng, 0, (float)easel->canvas.height));
}

float easel_from_road(const easel_t *easel, vec2_t point) {
    return vec2_distance(point, easel->centre.points[loop_nearest(easel->centre, point)]) -
           easel->half;
}

void easel_mark(easel_t *easel, vec2_t from, vec2_t to, pen_t pen) {
    if (pen.grain == 0) {
        draw_line(&easel->canvas, from, to, pen.width, pen.colour);
        return;
    }
    for (int dabs = float_round(vec2_distance(from, to) * pen.width * (1 - pen.grain)); dabs > 0;
         dabs--) {
        vec2_t at = vec2_lerp(from, to, rng_unit(&easel->rng));
        float angle = rng_range(&easel->rng, 0, ANGLE_TURN);
        at = vec2_add(at, angle_polar(angle, pen.width / 2 * float_sqrt(rng_unit(&easel->rng))));
        draw_disc(&easel->canvas, at, 0.9f, colour_fade(pen.colour, 0.7f));
    }
}

void easel_stroke(easel_t *easel, int from, int to, pen_t pen) {
    float phase = rng_range(&easel->rng, 0, ANGLE_TURN),
          pace = rng_range(&easel->rng, 0.04f, 0.09f);
    vec2_t last = {0};
    for (int i = from; i <= to; i++) {
        float shake = angle_sin(phase + pace * (float)i) + 0.3f * angle_sin(3.7f * pace * (float)i);
        vec2_t next = easel_beside(easel, i, pen.aside + pen.wobble * shake);
        if (i > from && easel_from_road(easel, easel_beside(easel, i, pen.aside)) + easel->half >=
                            0.9f * float_abs(pen.aside) - 3) {
            easel_mark(easel, last, next, pen);
        }
        last = next;
    }
}

void easel_stroke_by_hand(easel_t *easel, pen_t pen) {
    int strokes = 1 + rng_below(&easel->rng, 3),
        first = rng_below(&easel->rng, easel->centre.count);
    for (int i = 0; i < strokes; i++) {
        int end = first + (i + 1) * easel->centre.count / strokes + rng_below(&easel->rng, 9) - 2;
        easel_stroke(easel, first + i * easel->centre.count / strokes, end, pen);
    }
}

void easel_draw_dashes(easel_t *easel, int pitch, pen_t pen) {
    for (int i = 0; i + pitch <= easel->centre.count; i += pitch) {
        easel_stroke(easel, i, i + pitch / 2, pen);
    }
}

void easel_draw_start_line(easel_t *easel, float reach, colour_t dark, colour_t light) {
    int at = rng_below(&easel->rng, easel->centre.count), rows = 1 + rng_below(&easel->rng, 3);
    for (int square = 0; square < 6 * rows; square++) {
        int row = square / 6, column = square % 6;
        float aside = reach * ((float)column / 3 - 1);
        draw_line(&easel->canvas, easel_beside(easel, at + row, aside),
                  easel_beside(easel, at + row, aside + reach / 3), 5,
                  rows == 1 || (row + column) % 2 ? dark : light);
    }
}

void easel_decorate(easel_t *easel, bool filled) {
    for (int tries = 0; tries < 14; tries++) {
        vec2_t at = easel_anywhere(easel);
        float size = rng_range(&easel->rng, 12, 45);
        colour_t colour = easel_any_pen(easel);
        int kind = rng_below(&easel->rng, 3);
        if (easel_from_road(easel, at) < 1.5f * size + 8) {
            continue;
        }
        if (filled) {
            draw_line(&easel->canvas, at, vec2_step(at, vec2(size, 0), 0.4f * (float)kind), size,
                      colour);
            continue;
        }
        int sides = kind == 0 ? 5 : 14;
        for (int i = 0; i < sides; i++) {
            vec2_t spoke = angle_polar(ANGLE_TURN * (float)i / (float)sides, size);
            vec2_t next = angle_polar(ANGLE_TURN * (float)(i + 1) / (float)sides, size);
            draw_line(&easel->canvas, vec2_add(at, spoke), vec2_add(at, next), 3, colour);
            draw_line(&easel->canvas, vec2_add(at, spoke),
                      vec2_step(at, spoke, kind == 1 ? 1.4f : 1), 3, colour);
        }
    }
}

void easel_roughen(easel_t *easel, int depth) {
    canvas_t *canvas = &easel->canvas;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        int x = i % canvas->width, y = i / canvas->width;
        rng_t patch = {(uint64_t)(x / 5) << 32 | (uint64_t)(y / 5)};
        int gain = 256 - rng_below(&easel->rng, depth) - rng_below(&patch, depth);
        uint32_t pixel = canvas->pixels[i];
        canvas->pixels[i] = 0xff000000 | ((pixel & 0xff00ff) * (uint32_t)gain >> 8 & 0xff00ff) |
                            ((pixel & 0xff00) * (uint32_t)gain >> 8 & 0xff00);
    }
}
