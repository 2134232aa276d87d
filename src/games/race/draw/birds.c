#include "games/race/draw/birds.h"

#include "games/race/rules/pigeons.h"

#include <stdlib.h>

// However many birds there are, the cloud is about as thick as this many would make it.
#define DESIGN_FLOCK 10000.0f
#define BOLD_ZOOM 0.6f
#define NEAR_MARGIN 20.0f
#define WING_SPAN 3.8f
#define WING_TOP 0xffeef0fcU
#define WING_UNDERSIDE 0xff545880U

// The flock is drawn at three distances: a few as sprites, more as flapping ticks, and all as
// specks. Views share these counts.
enum { NEAR_BIRDS = 64, MIDDLE_BIRDS = 1000 };
enum { CIRCLING_BIRDS = 5, FLAP_TICKS = 3, SPECK_LEVEL = 64 };

// Its greatest opacity leaves the road's edges plain to see.
glow_ramp_t birds_ramp(void) {
    static const glow_stop_t stops[] = {{0, COLOUR_ALPHA(0xd8dcf0U, 0)},
                                        {SPECK_LEVEL, COLOUR_ALPHA(0xd8dcf0U, 84)},
                                        {2 * SPECK_LEVEL, COLOUR_ALPHA(0x8088b0U, 120)},
                                        {GLOW_LEVELS - 1, COLOUR_ALPHA(0x383c60U, 150)}};
    return glow_ramp(stops, COUNT_OF(stops));
}

void birds_prepare(scene_t *scene, const race_t *race, const race_view_t *view) {
    const flock_t *flock = &race->pigeons->flock;
    if (flock->count == 0) {
        return;
    }
    float thinning = float_min(DESIGN_FLOCK / (float)flock->count, 1);

    glow_begin(scene->glows[view->racer], &view->camera.canvas, 0);
    glow_plot(scene->glows[view->racer], flock,
              (glow_view_t){.origin = view->camera.origin,
                            .zoom = view->camera.zoom,
                            .rewind = view->camera.rewind,
                            .strength = int_max(float_round(SPECK_LEVEL * thinning), 1),
                            .bold = view->camera.zoom > BOLD_ZOOM});
}

static void draw_bird(const scene_t *scene, const race_t *race, const race_view_t *view, int number,
                      vec2_t position, vec2_t heading) {
    vec2_t at = camera_point(&view->camera, position);
    if (at.x < -NEAR_MARGIN || at.y < -NEAR_MARGIN ||
        at.x > (float)view->camera.canvas.width + NEAR_MARGIN ||
        at.y > (float)view->camera.canvas.height + NEAR_MARGIN) {
        return;
    }
    const sprite_t *sprite =
        &scene->art->pigeons[(race->play.ticks / FLAP_TICKS + number) % ART_FLAPS];
    sprite_draw(&view->camera.canvas, sprite,
                (pose_t){.at = at,
                         .angle = angle_of(heading),
                         .scale = view->camera.zoom * (0.8f + 0.1f * (float)(number % 4))});
}

// Those that are slowing a bus circle its roof.
static void draw_circling_birds(const scene_t *scene, const race_t *race, const race_view_t *view,
                                const racer_t *racer) {
    vec2_t centre = view_bus(view->frame, racer).body.position;
    float time = (float)(race->play.ticks % 3600) - view->camera.rewind;
    for (int i = 0; i < CIRCLING_BIRDS; i++) {
        float arrival = float_clamp(racer->mobbed * (CIRCLING_BIRDS + 1) - (float)i, 0, 1);
        float rate = i % 2 ? 0.09f : -0.11f;
        if (arrival > 0) {
            vec2_t outward = angle_direction(time * rate + 1.3f * (float)i);
            vec2_t position =
                vec2_step(centre, outward, float_lerp(150, 38 + 4 * (float)i, arrival));
            draw_bird(scene, race, view, i, position, vec2_scale(vec2_right(outward), rate));
        }
    }
}

// A wing is `span` pixels long, pale above and dark below, so that it shows on any ground.
static void draw_flapping_tick(const canvas_t *canvas, int x, int y, int span, int lift) {
    if (x < span || y < span || x >= canvas->width - span || y >= canvas->height - span - 1) {
        return;
    }
    for (int out = -span; out <= span; out++) {
        uint32_t *pixel = canvas_row(canvas, y - lift * abs(out) / 2) + x + out;
        pixel[0] = WING_TOP;
        pixel[canvas->stride] = WING_UNDERSIDE;
    }
}

static vec2_t position_shown(const flock_t *flock, const race_view_t *view, int index) {
    return vec2_step(flock_position(flock, index), flock_velocity(flock, index),
                     -view->camera.rewind);
}

static void draw_middle_birds(const race_t *race, const race_view_t *view, int first) {
    static const int lifts[ART_FLAPS] = {2, 1, -1, 1};
    const flock_t *flock = &race->pigeons->flock;
    int span = int_max(float_round(WING_SPAN * view->camera.zoom), 1);
    for (int i = first; i < int_min(flock->count, MIDDLE_BIRDS / race->player_count); i++) {
        vec2_t at = camera_point(&view->camera, position_shown(flock, view, i));
        draw_flapping_tick(&view->camera.canvas, float_floor(at.x), float_floor(at.y), span,
                           lifts[(race->play.ticks / FLAP_TICKS + i) % ART_FLAPS]);
    }
}

void birds_draw_near(const scene_t *scene, const race_t *race, const race_view_t *view) {
    const flock_t *flock = &race->pigeons->flock;
    int count = view->frame->plain ? 0 : int_min(flock->count, NEAR_BIRDS / race->player_count);
    draw_middle_birds(race, view, count);
    for (int i = 0; i < count; i++) {
        draw_bird(scene, race, view, i, position_shown(flock, view, i), flock_heading(flock, i));
    }
    for (int i = 0; i < race->racer_count; i++) {
        draw_circling_birds(scene, race, view, &race->play.racers[i]);
    }
}
