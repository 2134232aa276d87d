#include "tests/support/track_doodle.h"

#include "gfx/draw.h"
#include "math/angle.h"
#include "tests/support/easel.h"

#include <stdlib.h>

const char *const DOODLE_NAMES[DOODLE_KIND_COUNT] = {
    "two-edges", "crayon",     "coloured-in", "exercise-book", "chalk",     "game-map",
    "diagram",   "unfinished", "busy-page",   "retraced",      "on-a-desk", "broad-road",
    "tiles",     "pixel-map",  "painted",     "loose-edges",   "open-road"};

static void draw_two_edges(easel_t *easel, bool coloured) {
    pen_t pen = {easel_any_pen(easel), rng_range(&easel->rng, 2, 5), easel->half,
                 0.18f * easel->half};
    pen_t crayon = {easel_any_pen(easel), 7, .grain = 0.5f};
    for (int i = 0; i < easel->centre.count && coloured; i++) {
        float reach = easel->half * rng_range(&easel->rng, 0.6f, 1.05f) * (i % 2 ? 1.0f : -1.0f);
        easel_mark(easel, easel_beside(easel, i, reach), easel_beside(easel, i + 1, -reach),
                   crayon);
    }
    easel_stroke_by_hand(easel, pen);
    pen.aside = -pen.aside;
    easel_stroke_by_hand(easel, pen);
    if (!coloured && rng_chance(&easel->rng, 0.5f)) {
        easel_draw_dashes(easel, 12, (pen_t){pen.colour, pen.width, 0, 2});
    }
    easel_draw_start_line(easel, easel->half * 1.2f, pen.colour, 0xffffffff);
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
    easel_stroke_by_hand(
        easel, (pen_t){EASEL_PENS[rng_below(&easel->rng, 3)], rng_range(&easel->rng, 2, 4), 0, 2});
}

static void draw_game_map(easel_t *easel) {
    int count = easel->centre.count;
    float half = easel->half;
    for (int i = 0; i < 5; i++) {
        draw_disc(&easel->canvas, easel_beside(easel, rng_below(&easel->rng, count), half),
                  2.2f * half, 0xffd8c890);
    }
    for (int i = 0; i < count; i += 3) {
        if (vec2_dot(loop_along(easel->centre, i - 5), loop_along(easel->centre, i + 5)) < 0.95f) {
            draw_line(&easel->canvas, easel_beside(easel, i, 0), easel_beside(easel, i + 3, 0),
                      2 * half + 14, i % 2 ? 0xffd03030 : 0xfff0f0f0);
        }
    }
    colour_t tarmac = rng_chance(&easel->rng, 0.7f) ? 0xff606068 : 0xffa07848;
    easel_stroke(easel, 0, count, (pen_t){0xffe8e8e8, 2 * half + 4});
    easel_stroke(easel, 0, count, (pen_t){tarmac, 2 * half});
    easel_draw_dashes(easel, 10, (pen_t){0xffe8e8d0, 2.5f});
    easel_draw_start_line(easel, half, 0xff101010, 0xffffffff);
    int bridge = rng_below(&easel->rng, count);
    draw_line(&easel->canvas, easel_beside(easel, bridge, -1.6f * half),
              easel_beside(easel, bridge, 1.6f * half), half, 0xff3060c0);
    easel_decorate(easel, true);
    easel_roughen(easel, 10 + rng_below(&easel->rng, 40));
}

static void draw_diagram(easel_t *easel) {
    static const colour_t sectors[] = {0xffe02020, 0xff20b0e8, 0xfff8d020};
    int count = easel->centre.count;
    easel->half = rng_range(&easel->rng, 6, 11);
    easel_stroke(easel, 0, count, (pen_t){0xff181820, 2 * easel->half});
    for (int i = 0; i < 3; i++) {
        easel_stroke(easel, i * count / 3, (i + 1) * count / 3,
                     (pen_t){sectors[i], 0.6f * easel->half});
    }
    for (int i = 0; i < 12; i++) {
        vec2_t at = easel_beside(easel, rng_below(&easel->rng, count),
                                 (easel->half + 12) * (i % 2 ? 1.0f : -1.0f));
        draw_disc(&easel->canvas, at, 13, 0xff181820);
        draw_ring(&easel->canvas, at, 5, 2, 0xffffffff);
    }
    easel_draw_start_line(easel, 2 * easel->half, 0xff101010, 0xffffffff);
}

