#include "tests/support/track_doodle.h"

#include "gfx/draw.h"
#include "math/angle.h"
#include "tests/support/track_plan.h"

#include <stdlib.h>

const char *const DOODLE_NAMES[DOODLE_KIND_COUNT] = {
    "two-edges", "crayon",     "coloured-in", "exercise-book", "chalk",     "game-map",
    "diagram",   "unfinished", "busy-page",   "retraced",      "on-a-desk", "broad-road",
    "tiles",     "pixel-map",  "painted",     "loose-edges",   "open-road"};

static const colour_t PENS[] = {0xff202028, 0xff2838a0, 0xff707074,
                                0xffc03030, 0xff207838, 0xff804090};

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

static colour_t any_pen(easel_t *easel) {
    return PENS[rng_below(&easel->rng, 6)];
}

static vec2_t beside(const easel_t *easel, int index, float aside) {
    return vec2_step(loop_at(easel->centre, index), vec2_right(loop_along(easel->centre, index)),
                     aside);
}

static vec2_t anywhere(easel_t *easel) {
    float x = rng_range(&easel->rng, 0, (float)easel->canvas.width);
    return vec2(x, rng_range(&easel->rng, 0, (float)easel->canvas.height));
}

static float from_road(const easel_t *easel, vec2_t point) {
    return vec2_distance(point, easel->centre.points[loop_nearest(easel->centre, point)]) -
           easel->half;
}

