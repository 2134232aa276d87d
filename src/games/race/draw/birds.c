#include "games/race/draw/birds.h"

#include "games/race/draw/fixtures.h"
#include "games/race/rules/pigeons.h"
#include "gfx/span.h"

#include <stdlib.h>

#define SMALLEST_SCALE 0.36f
#define NEAR_PER_ZOOM 190.0f
#define STARTLE_RADIUS 135.0f
#define HORN_STARTLE_RADIUS 700.0f
#define ROOST_REACH 420.0f

enum {
    CIRCLING_BIRDS = 6,
    FLAP_TICKS = 4,
    ALOFT_TICKS = 80,
    SOLID_ALPHA = 120,
    STAMPS_A_FRAME = 6
};

void birds_settle(birds_t *birds, const race_t *race) {
    const race_layout_t *layout = race_layout(race);
    rng_t rng = rng_seed(layout->line.track->id, 0);
    for (int roost = 0; roost < layout->roost_count; roost++) {
        const track_node_t *node = waypoints_track_node(&layout->line, layout->roosts[roost]);
        for (int i = 0; i < BIRDS_TO_A_ROOST; i++) {
            float lane = (node->half_width - 12) * (2 * (float)i / (BIRDS_TO_A_ROOST - 1) - 1);
            vec2_t home =
                vec2_step(race_layout_point(layout, layout->roosts[roost], lane), node->along,
                          34 * (float)(i % 4) - 30 + rng_range(&rng, -10, 10));
            birds->roosting[roost][i] = (roosting_bird_t){.home = home};
        }
    }
}

static void startle(birds_t *birds, const race_t *race, body_t threat, float radius) {
    for (int roost = 0; roost < race_layout(race)->roost_count; roost++) {
        roosting_bird_t *flock = birds->roosting[roost];
        for (int i = 0; i < BIRDS_TO_A_ROOST &&
                        vec2_distance(flock[0].home, threat.position) < radius + ROOST_REACH;
             i++) {
            vec2_t apart = vec2_sub(flock[i].home, threat.position);
            if (!flock[i].aloft && vec2_length(apart) < radius) {
                flock[i].aloft = ALOFT_TICKS;
                flock[i].away = vec2_rotate(vec2_normalise(apart),
                                            angle_direction(0.7f * angle_sin(2.4f * (float)i)));
            }
        }
    }
}

void birds_follow(birds_t *birds, const race_t *race) {
    for (int roost = 0; roost < race_layout(race)->roost_count; roost++) {
        for (int i = 0; i < BIRDS_TO_A_ROOST; i++) {
            birds->roosting[roost][i].aloft = int_max(birds->roosting[roost][i].aloft - 1, 0);
        }
    }
    for (int i = 0; i < race->racer_count; i++) {
        startle(birds, race, race->play.racers[i].bus.body, STARTLE_RADIUS);
    }
    for (int i = 0; i < race->incident_count; i++) {
        if (race->incidents[i].kind == INCIDENT_SCATTER) {
            startle(birds, race, (body_t){race->incidents[i].position}, HORN_STARTLE_RADIUS);
        }
    }
}

// A sprite drawn on nothing leaves its own opacity in the top byte, and its edge darkened.
static void make_stamp(birds_t *birds, bird_stamp_t *stamp, const sprite_t *sprite, pose_t pose) {
    enum { SIDE = BIRDS_STAMP_SIDE };
    uint32_t pixels[SIDE * SIDE] = {0};
    sprite_draw(&(canvas_t){pixels, SIDE, SIDE, SIDE}, sprite, pose);
    stamp->count = 0;
    for (int i = 0; i < SIDE * SIDE && stamp->count < COUNT_OF(stamp->colours); i++) {
        if (i % 4 == 0 && span_is_clear(span_load(pixels + i))) {
            i += 3;
        } else if (pixels[i] >> 24 >= SOLID_ALPHA) {
            int x = i % SIDE - SIDE / 2, y = i / SIDE - SIDE / 2;
            stamp->places[stamp->count].x = (int8_t)x;
            stamp->places[stamp->count].y = (int8_t)y;
            stamp->colours[stamp->count++] = pixels[i];
            birds->reach = int_max(birds->reach, int_max(abs(x), abs(y)));
        }
    }
}

