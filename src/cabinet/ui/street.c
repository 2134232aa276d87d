#include "cabinet/ui/street.h"

#include "gfx/badge.h"
#include "gfx/draw.h"
#include "gfx/span.h"
#include "math/angle.h"
#include "math/ease.h"

enum { BUS_HEIGHT = 62, ROAD_DEPTH = 22, STARS = 70, FLOCK = 900, PUFFS = 7 };

static const float DENSITY = 3;
static const float SPEED = 1.6f; // of the road, in the scene's own lengths a tick

#define WINDOW(x, y, half_width) BOX(x, y, half_width, 6.5f, 2.5f, COLOUR_INK, .erase = true)
#define FRAME(x, y, half_width) BOX(x, y, (half_width) + 1.2f, 7.7f, 3.5f, COLOUR_INK)
#define GLAZED(x, y, half_width) FRAME(x, y, half_width), WINDOW(x, y, half_width)

// The bus's pivot is on the road, midway along it.
static const shape_t body[] = {
    BOX(0, -34, 54, 27, 9, COLOUR_RED, .ink = 1.8f, .bevel = 2.2f),
    BOX(0, -37, 53.5f, 1.6f, 0, COLOUR_CREAM, .inside = true),
    BOX(0, -10, 53, 1.2f, 0, 0xffa82a40U, .inside = true),
    GLAZED(-39, -49, 8),
    GLAZED(-19.5f, -49, 8),
    GLAZED(0, -49, 8),
    GLAZED(19.5f, -49, 8),
    GLAZED(39.5f, -49, 8.5f),
    GLAZED(-39, -26, 8),
    GLAZED(-19.5f, -26, 8),
    GLAZED(0, -26, 8),
    GLAZED(41, -26, 8),
    BOX(20, -21, 7, 12, 2, COLOUR_SKY, .ink = 1.2f),
    LINE(20, -33, 20, -9, 0.6f, COLOUR_INK),
    DISC(-31, -7, 11, COLOUR_INK, .inside = true),
    DISC(39, -7, 10.5f, COLOUR_INK, .inside = true),
    OVAL(54.5f, -15, 2, 3, COLOUR_YELLOW, .ink = 1),
    BOX(-54.5f, -16, 1.2f, 2.5f, 1, COLOUR_ORANGE, .ink = 1),
    BOX(-54, -8.5f, 4, 1.5f, 1.5f, COLOUR_MIST, .ink = 1),
    BOX(54, -8.5f, 3, 1.5f, 1.5f, COLOUR_MIST, .ink = 1),
};

static const shape_t wheel[] = {
    DISC(0, 0, 7.2f, COLOUR_SLATE, .ink = 1.3f),
    DISC(0, 0, 4.2f, COLOUR_CREAM),
    LINE(-2.4f, 0, 2.4f, 0, 0.8f, COLOUR_RED),
    LINE(0, -2.4f, 0, 2.4f, 0.8f, COLOUR_RED),
};

static const shape_t tree[] = {
    BOX(0, -9, 1.8f, 9, 0, 0xff2c2450U),
    DISC(-7, -21, 8, 0xff2b5a68U),
    DISC(7, -22, 9, 0xff2b5a68U),
    DISC(0, -30, 10, 0xff2b5a68U),
    DISC(-3, -32, 7, 0xff357874U, .inside = true),
    DISC(-9, -23, 4, 0xff357874U, .inside = true),
};

static const shape_t lamp[] = {
    LINE(0, 0, 0, -44, 1, COLOUR_INK),
    LINE(0, -44, 7, -47, 1, COLOUR_INK),
    DISC(8, -43, 9, COLOUR_ALPHA(COLOUR_YELLOW, 70), .blur = 7),
    DISC(8, -44, 2.6f, COLOUR_CREAM),
    BOX(8, -46.5f, 4, 1.4f, 1.2f, COLOUR_INK),
};

static sprite_t bake_passenger(arena_t *arena, colour_t colour) {
    const shape_t shapes[] = {
        OVAL(0, 3, 5, 7, colour, .ink = 1, .bevel = 1),
        DISC(0.2f, 0, 1.7f, COLOUR_WHITE),
        DISC(3.4f, 0, 1.7f, COLOUR_WHITE),
        DISC(0.8f, 0, 0.9f, COLOUR_INK),
        DISC(4, 0, 0.9f, COLOUR_INK),
    };
    return SPRITE_BAKE(arena, shapes, DENSITY);
}

