// The picture in menus: a ship circling a black hole with a flock streaming after it. It has no
// state, so every speck is placed by a formula of the time.
#include "games/swarm/draw/draw.h"
#include "gfx/draw.h"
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

static void add_speck(const canvas_t *canvas, vec2_t at, colour_t colour) {
    if (at.x >= 0 && at.y >= 0 && at.x < (float)canvas->width &&
        canvas_has_row(canvas, (int)at.y)) {
        uint32_t *pixel = canvas_row(canvas, (int)at.y) + (int)at.x;
        *pixel = colour_blend(*pixel, colour, 150);
    }
}

// Thick and hot just behind the ship; wider, thinner and cooler further back.
static void draw_flock(const swarm_art_t *art, const canvas_t *canvas, const course_t *course) {
    int specks = int_min(MOST_SPECKS, canvas->width * canvas->height / PIXELS_PER_SPECK + 200);
    rng_t rng = rng_seed(2, 0);
    for (int i = 0; i < specks; i++) {
        float back = 1 - (float)i / (float)specks;
        back *= back;
        float width = rng_unit(&rng), phase = rng_range(&rng, 0, ANGLE_TURN);
        float sway = width * angle_sin(phase + course->time * CIRCLING * (float)(2 + i % 3));
        float angle = course->time * CIRCLING - 0.55f - 4.4f * back;
        vec2_t at = on_course(course, angle, 1 + sway * (0.05f + 0.75f * float_sqrt(back)));
        vec2_t along = vec2_normalise(vec2_right(vec2_sub(at, course->centre)));
        int heat = (int)(250 * (1 - 0.72f * float_sqrt(back)) * (1 - 0.4f * float_abs(sway)));
        for (int step = 0; step < SPECK_LENGTH; step++) {
            add_speck(canvas, vec2_step(at, along, (float)-step),
                      art->ramps[0].colours[heat - step * heat / 4]);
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
    draw_flock(art, canvas, &course);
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