void birds_prepare(birds_t *birds, const race_art_t *art, float zoom, bool moving) {
    if (birds->zoom != zoom) {
        birds->zoom = zoom;
        birds->stale = BIRDS_HEADINGS * ART_FLAPS;
    }
    for (int made = 0; birds->stale > 0 && (!moving || made < STAMPS_A_FRAME); made++) {
        int i = --birds->stale;
        int heading = i / ART_FLAPS;
        make_stamp(birds, &birds->stamps[heading][i % ART_FLAPS], &art->pigeons[i % ART_FLAPS],
                   (pose_t){.at = vec2(BIRDS_STAMP_SIDE / 2.0f, BIRDS_STAMP_SIDE / 2.0f),
                            .angle = ANGLE_TURN * (float)heading / BIRDS_HEADINGS,
                            .scale = float_min(0.25f + 0.8f * zoom, 0.9f)});
    }
}

static void draw_bird(const birds_t *birds, const camera_t *camera, vec2_t at, vec2_t heading,
                      int beat) {
    const canvas_t *canvas = &camera->canvas;
    int x = float_floor(at.x), y = float_floor(at.y), reach = birds->reach;
    if (x < -reach || x >= canvas->width + reach || y < canvas->above - reach ||
        y >= canvas_end_row(canvas) + reach) {
        return;
    }
    int turn = float_round(angle_of(heading) * (BIRDS_HEADINGS / ANGLE_TURN));
    const bird_stamp_t *stamp = &birds->stamps[int_wrap(turn, BIRDS_HEADINGS)][beat % ART_FLAPS];
    if (x >= reach && x < canvas->width - reach && y >= canvas->above + reach &&
        y < canvas_end_row(canvas) - reach) {
        uint32_t *middle = canvas_row(canvas, y) + x;
        for (int i = 0, stride = canvas->stride, count = stamp->count; i < count; i++) {
            middle[stamp->places[i].y * stride + stamp->places[i].x] = stamp->colours[i];
        }
        return;
    }
    for (int i = 0; i < stamp->count; i++) {
        int column = x + stamp->places[i].x, row = y + stamp->places[i].y;
        if (column >= 0 && column < canvas->width && canvas_has_row(canvas, row)) {
            canvas_row(canvas, row)[column] = stamp->colours[i];
        }
    }
}

// Two wings, each `span` pixels long, a quarter darker than the ground.
static void draw_shadow(const canvas_t *canvas, vec2_t at, int span, int lift) {
    if (!(at.x >= (float)span && at.x < (float)(canvas->width - span) &&
          at.y > (float)(canvas->above - span - 1) &&
          at.y < (float)(canvas_end_row(canvas) + span))) {
        return;
    }
    for (int out = -span, x = (int)at.x, y = float_floor(at.y); out <= span; out++) {
        int row = y - lift * abs(out) / 2;
        if (canvas_has_row(canvas, row)) {
            uint32_t *pixel = canvas_row(canvas, row) + x + out;
            *pixel -= *pixel >> 2 & 0x3f3f3fU;
        }
    }
}

static void draw_standing(const birds_t *birds, const race_t *race, const camera_t *camera,
                          int roost) {
    const race_art_t *art = race->host.art;
    for (int i = 0; i < BIRDS_TO_A_ROOST; i++) {
        const roosting_bird_t *bird = &birds->roosting[roost][i];
        if (!bird->aloft) {
            float facing = (race->play.ticks / 90 + i * 7 / 3) % 2 ? -1.0f : 1.0f;
            pose_t pose = fixtures_pose(
                camera, bird->home, (race->play.ticks / 8 + 3 * i) % 7 == 0 ? 0.7f * facing : 0);
            pose.scale = float_max(pose.scale, SMALLEST_SCALE);
            pose.stretch.x = facing;
            sprite_draw(&camera->canvas, &art->standing_pigeon, pose);
        }
    }
}

