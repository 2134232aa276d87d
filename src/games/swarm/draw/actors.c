// Everything on the field but the flock and the players, from back to front.
#include "games/swarm/draw/draw.h"
#include "games/swarm/rules/rules.h"
#include "gfx/badge.h"
#include "gfx/draw.h"
#include "gfx/text.h"
#include "math/angle.h"
#include "math/ease.h"

enum { RING_COLOUR_TICKS = 80, SNARE_DARTS = 10, PEN_DOTS = 40, PEN_BEADS = 7 };

// For animation. It starts over now and then, to stay exact as a float.
static float time_of(const swarm_t *game, const swarm_view_t *view) {
    return (float)(game->world.tick % 100000) - view->camera.rewind;
}

static void draw_gate(const swarm_t *game, const swarm_view_t *view, vec2_t gate) {
    const canvas_t *canvas = &view->camera.canvas;
    const swarm_wave_t *wave = &game->world.wave;
    const colour_t *colours = swarm_wave_ramp(game)->colours;
    vec2_t at = camera_point(&view->camera, gate);
    float time = time_of(game, view), size = view->scale * ease_pop((float)wave->ticks / 24);
    bool warning = wave->ticks < SWARM_WARNING_TICKS;
    float open = warning || wave->reserve > 0 ? 1 : game->show.pouring;
    if (open > 0 && size > 0) {
        sprite_draw(canvas, &game->art->gate,
                    (pose_t){at, time * -0.05f, size * open * 0.9f, .tint = colours[205]});
    }
    if (!warning) {
        return;
    }
    if (size > 0) {
        float left = (float)(SWARM_WARNING_TICKS - wave->ticks) / 10;
        sprite_draw(
            canvas, &game->art->gate,
            (pose_t){at, time * 0.03f, size * 1.4f, .fade = 1 - left, .tint = colours[125]});
    }
    for (int i = 0; i < 2; i++) {
        float closing = (float)((wave->ticks + 20 * i) % 40) / 40;
        draw_ring(canvas, at, (110 - 80 * ease_out(closing)) * view->scale, 2 * view->scale,
                  colour_fade(colours[150], closing));
    }
    draw_light(canvas, at, 38 * size,
               colour_fade(colours[125], (float)wave->ticks / SWARM_WARNING_TICKS));
    text_style_t style = {view->camera.unit, COLOUR_WHITE, .align = TEXT_CENTRE, .bold = true,
                          .outline = true};
    text_draw(canvas, float_round(at.x), float_round(at.y) - TEXT_HEIGHT * view->camera.unit / 2,
              style, "!");
}

// A dotted ring shows how near a whistle must be, and points flow to each ship that is inside it.
static void draw_pen(const swarm_t *game, const swarm_view_t *view, int index) {
    const camera_t *camera = &view->camera;
    vec2_t at = camera_point(camera, game->world.holes[index].position);
    int whistlers = swarm_hole_whistlers(game, index);
    float time = time_of(game, view);
    for (int i = 0; i < PEN_DOTS; i++) {
        vec2_t out = angle_polar(ANGLE_TURN * (float)i / PEN_DOTS + 0.002f * time,
                                 SWARM_WHISTLE_RANGE * camera->zoom);
        draw_disc(&camera->canvas, vec2_add(at, out), 2.2f * view->scale,
                  whistlers ? COLOUR_YELLOW : COLOUR_MIST);
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        vec2_t ship = camera_body(camera, game->world.ships[seat].body);
        for (int i = 0; i < PEN_BEADS && whistlers >> seat & 1; i++) {
            float along = ((float)i + (float)(game->world.tick % 12) / 12) / PEN_BEADS;
            float radius = (2 + 3.5f * game->show.feasts[index]) * view->scale;
            draw_disc(&camera->canvas, vec2_lerp(at, ship, along), radius + 1, COLOUR_INK);
            draw_disc(&camera->canvas, vec2_lerp(at, ship, along), radius, badge_colour(seat));
        }
    }
}

