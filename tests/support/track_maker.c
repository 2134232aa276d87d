#include "tests/support/track_maker.h"

#include "base/hash.h"
#include "gfx/draw.h"
#include "gfx/text.h"
#include "tests/support/track_plan.h"

#include <stdio.h>
#include <stdlib.h>

#define GRASS 0xff3c9c3aU
#define TARMAC 0xff808080U
#define BLACK 0xff000000U

static const char *const SHAPE_NAMES[MAKER_SHAPE_COUNT] = {
    "blob", "hairpins", "maze", "circuit", "crossing", "swelling", "close"};

static const struct {
    const char *name;
    colour_t ground, road;
} PAINTS[MAKER_PAINT_COUNT] = {
    {"grey-on-green", GRASS, TARMAC},
    {"black-on-white", COLOUR_WHITE, BLACK},
    {"kerbs-on-clear", 0, 0xff6a6e78},
    {"lane-marks", GRASS, 0xff303034},
    {"noisy", GRASS, TARMAC},
    {"scenery", GRASS, TARMAC},
    {"pit-lane", GRASS, TARMAC},
    {"coloured", 0xffe6d29b, 0xff3c4a78},
    {"white-on-black", BLACK, COLOUR_WHITE},
    {"textured", GRASS, 0xff585a60},
    {"outline", COLOUR_WHITE, COLOUR_WHITE},
    {"pencil", 0xfff8f4ea, 0xff404048},
};

// Where a pixel lies in relation to the nearest stretch, in the plan's units.
typedef struct {
    float inside; // of the road's edge; negative off it
    float aside;  // from the centre line
    float along;  // from the start
} spot_t;

typedef struct {
    track_plan_t plan;
    maker_paint_t paint;
    float zoom;
    rng_t rng;
    canvas_t canvas;
    spot_t *spots;
} easel_t;

static void measure_segment(const easel_t *easel, vec2_t from, vec2_t to, float half, float along) {
    vec2_t middle = vec2_scale(vec2_lerp(from, to, 0.5f), easel->zoom);
    int reach = float_round((half + vec2_distance(from, to) / 2 + 2) * easel->zoom) + 1;
    rect_t area = canvas_clip(&easel->canvas, (rect_t){(int)middle.x - reach, (int)middle.y - reach,
                                                       2 * reach + 1, 2 * reach + 1});
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            vec2_t point = vec2_scale(vec2((float)x + 0.5f, (float)y + 0.5f), 1 / easel->zoom);
            vec2_t nearest = vec2_nearest_on_segment(point, from, to);
            float aside = vec2_distance(point, nearest);
            spot_t *spot = &easel->spots[y * easel->canvas.width + x];
            if (half - aside > spot->inside) {
                *spot = (spot_t){half - aside, aside, along + vec2_distance(from, nearest)};
            }
        }
    }
}

static void measure_road(easel_t *easel) {
    loop_t centre = easel->plan.centre;
    for (int i = 0; i < easel->canvas.width * easel->canvas.height; i++) {
        easel->spots[i].inside = -1e9f;
    }
    bool pencil = easel->paint == MAKER_PENCIL;
    for (int i = 0; i < centre.count && pencil; i++) {
        vec2_t aside = vec2_right(loop_along(centre, i));
        centre.points[i] = vec2_step(centre.points[i], aside, rng_range(&easel->rng, -1.2f, 1.2f));
    }
    float along = 0;
    for (int i = 0; i < centre.count; i++) {
        float half = pencil ? 1.3f : track_plan_half_width(&easel->plan, i);
        measure_segment(easel, centre.points[i], loop_at(centre, i + 1), half, along);
        along += vec2_distance(centre.points[i], loop_at(centre, i + 1));
    }
}

static bool is_odd_band(float distance, float band) {
    return float_floor(distance / band) % 2;
}

static colour_t lane_colour(spot_t spot) {
    if (spot.along < 12) {
        return is_odd_band(spot.along, 6) != is_odd_band(spot.aside, 6) ? BLACK : COLOUR_WHITE;
    }
    bool edge_line = spot.inside > 1.5f && spot.inside < 3;
    return spot.aside < 1 || edge_line ? COLOUR_YELLOW : PAINTS[MAKER_LANE_MARKS].road;
}