static vec2_t place_in_flock(const flock_t *flock, const camera_t *camera, int index) {
    return vec2_step(
        camera->origin,
        vec2_step(flock_position(flock, index), flock_velocity(flock, index), -camera->rewind),
        camera->zoom);
}

void birds_draw_under(const birds_t *birds, const race_t *race, const camera_t *camera) {
    static const int lifts[ART_FLAPS] = {2, 1, -1, 1};
    const flock_t *flock = &race->pigeons;
    int beat = race->play.ticks / FLAP_TICKS;
    // A small pane has no room to tell so many apart.
    int far = int_min(flock->count, float_round(BIRDS_FAR * camera->zoom));
    int span = int_max(float_round(6 * camera->zoom), 2);
    for (int i = BIRDS_NEAR; i < far; i++) {
        draw_shadow(&camera->canvas, place_in_flock(flock, camera, i), span,
                    lifts[(beat + i) % ART_FLAPS]);
    }
    for (int roost = 0; roost < race_layout(race)->roost_count; roost++) {
        if (fixtures_in_view(camera, birds->roosting[roost][0].home, ROOST_REACH)) {
            draw_standing(birds, race, camera, roost);
        }
    }
    int near =
        int_min(flock->count, int_min(float_round(NEAR_PER_ZOOM * camera->zoom), BIRDS_NEAR));
    for (int i = 0; i < near; i++) {
        draw_bird(birds, camera, place_in_flock(flock, camera, i), flock_heading(flock, i),
                  beat + i);
    }
}

// Out and round a loop that brings it home again.
static vec2_t place_aloft(const roosting_bird_t *bird, int number, float ticks_left) {
    float done = 1 - ticks_left / ALOFT_TICKS, angle = ANGLE_TURN * done * (2 - done);
    float radius = 60 + 14 * (float)(number % 5);
    vec2_t side = vec2_scale(vec2_right(bird->away), number % 2 ? 0.5f : -0.5f);
    return vec2_step(vec2_step(bird->home, bird->away, radius * (1 - angle_cos(angle))), side,
                     2 * radius * angle_sin(angle));
}

// Those that are slowing a bus circle its roof.
static void draw_circling(const birds_t *birds, const race_t *race, const camera_t *camera,
                          const racer_t *racer) {
    float time = (float)(race->play.ticks % 3600) - camera->rewind;
    for (int i = 0; (float)i < racer->mobbed * CIRCLING_BIRDS; i++) {
        float arrival = float_min(racer->mobbed * (CIRCLING_BIRDS + 1) - (float)i, 1);
        float rate = i % 2 ? 0.09f : -0.11f;
        vec2_t outward = angle_direction(time * rate + 1.3f * (float)i);
        vec2_t at = vec2_step(camera_body(camera, racer->bus.body), outward,
                              camera->zoom * float_lerp(150, 32 + 4 * (float)i, arrival));
        draw_bird(birds, camera, at, vec2_scale(vec2_right(outward), rate),
                  race->play.ticks / FLAP_TICKS + i);
    }
}

void birds_draw_over(const birds_t *birds, const race_t *race, const camera_t *camera) {
    for (int roost = 0; roost < race_layout(race)->roost_count; roost++) {
        for (int i = 0; i < BIRDS_TO_A_ROOST; i++) {
            const roosting_bird_t *bird = &birds->roosting[roost][i];
            if (bird->aloft && fixtures_in_view(camera, bird->home, ROOST_REACH)) {
                vec2_t at = place_aloft(bird, i, (float)bird->aloft + camera->rewind);
                draw_bird(birds, camera, camera_point(camera, at),
                          vec2_sub(place_aloft(bird, i, (float)bird->aloft - 1), at),
                          race->play.ticks / 2 + i);
            }
        }
    }
    for (int i = 0; i < race->racer_count; i++) {
        draw_circling(birds, race, camera, &race->play.racers[i]);
    }
}