void street_bake(street_t *street, arena_t *arena) {
    street->body = SPRITE_BAKE(arena, body, DENSITY);
    street->wheel = SPRITE_BAKE(arena, wheel, DENSITY);
    street->tree = SPRITE_BAKE(arena, tree, DENSITY);
    street->lamp = SPRITE_BAKE(arena, lamp, DENSITY);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        street->passengers[seat] = bake_passenger(arena, badge_colour(seat));
    }
}

typedef struct {
    street_t *art;
    const canvas_t *canvas;
    float scale; // pixels to one of the scene's lengths
    float time;
    int kerb; // in pixels from the top
} scene_t;

static int pixels(const scene_t *scene, float length) {
    return float_round(length * scene->scale);
}

static void draw_sky(const scene_t *scene) {
    const canvas_t *canvas = scene->canvas;
    const colour_t dusk = 0xff7a44b0U;
    int middle = scene->kerb * 11 / 20;
    int low = scene->kerb * 4 / 5;
    canvas_gradient(canvas, (rect_t){0, 0, canvas->width, middle}, COLOUR_NIGHT, dusk);
    canvas_gradient(canvas, (rect_t){0, middle, canvas->width, low - middle}, dusk, 0xfff0709cU);
    canvas_gradient(canvas, (rect_t){0, low, canvas->width, scene->kerb - low}, 0xfff0709cU,
                    0xffffc060U);
    rng_t rng = rng_seed(1, 0);
    for (int star = 0; star < STARS; star++) {
        float x = rng_range(&rng, 0, (float)canvas->width);
        float height = rng_unit(&rng);
        float twinkle = 0.65f + 0.35f * angle_sin(scene->time * 0.05f + (float)star);
        draw_disc(canvas, vec2(x, height * (float)middle), (star % 5 ? 0.6f : 1) * scene->scale,
                  colour_fade(COLOUR_CREAM, twinkle * (1.1f - height)));
    }
    vec2_t sun = vec2((float)canvas->width * 0.8f, (float)scene->kerb - 52 * scene->scale);
    draw_disc(canvas, sun, 36 * scene->scale, COLOUR_ALPHA(COLOUR_YELLOW, 50));
    draw_disc(canvas, sun, 28 * scene->scale, 0xffffe08aU);
}

// Things that pass at `pace` times the road's speed, one to each `spacing`.
typedef struct {
    int index;
    float x, step;
} row_t;

static row_t first_in_row(const scene_t *scene, float pace, float spacing) {
    float travelled = scene->time * SPEED * pace;
    int index = float_floor(travelled / spacing) - 1;
    return (row_t){index, ((float)index * spacing - travelled) * scene->scale,
                   spacing * scene->scale};
}

static bool next_in_row(const scene_t *scene, row_t *row) {
    row->index++;
    row->x += row->step;
    return row->x < (float)scene->canvas->width + row->step;
}

static void draw_windows(const scene_t *scene, rect_t house, rng_t *rng) {
    int side = pixels(scene, 3);
    int pitch = pixels(scene, 7);
    int columns = (house.width - side) / pitch;
    int left = house.x + (house.width - (columns - 1) * pitch - side) / 2;
    for (int y = house.y + pitch - side / 2; y + pitch < scene->kerb; y += pitch + side / 2) {
        for (int column = 0; column < columns; column++) {
            colour_t light = rng_chance(rng, 0.45f) ? 0xffffd87aU : 0xff4e3a82U;
            canvas_fill(scene->canvas, (rect_t){left + column * pitch, y, side, side + side / 3},
                        light);
        }
    }
}