static void draw_hole(const swarm_t *game, const swarm_view_t *view, int index) {
    const swarm_hole_t *hole = &game->world.holes[index];
    vec2_t at = camera_point(&view->camera, hole->position);
    float size = float_min(view->scale, 1.2f * view->camera.zoom) * hole->size;
    swarm_whirl_draw(&game->art->whirl, &view->camera.canvas, at, size, game->show.feasts[index],
                     time_of(game, view));
    for (int i = 0; i < int_min(hole->captured, SWARM_RING_CELLS) && hole->size >= 1; i++) {
        float cycle = orbit_colour_cycle(game->world.tick + 13 * i, RING_COLOUR_TICKS);
        orbit_t orbit = hole->ring[i];
        orbit.angle -= orbit.rate * view->camera.rewind;
        for (int tail = 0; tail < 4; tail++, orbit.angle -= 0.14f) {
            draw_disc(&view->camera.canvas,
                      camera_point(&view->camera, orbit_position(&orbit, hole->position)),
                      (3.2f - 0.7f * (float)tail) * view->scale,
                      colour_wheel(0.25f + 0.7f * cycle));
        }
    }
}

static void draw_enemy(const swarm_t *game, const swarm_view_t *view, const swarm_enemy_t *enemy) {
    const canvas_t *canvas = &view->camera.canvas;
    pose_t pose = swarm_view_pose(view, enemy->body, enemy->heading);
    float arrival = (float)enemy->age / SWARM_ARRIVAL_TICKS;
    if (arrival < 1) {
        draw_ring(canvas, pose.at, (70 - 48 * ease_out(arrival)) * view->scale, 2 * view->scale,
                  colour_fade(COLOUR_PINK, 2 * arrival));
        pose.scale *= 0.1f + 0.9f * ease_pop(arrival);
        pose.fade = 0.8f - 0.5f * arrival;
    }
    pose.tint = enemy->flash ? COLOUR_ALPHA(COLOUR_WHITE, 200) : 0;
    if (enemy->kind == ENEMY_HUNTER) {
        pose.stretch = vec2(1, 1 + 0.06f * angle_sin(0.35f * time_of(game, view)));
        sprite_draw(canvas, &game->art->hunter, pose);
        return;
    }
    pose_t base = pose;
    base.angle = 0;
    sprite_draw(canvas, &game->art->turret_base, base);
    sprite_draw(canvas, &game->art->turret_gun, pose);
    if (arrival >= 1 && enemy->wait < 30) {
        draw_light(canvas, vec2_add(pose.at, angle_polar(pose.angle, 25 * pose.scale)),
                   (float)(30 - enemy->wait) * 0.6f * pose.scale, COLOUR_PINK);
    }
}

static void draw_things(const swarm_t *game, const swarm_view_t *view) {
    const swarm_world_t *world = &game->world;
    const canvas_t *canvas = &view->camera.canvas;
    float time = time_of(game, view);
    for (int i = 0; i < SWARM_ROCKS; i++) {
        if (world->rocks[i].radius > 0) {
            pose_t pose =
                swarm_view_pose(view, world->rocks[i].body, time * (i % 2 ? -0.021f : 0.016f));
            pose.scale =
                float_min(view->scale, 1.2f * view->camera.zoom) * world->rocks[i].radius / 20;
            sprite_draw(canvas, &game->art->rock, pose);
        }
    }
    for (int i = 0; i < SWARM_ENEMIES; i++) {
        if (world->enemies[i].kind != ENEMY_NONE) {
            draw_enemy(game, view, &world->enemies[i]);
        }
    }
    for (int i = 0; i < SWARM_CELLS; i++) {
        if (world->cells[i].life > 0) {
            pose_t pose = swarm_view_pose(view, world->cells[i].body, -view->angle);
            pose.scale *= 1.1f + 0.12f * angle_sin(0.15f * time);
            sprite_draw(canvas, &game->art->cell, pose);
        }
    }
    for (int i = 0; i < SWARM_BOLTS; i++) {
        if (world->bolts[i].life > 0) {
            sprite_draw(canvas, &game->art->bolt,
                        swarm_view_pose(view, world->bolts[i].body, 0.2f * time));
        }
    }
}