static colour_t road_colour(maker_paint_t paint, spot_t spot) {
    colour_t plain = PAINTS[paint].road;
    switch (paint) {
    case MAKER_BLACK_ON_WHITE:
        return spot.along < 9 ? COLOUR_GREEN : plain;
    case MAKER_KERBS_ON_CLEAR:
        if (spot.inside < 4) {
            return is_odd_band(spot.along, 14) ? COLOUR_RED : COLOUR_WHITE;
        }
        return plain;
    case MAKER_LANE_MARKS:
        return lane_colour(spot);
    case MAKER_COLOURED:
        return spot.aside < 1.2f && is_odd_band(spot.along, 20) ? COLOUR_WHITE : plain;
    case MAKER_OUTLINE:
        return spot.inside < 2 ? BLACK : plain;
    default:
        return plain;
    }
}

// The same for every pixel of a square `block` wide.
static colour_t speckle(colour_t colour, int x, int y, int block, int amount) {
    uint64_t noise = hash_number(hash_number(HASH_START + block, x / block), y / block);
    colour_t out = colour & 0xff000000;
    for (int shift = 0; shift < 24; shift += 8) {
        int change = (int)(noise >> (shift + 32) & 0xff) * (2 * amount + 1) / 256 - amount;
        out |= (colour_t)int_clamp((int)(colour >> shift & 0xff) + change, 0, 255) << shift;
    }
    return out;
}

static void paint_ground(const easel_t *easel) {
    const canvas_t *canvas = &easel->canvas;
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            colour_t colour = PAINTS[easel->paint].ground;
            if (easel->paint == MAKER_TEXTURED) {
                colour = colour_mix(0xff2a7a30, 0xffa8c050, (float)y / (float)canvas->height);
                colour = speckle(speckle(colour, x, y, 23, 10), x, y, 2, 12);
            }
            canvas_row(canvas, y)[x] = colour;
        }
    }
}

static void paint_road(const easel_t *easel) {
    for (int i = 0; i < easel->canvas.width * easel->canvas.height; i++) {
        colour_t *pixel = &easel->canvas.pixels[i];
        float cover = easel->spots[i].inside * easel->zoom + 0.5f;
        if (cover > 0) {
            colour_t road = road_colour(easel->paint, easel->spots[i]);
            *pixel = *pixel ? colour_mix(*pixel, road, cover) : colour_fade(road, cover);
        }
        if (easel->paint == MAKER_NOISY) {
            int x = i % easel->canvas.width, y = i / easel->canvas.width;
            *pixel = speckle(speckle(*pixel, x, y, 8, 6), x, y, 1, 11);
        }
    }
}

// Whether the picture has room for a disc here, clear of the road.
static bool is_clear(const easel_t *easel, vec2_t point, float radius) {
    const track_plan_t *plan = &easel->plan;
    int nearest = loop_nearest(plan->centre, point);
    float to_edge = float_min(float_min(point.x, plan->size.x - point.x),
                              float_min(point.y, plan->size.y - point.y));
    return to_edge > radius && vec2_distance(point, plan->centre.points[nearest]) >
                                   track_plan_half_width(plan, nearest) + radius;
}

static void stroke(const easel_t *easel, vec2_t from, vec2_t to, float width) {
    draw_line(&easel->canvas, vec2_scale(from, easel->zoom), vec2_scale(to, easel->zoom),
              width * easel->zoom, TARMAC);
}

// A point `beyond` the road's edge; the sign chooses the side.
static vec2_t beside(const track_plan_t *plan, int index, float beyond) {
    float half = track_plan_half_width(plan, index);
    return vec2_step(loop_at(plan->centre, index), vec2_right(loop_along(plan->centre, index)),
                     beyond + (beyond > 0 ? half : -half));
}