static void mark(easel_t *easel, vec2_t from, vec2_t to, pen_t pen) {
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

// Where an edge would run inside another stretch of the road, as at a crossing, it is left out.
static void stroke(easel_t *easel, int from, int to, pen_t pen) {
    float phase = rng_range(&easel->rng, 0, ANGLE_TURN),
          pace = rng_range(&easel->rng, 0.04f, 0.09f);
    vec2_t last = {0};
    for (int i = from; i <= to; i++) {
        float shake = angle_sin(phase + pace * (float)i) + 0.3f * angle_sin(3.7f * pace * (float)i);
        vec2_t next = beside(easel, i, pen.aside + pen.wobble * shake);
        if (i > from && from_road(easel, beside(easel, i, pen.aside)) + easel->half >=
                            0.9f * float_abs(pen.aside) - 3) {
            mark(easel, last, next, pen);
        }
        last = next;
    }
}

// Round the lap in a few strokes, each stopping short of the next or overshooting it.
static void by_hand(easel_t *easel, pen_t pen) {
    int strokes = 1 + rng_below(&easel->rng, 3),
        first = rng_below(&easel->rng, easel->centre.count);
    for (int i = 0; i < strokes; i++) {
        int end = first + (i + 1) * easel->centre.count / strokes + rng_below(&easel->rng, 9) - 2;
        stroke(easel, first + i * easel->centre.count / strokes, end, pen);
    }
}

static void dashes(easel_t *easel, int pitch, pen_t pen) {
    for (int i = 0; i + pitch <= easel->centre.count; i += pitch) {
        stroke(easel, i, i + pitch / 2, pen);
    }
}

static void start_line(easel_t *easel, float reach, colour_t dark, colour_t light) {
    int at = rng_below(&easel->rng, easel->centre.count), rows = 1 + rng_below(&easel->rng, 3);
    for (int square = 0; square < 6 * rows; square++) {
        int row = square / 6, column = square % 6;
        float aside = reach * ((float)column / 3 - 1);
        draw_line(&easel->canvas, beside(easel, at + row, aside),
                  beside(easel, at + row, aside + reach / 3), 5,
                  rows == 1 || (row + column) % 2 ? dark : light);
    }
}

// Suns, ponds and houses, clear of the road.
static void decorate(easel_t *easel, bool filled) {
    for (int tries = 0; tries < 14; tries++) {
        vec2_t at = anywhere(easel);
        float size = rng_range(&easel->rng, 12, 45);
        colour_t colour = any_pen(easel);
        int kind = rng_below(&easel->rng, 3);
        if (from_road(easel, at) < 1.5f * size + 8) {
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

static void roughen(easel_t *easel, int depth) {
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

static void draw_two_edges(easel_t *easel, bool coloured) {
    pen_t pen = {any_pen(easel), rng_range(&easel->rng, 2, 5), easel->half, 0.18f * easel->half};
    pen_t crayon = {any_pen(easel), 7, .grain = 0.5f};
    for (int i = 0; i < easel->centre.count && coloured; i++) {
        float reach = easel->half * rng_range(&easel->rng, 0.6f, 1.05f) * (i % 2 ? 1.0f : -1.0f);
        mark(easel, beside(easel, i, reach), beside(easel, i + 1, -reach), crayon);
    }
    by_hand(easel, pen);
    pen.aside = -pen.aside;
    by_hand(easel, pen);
    if (!coloured && rng_chance(&easel->rng, 0.5f)) {
        dashes(easel, 12, (pen_t){pen.colour, pen.width, 0, 2});
    }
    start_line(easel, easel->half * 1.2f, pen.colour, 0xffffffff);
}

static void draw_exercise_book(easel_t *easel) {
    float pitch = rng_range(&easel->rng, 18, 32);
    bool squared = rng_chance(&easel->rng, 0.5f);
    for (int line = 1; line < 90; line++) {
        float at = pitch * (float)line;
        draw_line(&easel->canvas, vec2(0, at), vec2(3000, at), 1.2f, 0xffa0b8d8);
        if (squared || line == 2) {
            draw_line(&easel->canvas, vec2(at, 0), vec2(at, 3000), 1.2f,
                      squared ? 0xffa0b8d8 : 0xffe08080);
        }
    }
    by_hand(easel, (pen_t){PENS[rng_below(&easel->rng, 3)], rng_range(&easel->rng, 2, 4), 0, 2});
}

static void draw_game_map(easel_t *easel) {
    int count = easel->centre.count;
    float half = easel->half;
    for (int i = 0; i < 5; i++) {
        draw_disc(&easel->canvas, beside(easel, rng_below(&easel->rng, count), half), 2.2f * half,
                  0xffd8c890);
    }
    for (int i = 0; i < count; i += 3) {
        if (vec2_dot(loop_along(easel->centre, i - 5), loop_along(easel->centre, i + 5)) < 0.95f) {
            draw_line(&easel->canvas, beside(easel, i, 0), beside(easel, i + 3, 0), 2 * half + 14,
                      i % 2 ? 0xffd03030 : 0xfff0f0f0);
        }
    }
    colour_t tarmac = rng_chance(&easel->rng, 0.7f) ? 0xff606068 : 0xffa07848;
    stroke(easel, 0, count, (pen_t){0xffe8e8e8, 2 * half + 4});
    stroke(easel, 0, count, (pen_t){tarmac, 2 * half});
    dashes(easel, 10, (pen_t){0xffe8e8d0, 2.5f});
    start_line(easel, half, 0xff101010, 0xffffffff);
    int bridge = rng_below(&easel->rng, count);
    draw_line(&easel->canvas, beside(easel, bridge, -1.6f * half),
              beside(easel, bridge, 1.6f * half), half, 0xff3060c0);
    decorate(easel, true);
    roughen(easel, 10 + rng_below(&easel->rng, 40));
}

static void draw_diagram(easel_t *easel) {
    static const colour_t sectors[] = {0xffe02020, 0xff20b0e8, 0xfff8d020};
    int count = easel->centre.count;
    easel->half = rng_range(&easel->rng, 6, 11);
    stroke(easel, 0, count, (pen_t){0xff181820, 2 * easel->half});
    for (int i = 0; i < 3; i++) {
        stroke(easel, i * count / 3, (i + 1) * count / 3, (pen_t){sectors[i], 0.6f * easel->half});
    }
    for (int i = 0; i < 12; i++) {
        vec2_t at = beside(easel, rng_below(&easel->rng, count),
                           (easel->half + 12) * (i % 2 ? 1.0f : -1.0f));
        draw_disc(&easel->canvas, at, 13, 0xff181820);
        draw_ring(&easel->canvas, at, 5, 2, 0xffffffff);
    }
    start_line(easel, 2 * easel->half, 0xff101010, 0xffffffff);
}

// Zigzags of about a letter's size, one after another.
static void write_word(easel_t *easel, vec2_t at, float size, pen_t pen) {
    for (int letter = 0; letter < 5; letter++, at.x += 0.9f * size) {
        vec2_t last = at;
        for (int i = 1; i < 5; i++) {
            vec2_t next =
                vec2(at.x + rng_range(&easel->rng, 0, 0.7f * size), at.y + size * (float)(i % 2));
            mark(easel, last, next, pen);
            last = next;
        }
    }
}

static void scribble_grass(easel_t *easel) {
    for (int patch = 0; patch < 8; patch++) {
        vec2_t at = anywhere(easel), last = at;
        for (int i = 0; i < 24; i++) {
            vec2_t next = vec2(at.x + 6 * (float)i,
                               at.y + rng_range(&easel->rng, 15, 45) * (i % 2 ? 1.0f : -1.0f));
            if (float_min(from_road(easel, vec2_lerp(last, next, 0.5f)),
                          float_min(from_road(easel, last), from_road(easel, next))) > -2) {
                mark(easel, last, next, (pen_t){0xff50b048, 5, .grain = 0.4f});
            }
            last = next;
        }
    }
}

static void draw_busy_page(easel_t *easel) {
    int count = easel->centre.count;
    pen_t pen = {any_pen(easel), rng_range(&easel->rng, 2, 5), easel->half, 0.25f * easel->half};
    scribble_grass(easel);
    by_hand(easel, pen);
    pen.aside = -pen.aside;
    by_hand(easel, pen);
    for (int car = 0; car < 3; car++) {
        int at = rng_below(&easel->rng, count);
        float aside = rng_range(&easel->rng, -0.4f, 0.4f) * easel->half;
        draw_line(&easel->canvas, beside(easel, at, aside), beside(easel, at + 5, aside),
                  0.8f * easel->half, any_pen(easel));
    }
    start_line(easel, easel->half * 1.2f, pen.colour, 0xffffffff);
    write_word(easel, beside(easel, rng_below(&easel->rng, count), 1.5f * easel->half), 24, pen);
    write_word(easel, vec2(30, 12), 36, pen);
}

static void draw_retraced(easel_t *easel) {
    pen_t pen = {any_pen(easel), rng_range(&easel->rng, 2, 4), 0, rng_range(&easel->rng, 3, 7)};
    for (int passes = 2 + rng_below(&easel->rng, 3); passes > 0; passes--) {
        by_hand(easel, pen);
    }
}

static void draw_on_a_desk(easel_t *easel) {
    canvas_t *canvas = &easel->canvas;
    vec2_t size = vec2((float)canvas->width, (float)canvas->height);
    if (rng_chance(&easel->rng, 0.5f)) {
        draw_two_edges(easel, false);
    } else {
        colour_t colour = any_pen(easel);
        by_hand(easel, (pen_t){colour, rng_range(&easel->rng, 3, 12), 0, 3});
    }
    float fold = rng_range(&easel->rng, 0.4f, 0.6f) * size.x;
    for (int band = 1; band <= 4; band++) {
        float width = 3 * (float)(band * band);
        draw_line(canvas, vec2(fold + width / 2, -50), vec2(fold + width / 2, size.y + 50), width,
                  colour_fade(0xff000000, 0.06f));
    }
    for (int ring = 0; 26 * ring < canvas->height; ring++) {
        vec2_t hole = vec2(22, 26 * (float)ring + 12);
        draw_disc(canvas, hole, 6, 0xff40342c);
        draw_line(canvas, hole, vec2(-4, hole.y + 6), 4, 0xff303034);
    }
    float thumb = rng_range(&easel->rng, 0.1f, 0.9f) * size.x;
    draw_line(canvas, vec2(thumb, size.y - 20), vec2(thumb + 20, size.y + 40), 60, 0xffc89070);
    float pen = rng_range(&easel->rng, 0.2f, 0.6f) * size.x;
    draw_line(canvas, vec2(pen, -10), vec2(pen + 320, 36), 20, any_pen(easel));
}

static void draw_broad_road(easel_t *easel) {
    int count = easel->centre.count;
    colour_t pattern = any_pen(easel);
    for (int i = 0; i < 30; i++) {
        vec2_t at = anywhere(easel);
        draw_ring(&easel->canvas, at, rng_range(&easel->rng, 15, 70), 6,
                  colour_fade(pattern, 0.5f));
    }
    easel->half = rng_range(&easel->rng, 40, 55);
    float phase = rng_range(&easel->rng, 0, ANGLE_TURN),
          swell = rng_range(&easel->rng, 0.1f, 0.35f);
    for (int i = 0; i < 2 * count; i++) {
        float half =
            easel->half * (1 + swell * angle_sin(phase + 3 * ANGLE_TURN * (float)i / (float)count));
        colour_t edge = i / 40 % 3 == 0 && i / 3 % 2 ? 0xffd03030 : 0xfff4f4f4;
        draw_disc(&easel->canvas, loop_at(easel->centre, i), i < count ? half + 8 : half,
                  i < count ? edge : 0xff68686c);
    }
    start_line(easel, 1.35f * easel->half, 0xffffffff, 0xff101010);
    roughen(easel, 4 + rng_below(&easel->rng, 30));
}

// Up to point `last`, in stripes of `colour` and white.
static void lay_kerbs(easel_t *easel, int last, float width, colour_t colour) {
    for (int i = 0; i < last; i++) {
        for (int side = -1; side <= 1; side += 2) {
            float aside = (float)side * (easel->half - width / 2);
            draw_line(&easel->canvas, beside(easel, i, aside), beside(easel, i + 1, aside), width,
                      i / 3 % 2 ? colour : 0xfff4f4f4);
        }
    }
}

static void draw_tiles(easel_t *easel) {
    static const colour_t grounds[] = {0xff27ae60, 0xffbb8044, 0xffe8d8a8},
                          roads[] = {0xffa6c9cb, 0xff484848, 0xff787c80};
    canvas_t *canvas = &easel->canvas;
    int count = easel->centre.count;
    canvas_fill(canvas, canvas_bounds(canvas), grounds[rng_below(&easel->rng, 3)]);
    decorate(easel, true);
    stroke(easel, 0, count, (pen_t){roads[rng_below(&easel->rng, 3)], 2 * easel->half});
    lay_kerbs(easel, count, 0.2f * easel->half, 0xffe86a17);
    for (int i = 0; i < 6; i++) {
        int at = rng_below(&easel->rng, count);
        stroke(easel, at, at + 14, (pen_t){0x50000000, 3, 0.3f * easel->half, 4});
        draw_disc(canvas, beside(easel, rng_below(&easel->rng, count), 1.1f * easel->half),
                  0.5f * easel->half, 0xff1c7840);
    }
    start_line(easel, 0.8f * easel->half, 0xff101010, 0xffffffff);
}

static void draw_pixel_map(easel_t *easel) {
    static const colour_t blocks[] = {0xffe02020, 0xfff0d020, 0xff2040e0, 0xff20c040};
    canvas_t *canvas = &easel->canvas;
    int count = easel->centre.count;
    canvas_fill(canvas, canvas_bounds(canvas), 0xff20a020);
    stroke(easel, 0, count, (pen_t){0xffc8a060, 2.8f * easel->half});
    for (int i = 0; i < count; i += 2) {
        for (int side = -1; side <= 1; side += 2) {
            vec2_t at = beside(easel, i, (float)side * 1.45f * easel->half);
            if (from_road(easel, at) > 0.3f * easel->half) {
                canvas_fill(canvas, (rect_t){(int)at.x - 4, (int)at.y - 4, 8, 8},
                            blocks[i / 8 % 4]);
            }
        }
    }
    stroke(easel, 0, count, (pen_t){0xff787878, 2 * easel->half});
    start_line(easel, easel->half, 0xff101010, 0xffffffff);
    roughen(easel, 30 + rng_below(&easel->rng, 40));
}

// From 1 - depth to 1 + depth round the lap.
static float swelling(const easel_t *easel, int index, float phase, float depth) {
    float angle = ANGLE_TURN * (float)index / (float)easel->centre.count;
    return 1 +
           depth * (0.7f * angle_sin(phase + 2 * angle) + 0.3f * angle_sin(3 * phase + 7 * angle));
}

static void draw_painted(easel_t *easel) {
    float phase = rng_range(&easel->rng, 0, ANGLE_TURN), depth = rng_range(&easel->rng, 0.2f, 0.6f);
    bool is_dark = rng_chance(&easel->rng, 0.3f);
    easel->half = rng_range(&easel->rng, 25, 45);
    canvas_fill(&easel->canvas, canvas_bounds(&easel->canvas), is_dark ? 0xff000000 : 0xffffffff);
    for (int i = 0; i < easel->centre.count; i++) {
        draw_disc(&easel->canvas, loop_at(easel->centre, i),
                  easel->half * swelling(easel, i, phase, depth),
                  is_dark ? 0xffffffff : 0xff000000);
    }
    start_line(easel, easel->half, 0xff20b040, 0xff20b040);
}

static void draw_loose_edges(easel_t *easel) {
    float phase = rng_range(&easel->rng, 0, ANGLE_TURN), depth = rng_range(&easel->rng, 0.2f, 0.6f);
    pen_t pen = {any_pen(easel), rng_range(&easel->rng, 2, 7)};
    easel->half = rng_range(&easel->rng, 22, 40);
    for (int side = -1; side <= 1; side += 2) {
        float aside = (float)side * easel->half;
        phase += 0.5f;
        for (int i = 0; i < easel->centre.count; i++) {
            mark(easel, beside(easel, i, aside * swelling(easel, i, phase, depth)),
                 beside(easel, i + 1, aside * swelling(easel, i + 1, phase, depth)), pen);
        }
    }
    if (rng_chance(&easel->rng, 0.5f)) {
        dashes(easel, 12, (pen_t){pen.colour, pen.width, 0, 2});
    }
    start_line(easel, 1.3f * easel->half, pen.colour, 0xffffffff);
}

static void draw_open_road(easel_t *easel) {
    int last = easel->centre.count * (70 + rng_below(&easel->rng, 20)) / 100;
    pen_t pen = {any_pen(easel), rng_range(&easel->rng, 2, 5), easel->half, 0.15f * easel->half};
    if (rng_chance(&easel->rng, 0.4f)) {
        stroke(easel, 0, last, (pen_t){0xff58585c, 2 * easel->half});
        lay_kerbs(easel, last, 0.2f * easel->half, 0xffd03030);
        return;
    }
    stroke(easel, 0, last, pen);
    pen.aside = -pen.aside;
    stroke(easel, 0, last, pen);
    for (int ends = rng_below(&easel->rng, 3), at = 0; ends > 0; ends--, at = last) {
        mark(easel, beside(easel, at, -1.2f * easel->half), beside(easel, at, 1.2f * easel->half),
             pen);
    }
}

static void draw_kind(easel_t *easel, doodle_kind_t kind) {
    colour_t ground = kind == DOODLE_CHALK                                   ? 0xff585a5c
                      : kind == DOODLE_GAME_MAP || kind == DOODLE_BROAD_ROAD ? 0xff58a040
                                                                             : 0xfffcfcf8;
    canvas_fill(&easel->canvas, canvas_bounds(&easel->canvas), ground);
    if (kind == DOODLE_TILES) {
        draw_tiles(easel);
    } else if (kind == DOODLE_PIXEL_MAP) {
        draw_pixel_map(easel);
    } else if (kind == DOODLE_PAINTED) {
        draw_painted(easel);
    } else if (kind == DOODLE_LOOSE_EDGES) {
        draw_loose_edges(easel);
    } else if (kind == DOODLE_GAME_MAP) {
        draw_game_map(easel);
    } else if (kind == DOODLE_BROAD_ROAD) {
        draw_broad_road(easel);
    } else if (kind == DOODLE_DIAGRAM) {
        draw_diagram(easel);
    } else if (kind == DOODLE_CHALK) {
        by_hand(easel, (pen_t){0xfff0e8e0, rng_range(&easel->rng, 8, 14), 0, 3, 0.4f});
        roughen(easel, 50);
    } else {
        decorate(easel, false);
    }
    if (kind == DOODLE_TWO_EDGES || kind == DOODLE_COLOURED_IN) {
        draw_two_edges(easel, kind == DOODLE_COLOURED_IN);
    } else if (kind == DOODLE_CRAYON) {
        colour_t colour = any_pen(easel);
        by_hand(easel, (pen_t){colour, rng_range(&easel->rng, 8, 22), 0, 3, 0.6f});
    } else if (kind == DOODLE_EXERCISE_BOOK) {
        draw_exercise_book(easel);
    } else if (kind == DOODLE_BUSY_PAGE) {
        draw_busy_page(easel);
    } else if (kind == DOODLE_RETRACED) {
        draw_retraced(easel);
    } else if (kind == DOODLE_ON_A_DESK) {
        draw_on_a_desk(easel);
    } else if (kind == DOODLE_OPEN_ROAD) {
        draw_open_road(easel);
    } else if (kind == DOODLE_UNFINISHED) {
        colour_t colour = any_pen(easel);
        stroke(easel, 0, easel->centre.count * 9 / 10,
               (pen_t){colour, rng_range(&easel->rng, 3, 20), 0, 3});
    }
}

bool track_doodle_is_on_paper(doodle_kind_t kind) {
    return kind != DOODLE_CHALK && kind != DOODLE_GAME_MAP && kind != DOODLE_DIAGRAM &&
           kind != DOODLE_BROAD_ROAD && kind != DOODLE_TILES && kind != DOODLE_PIXEL_MAP &&
           kind != DOODLE_PAINTED;
}

image_t track_doodle(doodle_kind_t kind, uint64_t seed, true_route_t *route) {
    static const maker_shape_t shapes[] = {MAKER_BLOB, MAKER_HAIRPINS, MAKER_CIRCUIT,
                                           MAKER_CROSSING};
    easel_t easel = {.rng = rng_seed(seed, kind)};
    arena_t arena;
    if (!arena_create(&arena, 16 << 20)) {
        abort();
    }
    // An unfinished eight still has a loop in it.
    bool is_open = kind == DOODLE_UNFINISHED || kind == DOODLE_OPEN_ROAD;
    maker_shape_t shape = shapes[rng_below(&easel.rng, is_open ? 3 : 4)];
    // A broad road would fill the ground between close stretches.
    shape = kind == DOODLE_BROAD_ROAD && shape != MAKER_CROSSING ? MAKER_BLOB : shape;
    shape = kind == DOODLE_PAINTED || kind == DOODLE_LOOSE_EDGES ? MAKER_BLOB : shape;
    shape = kind == DOODLE_TILES && shape != MAKER_BLOB ? MAKER_MAZE : shape;
    track_plan_t plan = track_plan(&easel.rng, shape, &arena);
    int count = int_min(float_round(loop_length(plan.centre) / 5), TRUE_ROUTE_MAX_POINTS);
    easel.centre = loop_resample(plan.centre, count, &arena);
    easel.half = shape == MAKER_MAZE ? rng_range(&easel.rng, 34, 42) : plan.half_width;
    image_t image = {NULL, float_round(plan.size.x), float_round(plan.size.y)};
    image.pixels = malloc(sizeof(uint32_t) * (size_t)(image.width * image.height));
    if (!image.pixels) {
        abort();
    }
    easel.canvas = canvas_of_image(image);
    draw_kind(&easel, kind);
    route->count = is_open ? 0 : count;
    route->road_width = 2 * easel.half;
    for (int i = 0; i < route->count; i++) {
        route->points[i] = easel.centre.points[i];
    }
    arena_destroy(&arena);
    return image;
}