// Darts close in on a ring, and reach it as the snare shuts.
static void draw_snare(const swarm_t *game, const swarm_view_t *view, const swarm_pilot_t *pilot) {
    const camera_t *camera = &view->camera;
    vec2_t at = camera_point(camera, pilot->snare);
    float left = ((float)pilot->snare_ticks + camera->rewind) / SWARM_SNARE_TICKS;
    float radius = SWARM_SNARE_RADIUS * camera->zoom, shown = 5 * (1.03f - left);
    draw_disc(&camera->canvas, at, radius * (1 - left), COLOUR_ALPHA(COLOUR_PINK, 60));
    draw_ring(&camera->canvas, at, radius, 2 * view->scale, colour_fade(COLOUR_PINK, shown));
    for (int i = 0; i < SNARE_DARTS; i++) {
        float angle = ANGLE_TURN * (float)i / SNARE_DARTS + left;
        sprite_draw(&camera->canvas, &game->art->dart,
                    (pose_t){vec2_add(at, angle_polar(angle, radius * (0.9f + left))),
                             angle + ANGLE_PI, 1.9f * view->scale, .fade = 1 - shown,
                             .tint = COLOUR_PINK});
    }
}

// Eyes are all that a boss has which is not flock.
static void draw_eyes(const swarm_t *game, const swarm_view_t *view) {
    const swarm_boss_t *boss = &game->arc.boss;
    float open = ease_pop((float)(boss->ticks - SWARM_WARNING_TICKS + 20) / 20);
    int eyes = boss->figure == FIGURE_WHIRLPOOL ? 1
               : boss->figure != FIGURE_SERPENT ? 0
               : boss->phase == 2               ? 4
                                                : 2;
    for (int i = 0; i < eyes && open > 0 && swarm_fighting(game); i++) {
        flock_bone_t bone = boss->bones[i / 2 * SWARM_SERPENT_SECOND_HEAD];
        float side = i % 2 ? 1 : -1;
        vec2_t place = vec2_add(bone.origin, vec2_rotate(vec2(10, 17 * side), bone.axis));
        pose_t pose =
            eyes == 1 ? swarm_view_pose(view, (body_t){bone.origin}, 0)
                      : swarm_view_pose(view, (body_t){place}, angle_of(bone.axis) - 0.5f * side);
        pose.scale = view->camera.zoom * open * (eyes == 1 ? 2 * vec2_length(bone.axis) : 1.1f);
        sprite_draw(&view->camera.canvas, &game->art->eye, pose);
    }
}

// The edge of a bomb's scare, racing outward.
static void draw_shock(const swarm_view_t *view, const swarm_blast_t *blast) {
    float spent = ((float)blast->age - view->camera.rewind) / 36;
    if (blast->age < blast->life && blast->scare_radius > 0 && spent < 1) {
        draw_ring(&view->camera.canvas, camera_point(&view->camera, blast->position),
                  blast->scare_radius * ease_out(spent) * view->camera.zoom,
                  1 + 3 * (1 - spent) * view->camera.zoom, colour_fade(COLOUR_WHITE, 1 - spent));
    }
}

void swarm_draw_actors(const swarm_t *game, const swarm_view_t *view) {
    const swarm_world_t *world = &game->world;
    for (int i = 0; i < world->wave.gate_count; i++) {
        draw_gate(game, view, world->wave.gates[i]);
    }
    for (int i = 0; i < SWARM_HOLES; i++) {
        if (game->mode->unarmed) {
            draw_pen(game, view, i);
        }
        if (world->holes[i].size > 0) {
            draw_hole(game, view, i);
        }
    }
    draw_eyes(game, view);
    draw_things(game, view);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (game->arc.pilots[seat].snare_ticks > 0 && swarm_fighting(game)) {
            draw_snare(game, view, &game->arc.pilots[seat]);
        }
    }
    for (int i = 0; i < SWARM_BLASTS; i++) {
        draw_shock(view, &world->blasts[i]);
    }
    particles_draw(&game->show.particles, &view->camera);
}