static void draw_houses(const scene_t *scene, bool near) {
    colour_t colour = near ? 0xff3a2c6aU : 0xff9a54a4U;
    row_t row = first_in_row(scene, near ? 0.28f : 0.1f, near ? 38 : 21);
    do {
        rng_t rng = rng_seed((uint64_t)row.index, near);
        int height = pixels(scene, near ? rng_range(&rng, 20, 52) : rng_range(&rng, 34, 78));
        int width = float_round(row.step * rng_range(&rng, 0.7f, 1.05f));
        rect_t house = {float_round(row.x), scene->kerb - height, width, height};
        canvas_fill(scene->canvas, house, colour);
        vec2_t eaves = vec2((float)house.x, (float)house.y + 1);
        if (rng_chance(&rng, 0.45f)) {
            draw_triangle(scene->canvas, eaves, vec2(eaves.x + (float)width, eaves.y),
                          vec2(eaves.x + (float)width / 2, eaves.y - 11 * scene->scale), colour);
        } else {
            int chimney = pixels(scene, 4);
            canvas_fill(scene->canvas,
                        (rect_t){house.x + chimney, house.y - chimney, chimney, chimney}, colour);
        }
        if (near) {
            draw_windows(scene, house, &rng);
        }
    } while (next_in_row(scene, &row));
}

static void draw_road(const scene_t *scene) {
    const canvas_t *canvas = scene->canvas;
    row_t row = first_in_row(scene, 0.8f, 74);
    do {
        street_t *art = scene->art;
        bool is_tree = row.index % 3;
        stamp_draw(canvas, is_tree ? &art->tree_stamp : &art->lamp_stamp,
                   is_tree ? &art->tree : &art->lamp, 1,
                   (pose_t){.at = {row.x, (float)scene->kerb}, .scale = scene->scale});
    } while (next_in_row(scene, &row));

    int kerb_depth = pixels(scene, 3);
    canvas_gradient(canvas, (rect_t){0, scene->kerb, canvas->width, canvas->height - scene->kerb},
                    COLOUR_SLATE, COLOUR_NIGHT);
    canvas_fill(canvas, (rect_t){0, scene->kerb, canvas->width, kerb_depth}, COLOUR_MIST);
    row = first_in_row(scene, 1, 40);
    do {
        rect_t dash = {float_round(row.x), scene->kerb + pixels(scene, 16), pixels(scene, 20),
                       pixels(scene, 2)};
        canvas_fill(canvas, dash, COLOUR_CREAM);
        canvas_fill(canvas, (rect_t){dash.x, scene->kerb, dash.width, kerb_depth}, COLOUR_CREAM);
    } while (next_in_row(scene, &row));
}

// A square with a faint trail three times as long.
static void draw_tracker(const canvas_t *canvas, int x, int y, int side, colour_t colour) {
    enum { TRAIL_WEIGHT = 76 };
    if (x < 4 * side || x + side > canvas->width || !canvas_has_row(canvas, y) ||
        !canvas_has_row(canvas, y + side - 1)) {
        canvas_fill(canvas, (rect_t){x - 3 * side, y, 3 * side, side},
                    COLOUR_ALPHA(colour, TRAIL_WEIGHT));
        canvas_fill(canvas, (rect_t){x, y, side, side}, colour);
        return;
    }
    for (int row = y; row < y + side; row++) {
        uint32_t *start = canvas_row(canvas, row) + x - 3 * side;
        for (uint32_t *four = start; four < start + 4 * side; four += 4) {
            span_store(four, span_mix(span_load(four), span_four(colour), TRAIL_WEIGHT));
        }
        span_set(start + 3 * side, side, colour);
    }
}

