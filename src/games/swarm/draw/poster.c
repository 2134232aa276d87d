// The picture in menus: a ship circling a black hole with a flock streaming after it. It has no
// state, so every speck is placed by a formula of the time.
#include "games/swarm/draw/draw.h"
#include "gfx/draw.h"
#include "gfx/span.h"
#include "math/angle.h"

enum { PIXELS_PER_SPECK = 14, MOST_SPECKS = 5000, SPECK_LENGTH = 3, LOOP_TICKS = 6283 };

#define CIRCLING 0.02f // radians a tick: a whole number of turns in LOOP_TICKS

typedef struct {
    vec2_t centre, radii;
    float time;
} course_t;

static vec2_t on_course(const course_t *course, float angle, float spread) {
    vec2_t direction = angle_polar(angle, spread);
    return vec2_add(course->centre,
                    vec2(direction.x * course->radii.x, direction.y * course->radii.y));
}

// Those that are off the canvas rewrite its first pixel as it is.
static inline void add_specks(const canvas_t *canvas, span_amounts_t x, span_amounts_t y,
                              const glow_ramp_t *ramp, span_numbers_t heat) {
    span_numbers_t shown = (x >= 0) & (x < (float)canvas->width) & (y >= (float)canvas->above) &
                           (y < (float)canvas_end_row(canvas));
    span_numbers_t at = ((span_whole(y) - canvas->above) * canvas->stride + span_whole(x)) & shown;
    uint32_t *pixels = canvas_row(canvas, canvas->above);
    const colour_t *colours = ramp->colours;
    span_pixels_t lit = span_blend(
        (span_pixels_t){pixels[at[0]], pixels[at[1]], pixels[at[2]], pixels[at[3]]},
        (span_pixels_t){colours[heat[0]], colours[heat[1]], colours[heat[2]], colours[heat[3]]},
        (span_pixels_t)shown & 150);
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        pixels[at[i]] = lit[i];
    }
}

// Thick and hot just behind the ship; wider, thinner and cooler further back.
static void draw_flock(const swarm_art_t *art, canvas_t canvas, const course_t *course) {
    int specks = int_min(MOST_SPECKS, canvas.width * canvas.height / PIXELS_PER_SPECK + 200) & -4;
    float turns = course->time * (CIRCLING / ANGLE_TURN);
    for (int first = 0; first < specks && canvas_has_row(&canvas, canvas.above); first += 4) {
        span_numbers_t numbers = (span_numbers_t){0, 1, 2, 3} + first;
        span_pixels_t dice = span_dice(numbers);
        span_amounts_t back = 1 - span_amounts(numbers) / (float)specks;
        span_amounts_t width = span_amounts((span_numbers_t)(dice & 0xfff)) / 0x1000;
        span_amounts_t phase = span_amounts((span_numbers_t)(dice >> 12 & 0xfff)) / 0x1000;
        span_amounts_t rate = span_amounts((span_numbers_t)(2 + ((dice >> 24) * 3 >> 8)));
        span_amounts_t sway = width * span_sin(phase + turns * rate);
        span_amounts_t angle = turns - (0.55f + 4.4f * back * back) * (1 / ANGLE_TURN);
        span_amounts_t x = span_sin(angle + 0.25f) * course->radii.x;
        span_amounts_t y = span_sin(angle) * course->radii.y;
        span_amounts_t length = span_sqrt(x * x + y * y),
                       spread = 1 + sway * (0.05f + 0.75f * back);
        span_amounts_t step_x = y / length, step_y = -x / length;
        span_numbers_t heat = span_whole(250 * (1 - 0.72f * back) * (1 - 0.4f * span_abs(sway)));
        x = course->centre.x + x * spread;
        y = course->centre.y + y * spread;
        for (int step = 0; step < SPECK_LENGTH; step++, x += step_x, y += step_y) {
            add_specks(&canvas, x, y, &art->ramps[0], heat - (step * heat >> 2));
        }
    }
}

void swarm_draw_poster(const void *baked, const canvas_t *canvas, int tick) {
    const swarm_art_t *art = baked;
    vec2_t size = vec2((float)canvas->width, (float)canvas->height);
    float side = float_min(size.x, size.y), scale = float_clamp(side / 170, 0.42f, 2.2f);
    vec2_t radii =
        vec2(0.33f * float_min(size.x, 1.6f * side), 0.33f * float_min(size.y, 1.6f * side));
    course_t course = {vec2_scale(size, 0.5f), radii, (float)int_wrap(tick, LOOP_TICKS)};
    canvas_gradient(canvas, canvas_bounds(canvas), 0xff0a0820U, 0xff221448U);
    swarm_draw_stars(art, canvas, int_min(SWARM_STARS, (int)side / 3), tick);
    float angle = course.time * CIRCLING;
    draw_light(canvas, on_course(&course, angle - 1, 1), float_min(0.4f * side, 90),
               COLOUR_ALPHA(COLOUR_RED, 150));
    draw_flock(art, *canvas, &course);
    swarm_whirl_draw(&art->whirl, canvas, course.centre, 0.7f * scale, 0, course.time);
    vec2_t at = on_course(&course, angle, 1);
    pose_t ship = {at, angle_of(vec2_sub(on_course(&course, angle + 0.1f, 1), at)), scale};
    pose_t flame = ship;
    flame.at = vec2_add(at, angle_polar(ship.angle, -14 * scale));
    flame.stretch.x = 0.8f + 0.15f * (float)int_wrap(tick, 3);
    sprite_draw(canvas, &art->flame, flame);
    for (int i = 0; i < 3; i++) {
        pose_t shot = ship;
        float flown = (float)(20 + int_wrap(tick, 8) * 4 + 32 * i);
        shot.at = vec2_add(at, angle_polar(ship.angle - 0.004f * flown, flown * scale));
        sprite_draw(canvas, &art->shots[0], shot);
    }
    sprite_draw(canvas, &art->ships[0], ship);
}