static void paint_scenery(easel_t *easel) {
    enum { THINGS = 40, DEAD_ENDS = 8, FRAME = 4 };
    const track_plan_t *plan = &easel->plan;
    for (int i = 0; i < THINGS; i++) {
        float x = rng_range(&easel->rng, 0, plan->size.x);
        vec2_t point = vec2(x, rng_range(&easel->rng, 0, plan->size.y));
        vec2_t at = vec2_scale(point, easel->zoom);
        if (!is_clear(easel, point, 45)) {
            continue;
        }
        if (i % 3 == 0) {
            text_style_t style = {2, COLOUR_WHITE, .align = TEXT_CENTRE, .bold = true};
            text_draw(&easel->canvas, (int)at.x, (int)at.y, style, "BOB");
        } else {
            draw_ring(&easel->canvas, at, 18 * easel->zoom, (i % 3 == 1 ? 8 : 30) * easel->zoom,
                      i % 2 ? TARMAC : COLOUR_BLUE);
        }
    }
    for (int i = 0; i < DEAD_ENDS; i++) {
        int index = rng_below(&easel->rng, plan->centre.count);
        vec2_t end = beside(plan, index, i % 2 ? 45 : -45);
        if (is_clear(easel, end, 40)) {
            stroke(easel, plan->centre.points[index], end, 20);
        }
    }
    vec2_t corners[4] = {{0, 0}, {plan->size.x, 0}, plan->size, {0, plan->size.y}};
    for (int i = 0; i < 4; i++) {
        stroke(easel, corners[i], corners[(i + 1) % 4], 2 * FRAME);
    }
}

// Beside the first stretch that has room for one.
static void paint_pit_lane(const easel_t *easel) {
    enum { POINTS = 36, MERGE = 9, AWAY = 24 };
    const track_plan_t *plan = &easel->plan;
    for (int tried = 0; tried < 2 * plan->centre.count; tried += 5) {
        int first = tried / 2, clear = 0;
        float side = tried % 2 ? AWAY : -AWAY;
        while (clear <= POINTS && is_clear(easel, beside(plan, first + clear, side), AWAY - 2)) {
            clear++;
        }
        if (clear > POINTS) {
            vec2_t last = loop_at(plan->centre, first);
            for (int i = MERGE; i <= POINTS - MERGE; i++) {
                stroke(easel, last, beside(plan, first + i, side), 0.55f * plan->half_width);
                last = beside(plan, first + i, side);
            }
            stroke(easel, last, loop_at(plan->centre, first + POINTS), 0.55f * plan->half_width);
            return;
        }
    }
}

made_track_t track_maker_draw(uint64_t seed, maker_shape_t shape, maker_paint_t paint, float zoom) {
    arena_t arena;
    if (!arena_create(&arena, 1 << 20)) {
        abort();
    }
    easel_t easel = {.paint = paint, .zoom = zoom, .rng = rng_seed(seed, shape)};
    easel.plan = track_plan(&easel.rng, shape, &arena);
    made_track_t made = {.lap_px = loop_length(easel.plan.centre) * zoom};
    snprintf(made.name, sizeof made.name, "%s-%s-%llu", SHAPE_NAMES[shape], PAINTS[paint].name,
             (unsigned long long)seed);
    int width = float_round(easel.plan.size.x * zoom),
        height = float_round(easel.plan.size.y * zoom);
    made.picture = (image_t){calloc((size_t)(width * height), sizeof(uint32_t)), width, height};
    easel.spots = calloc((size_t)(width * height), sizeof(spot_t));
    if (!made.picture.pixels || !easel.spots) {
        abort();
    }
    easel.canvas = canvas_of_image(made.picture);
    measure_road(&easel);
    paint_ground(&easel);
    if (paint == MAKER_SCENERY) {
        paint_scenery(&easel);
    } else if (paint == MAKER_PIT_LANE) {
        paint_pit_lane(&easel);
    }
    // Drawing on a canvas leaves the top byte meaningless.
    for (int i = 0; i < width * height && PAINTS[paint].ground; i++) {
        made.picture.pixels[i] |= 0xff000000;
    }
    paint_road(&easel);
    free(easel.spots);
    arena_destroy(&arena);
    return made;
}

made_track_t track_maker_numbered(int number) {
    return track_maker_draw((uint64_t)number, (maker_shape_t)(number % MAKER_SHAPE_COUNT),
                            (maker_paint_t)(number % MAKER_PAINT_COUNT), 1);
}