// Each tracker rides a little way off one winding ribbon that ends at the bus's tail.
static void draw_flock(const scene_t *scene, vec2_t tail, int count) {
    int side = int_max(1, pixels(scene, 1));
    float turns = scene->time / ANGLE_TURN;
    for (int first = 0; first < count; first += 4) {
        span_numbers_t numbers = (span_numbers_t){0, 1, 2, 3} + first;
        span_pixels_t dice = span_dice(numbers);
        span_amounts_t behind = span_amounts((span_numbers_t)(dice & 0xfff)) / 0x1000;
        span_amounts_t off = 0.1f + span_amounts((span_numbers_t)(dice >> 24)) * (0.9f / 0x100);
        span_amounts_t spin =
            0.03f + span_amounts((span_numbers_t)(dice >> 12 & 0xfff)) * (0.06f / 0x1000);
        span_amounts_t angle = turns * spin + span_amounts(numbers) / ANGLE_TURN;
        span_amounts_t swirl = off * (4 + 17 * behind);
        span_amounts_t ribbon =
            (span_sin(behind * (7 / ANGLE_TURN) - turns * 0.045f) * 20 - 34) * behind;
        span_amounts_t x = tail.x + (span_sin(angle + 0.25f) * swirl - 190 * behind) * scene->scale;
        span_amounts_t y = tail.y + (span_sin(angle) * swirl + ribbon) * scene->scale;
        for (int i = 0; i < 4; i++) {
            int top = float_round(y[i]);
            if (top + side <= scene->canvas->above || top >= canvas_end_row(scene->canvas)) {
                continue;
            }
            draw_tracker(scene->canvas, float_round(x[i]), top, side,
                         colour_mix(COLOUR_WHITE, numbers[i] % 3 ? COLOUR_SKY : COLOUR_TEAL,
                                    off[i] + behind[i]));
        }
    }
}

static void draw_bus(const scene_t *scene, vec2_t at) {
    static const vec2_t seats[SEAT_COUNT] = {{41, -25}, {39, -48}, {0, -48}, {-20, -25}};
    static const float axles[] = {-31, 39};
    const canvas_t *canvas = scene->canvas;
    float scale = scene->scale;
    for (int puff = 0; puff < PUFFS; puff++) {
        float life = scene->time / 50 + (float)puff / PUFFS;
        life -= (float)float_floor(life);
        draw_disc(canvas, vec2_step(at, vec2(-58 - 50 * life, -7 - 12 * life * life), scale),
                  (1.5f + 5 * life) * scale, colour_fade(COLOUR_CREAM, 0.6f * (1 - life)));
    }
    draw_oval(canvas, at, vec2(60 * scale, 3 * scale), COLOUR_ALPHA(COLOUR_INK, 130));
    vec2_t sprung = vec2(at.x, at.y + 0.7f * scale * angle_sin(scene->time * 0.23f));
    rect_t inside = {float_round(sprung.x - 50 * scale), float_round(sprung.y - 57 * scale),
                     pixels(scene, 100), pixels(scene, 40)};
    canvas_fill(canvas, inside, 0xffffe9a8U);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        vec2_t place = seats[seat];
        place.y += 1.2f * angle_sin(scene->time * 0.17f + 2 * (float)seat);
        sprite_draw(canvas, &scene->art->passengers[seat],
                    (pose_t){.at = vec2_step(sprung, place, scale), .scale = scale});
    }
    stamp_draw(canvas, &scene->art->body_stamp, &scene->art->body, 1,
               (pose_t){.at = sprung, .scale = scale});
    for (int axle = 0; axle < COUNT_OF(axles); axle++) {
        sprite_draw(canvas, &scene->art->wheel,
                    (pose_t){.at = vec2_step(at, vec2(axles[axle], -8), scale),
                             .scale = scale,
                             .angle = scene->time * SPEED / 8});
    }
}

int street_draw(street_t *street, const ui_t *ui) {
    enum { DRIVE_IN_TICKS = 80 };
    const canvas_t *canvas = ui->canvas;
    scene_t scene = {.art = street, .canvas = canvas, .time = ui->age};
    scene.scale = float_min((float)canvas->height / 270, (float)canvas->width / 200);
    scene.kerb = (ui->height - UI_FOOTER) * ui->unit - pixels(&scene, ROAD_DEPTH);
    draw_sky(&scene);
    draw_houses(&scene, false);
    draw_houses(&scene, true);
    draw_road(&scene);
    float home = (float)canvas->width * 0.56f + 10 * scene.scale * angle_sin(scene.time * 0.017f);
    float along = float_lerp(-70 * scene.scale, home, ease_out(scene.time / DRIVE_IN_TICKS));
    vec2_t bus = vec2((float)float_round(along), (float)scene.kerb + 12 * scene.scale);
    draw_flock(&scene, vec2_step(bus, vec2(-68, -32), scene.scale),
               ui->frame->plain ? FLOCK / 3 : FLOCK);
    draw_bus(&scene, bus);
    return float_round(bus.y - BUS_HEIGHT * scene.scale) / ui->unit;
}