// Zigzags of about a letter's size, one after another.
static void write_word(easel_t *easel, vec2_t at, float size, pen_t pen) {
    for (int letter = 0; letter < 5; letter++, at.x += 0.9f * size) {
        vec2_t last = at;
        for (int i = 1; i < 5; i++) {
            vec2_t next =
                vec2(at.x + rng_range(&easel->rng, 0, 0.7f * size), at.y + size * (float)(i % 2));
            easel_mark(easel, last, next, pen);
            last = next;
        }
    }
}

static void scribble_grass(easel_t *easel) {
    for (int patch = 0; patch < 8; patch++) {
        vec2_t at = easel_anywhere(easel), last = at;
        for (int i = 0; i < 24; i++) {
            vec2_t next = vec2(at.x + 6 * (float)i,
                               at.y + rng_range(&easel->rng, 15, 45) * (i % 2 ? 1.0f : -1.0f));
            if (float_min(easel_from_road(easel, vec2_lerp(last, next, 0.5f)),
                          float_min(easel_from_road(easel, last), easel_from_road(easel, next))) >
                -2) {
                easel_mark(easel, last, next, (pen_t){0xff50b048, 5, .grain = 0.4f});
            }
            last = next;
        }
    }
}

static void draw_busy_page(easel_t *easel) {
    int count = easel->centre.count;
    pen_t pen = {easel_any_pen(easel), rng_range(&easel->rng, 2, 5), easel->half,
                 0.25f * easel->half};
    scribble_grass(easel);
    easel_stroke_by_hand(easel, pen);
    pen.aside = -pen.aside;
    easel_stroke_by_hand(easel, pen);
    for (int car = 0; car < 3; car++) {
        int at = rng_below(&easel->rng, count);
        float aside = rng_range(&easel->rng, -0.4f, 0.4f) * easel->half;
        draw_line(&easel->canvas, easel_beside(easel, at, aside),
                  easel_beside(easel, at + 5, aside), 0.8f * easel->half, easel_any_pen(easel));
    }
    easel_draw_start_line(easel, easel->half * 1.2f, pen.colour, 0xffffffff);
    write_word(easel, easel_beside(easel, rng_below(&easel->rng, count), 1.5f * easel->half), 24,
               pen);
    write_word(easel, vec2(30, 12), 36, pen);
}

static void draw_retraced(easel_t *easel) {
    pen_t pen = {easel_any_pen(easel), rng_range(&easel->rng, 2, 4), 0,
                 rng_range(&easel->rng, 3, 7)};
    for (int passes = 2 + rng_below(&easel->rng, 3); passes > 0; passes--) {
        easel_stroke_by_hand(easel, pen);
    }
}

static void draw_on_a_desk(easel_t *easel) {
    canvas_t *canvas = &easel->canvas;
    vec2_t size = vec2((float)canvas->width, (float)canvas->height);
    if (rng_chance(&easel->rng, 0.5f)) {
        draw_two_edges(easel, false);
    } else {
        colour_t colour = easel_any_pen(easel);
        easel_stroke_by_hand(easel, (pen_t){colour, rng_range(&easel->rng, 3, 12), 0, 3});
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
    draw_line(canvas, vec2(pen, -10), vec2(pen + 320, 36), 20, easel_any_pen(easel));
}

static void draw_broad_road(easel_t *easel) {
    int count = easel->centre.count;
    colour_t pattern = easel_any_pen(easel);
    for (int i = 0; i < 30; i++) {
        vec2_t at = easel_anywhere(easel);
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
    easel_draw_start_line(easel, 1.35f * easel->half, 0xffffffff, 0xff101010);
    easel_roughen(easel, 4 + rng_below(&easel->rng, 30));
}

// Up to point `last`, in stripes of `colour` and white.
static void lay_kerbs(easel_t *easel, int last, float width, colour_t colour) {
    for (int i = 0; i < last; i++) {
        for (int side = -1; side <= 1; side += 2) {
            float aside = (float)side * (easel->half - width / 2);
            draw_line(&easel->canvas, easel_beside(easel, i, aside),
                      easel_beside(easel, i + 1, aside), width, i / 3 % 2 ? colour : 0xfff4f4f4);
        }
    }
}

static void draw_tiles(easel_t *easel) {
    static const colour_t grounds[] = {0xff27ae60, 0xffbb8044, 0xffe8d8a8},
                          roads[] = {0xffa6c9cb, 0xff484848, 0xff787c80};
    canvas_t *canvas = &easel->canvas;
    int count = easel->centre.count;
    canvas_fill(canvas, canvas_bounds(canvas), grounds[rng_below(&easel->rng, 3)]);
    easel_decorate(easel, true);
    easel_stroke(easel, 0, count, (pen_t){roads[rng_below(&easel->rng, 3)], 2 * easel->half});
    lay_kerbs(easel, count, 0.2f * easel->half, 0xffe86a17);
    for (int i = 0; i < 6; i++) {
        int at = rng_below(&easel->rng, count);
        easel_stroke(easel, at, at + 14, (pen_t){0x50000000, 3, 0.3f * easel->half, 4});
        draw_disc(canvas, easel_beside(easel, rng_below(&easel->rng, count), 1.1f * easel->half),
                  0.5f * easel->half, 0xff1c7840);
    }
    easel_draw_start_line(easel, 0.8f * easel->half, 0xff101010, 0xffffffff);
}

static void draw_pixel_map(easel_t *easel) {
    static const colour_t blocks[] = {0xffe02020, 0xfff0d020, 0xff2040e0, 0xff20c040};
    canvas_t *canvas = &easel->canvas;
    int count = easel->centre.count;
    canvas_fill(canvas, canvas_bounds(canvas), 0xff20a020);
    easel_stroke(easel, 0, count, (pen_t){0xffc8a060, 2.8f * easel->half});
    for (int i = 0; i < count; i += 2) {
        for (int side = -1; side <= 1; side += 2) {
            vec2_t at = easel_beside(easel, i, (float)side * 1.45f * easel->half);
            if (easel_from_road(easel, at) > 0.3f * easel->half) {
                canvas_fill(canvas, (rect_t){(int)at.x - 4, (int)at.y - 4, 8, 8},
                            blocks[i / 8 % 4]);
            }
        }
    }
    easel_stroke(easel, 0, count, (pen_t){0xff787878, 2 * easel->half});
    easel_draw_start_line(easel, easel->half, 0xff101010, 0xffffffff);
    easel_roughen(easel, 30 + rng_below(&easel->rng, 40));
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
    easel_draw_start_line(easel, easel->half, 0xff20b040, 0xff20b040);
}

static void draw_loose_edges(easel_t *easel) {
    float phase = rng_range(&easel->rng, 0, ANGLE_TURN), depth = rng_range(&easel->rng, 0.2f, 0.6f);
    pen_t pen = {easel_any_pen(easel), rng_range(&easel->rng, 2, 7)};
    easel->half = rng_range(&easel->rng, 22, 40);
    for (int side = -1; side <= 1; side += 2) {
        float aside = (float)side * easel->half;
        phase += 0.5f;
        for (int i = 0; i < easel->centre.count; i++) {
            easel_mark(easel, easel_beside(easel, i, aside * swelling(easel, i, phase, depth)),
                       easel_beside(easel, i + 1, aside * swelling(easel, i + 1, phase, depth)),
                       pen);
        }
    }
    if (rng_chance(&easel->rng, 0.5f)) {
        easel_draw_dashes(easel, 12, (pen_t){pen.colour, pen.width, 0, 2});
    }
    easel_draw_start_line(easel, 1.3f * easel->half, pen.colour, 0xffffffff);
}

static void draw_open_road(easel_t *easel) {
    int last = easel->centre.count * (70 + rng_below(&easel->rng, 20)) / 100;
    pen_t pen = {easel_any_pen(easel), rng_range(&easel->rng, 2, 5), easel->half,
                 0.15f * easel->half};
    if (rng_chance(&easel->rng, 0.4f)) {
        easel_stroke(easel, 0, last, (pen_t){0xff58585c, 2 * easel->half});
        lay_kerbs(easel, last, 0.2f * easel->half, 0xffd03030);
        return;
    }
    easel_stroke(easel, 0, last, pen);
    pen.aside = -pen.aside;
    easel_stroke(easel, 0, last, pen);
    for (int ends = rng_below(&easel->rng, 3), at = 0; ends > 0; ends--, at = last) {
        easel_mark(easel, easel_beside(easel, at, -1.2f * easel->half),
                   easel_beside(easel, at, 1.2f * easel->half), pen);
    }
}

static void draw_bare_edges(easel_t *easel) {
    draw_two_edges(easel, false);
}

static void draw_coloured_in(easel_t *easel) {
    draw_two_edges(easel, true);
}

static void draw_crayon(easel_t *easel) {
    colour_t colour = easel_any_pen(easel);
    easel_stroke_by_hand(easel, (pen_t){colour, rng_range(&easel->rng, 8, 22), 0, 3, 0.6f});
}

static void draw_chalk(easel_t *easel) {
    easel_stroke_by_hand(easel, (pen_t){0xfff0e8e0, rng_range(&easel->rng, 8, 14), 0, 3, 0.4f});
    easel_roughen(easel, 50);
}

static void draw_unfinished(easel_t *easel) {
    colour_t colour = easel_any_pen(easel);
    easel_stroke(easel, 0, easel->centre.count * 9 / 10,
                 (pen_t){colour, rng_range(&easel->rng, 3, 20), 0, 3});
}

#define WHITE 0xfffcfcf8
#define GRASS 0xff58a040
#define TARMAC 0xff585a5c

static const struct {
    void (*draw)(easel_t *easel);
    colour_t ground;
    bool is_on_paper, is_decorated;
} kinds[DOODLE_KIND_COUNT] = {
    [DOODLE_TWO_EDGES] = {draw_bare_edges, WHITE, true, true},
    [DOODLE_CRAYON] = {draw_crayon, WHITE, true, true},
    [DOODLE_COLOURED_IN] = {draw_coloured_in, WHITE, true, true},
    [DOODLE_EXERCISE_BOOK] = {draw_exercise_book, WHITE, true, true},
    [DOODLE_CHALK] = {draw_chalk, TARMAC},
    [DOODLE_GAME_MAP] = {draw_game_map, GRASS},
    [DOODLE_DIAGRAM] = {draw_diagram, WHITE},
    [DOODLE_UNFINISHED] = {draw_unfinished, WHITE, true, true},
    [DOODLE_BUSY_PAGE] = {draw_busy_page, WHITE, true, true},
    [DOODLE_RETRACED] = {draw_retraced, WHITE, true, true},
    [DOODLE_ON_A_DESK] = {draw_on_a_desk, WHITE, true, true},
    [DOODLE_BROAD_ROAD] = {draw_broad_road, GRASS},
    [DOODLE_TILES] = {draw_tiles, WHITE},
    [DOODLE_PIXEL_MAP] = {draw_pixel_map, WHITE},
    [DOODLE_PAINTED] = {draw_painted, WHITE},
    [DOODLE_LOOSE_EDGES] = {draw_loose_edges, WHITE, true},
    [DOODLE_OPEN_ROAD] = {draw_open_road, WHITE, true, true},
};

static void draw_kind(easel_t *easel, doodle_kind_t kind) {
    canvas_fill(&easel->canvas, canvas_bounds(&easel->canvas), kinds[kind].ground);
    if (kinds[kind].is_decorated) {
        easel_decorate(easel, false);
    }
    kinds[kind].draw(easel);
}

bool track_doodle_is_on_paper(doodle_kind_t kind) {
    return kinds[kind].is_on_paper;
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
