// A frame of play, back to front.
#include "games/hop/draw/draw.h"

#include "games/hop/rules/rules.h"
#include "gfx/badge.h"
#include "gfx/draw.h"
#include "math/angle.h"
#include "math/ease.h"

enum { DIP_TICKS = 14, SPRING_TICKS = 24, BADGE_TICKS = 200 };

// Room for the two trees.
#define WALL 9.0f

static camera_t aim_camera(const hop_world_t *world, const game_frame_t *frame) {
    const canvas_t *canvas = &frame->canvas;
    float width = (float)canvas->width, height = (float)canvas->height;
    float zoom = float_min(width / (world->width + 2 * WALL), height / HOP_LEAST_HEIGHT);
    vec2_t origin = {(width - world->width * zoom) / 2,
                     height - zoom * hop_bank_depth(height / zoom)};
    return (camera_t){*canvas, origin, zoom, .rewind = frame->rewind, .unit = canvas_unit(canvas)};
}

static bool backdrop_fits(const canvas_t *canvas) {
    return canvas->width * canvas->height <= CANVAS_MAX_PIXELS;
}

void hop_prepare(void *state, const game_frame_t *frame) {
    hop_t *game = state;
    canvas_t *kept = &game->show.backdrop;
    const canvas_t *canvas = &frame->canvas;
    hop_look_t look = hop_stage(game->world.stage)->look;
    if (backdrop_fits(canvas) && (kept->width != canvas->width || kept->height != canvas->height ||
                                  game->show.backdrop_look != look)) {
        *kept = (canvas_t){kept->pixels, canvas->width, canvas->height, canvas->width};
        game->show.backdrop_look = look;
        camera_t camera = aim_camera(&game->world, frame);
        camera.canvas = *kept;
        hop_backdrop_paint(&camera, game->world.width, look);
    }
}

static void draw_ground(const hop_t *game, const camera_t *camera, int side) {
    const hop_world_t *world = &game->world;
    if (hop_has(world, HOP_MUD)) {
        vec2_t patch = hop_mud_patch(world, side), at = hop_point(camera, patch.x, 2.5f);
        draw_oval(&camera->canvas, at, vec2_scale(vec2(patch.y + 5, 7.4f), camera->zoom),
                  COLOUR_INK);
        draw_oval(&camera->canvas, at, vec2_scale(vec2(patch.y + 3, 6), camera->zoom), 0xff94602cU);
        for (int i = 0; i < 5; i++) {
            float swell = (float)((world->tick + 29 * i + 40 * side) % 70) / 70;
            draw_ring(&camera->canvas, hop_point(camera, patch.x + patch.y * (float)(i - 2) / 3, 1),
                      3.5f * swell * camera->zoom, camera->zoom, 0xffd09c58U);
        }
    }
    if (hop_has(world, HOP_SPRINGS)) {
        float since = (float)(world->tick - game->show.sprung[side]);
        float wobble = 0.45f * angle_cos(0.7f * since) * (1 - ease_out(since / SPRING_TICKS));
        sprite_draw(&camera->canvas, &game->art->toadstool,
                    (pose_t){hop_point(camera, hop_spring_x(world, side), 0), 0, camera->zoom,
                             vec2(1 + wobble, 1 - wobble)});
    }
}

static void draw_shadow(const camera_t *camera, vec2_t at, float radius) {
    float nearness = float_clamp(1 + at.y / 260, 0.3f, 1);
    draw_oval(&camera->canvas, hop_point(camera, at.x, 3),
              vec2_scale(vec2(radius * nearness, 2.2f), camera->zoom),
              COLOUR_ALPHA(COLOUR_INK, 80));
}

static body_t rewound(body_t body, float rewind) {
    body.position = vec2_step(body.position, body.velocity, -rewind);
    return body;
}

static void draw_fruit(const hop_t *game, const camera_t *camera) {
    for (const hop_fruit_t *fruit = game->world.fruit; fruit < game->world.fruit + HOP_MAX_FRUIT;
         fruit++) {
        if (fruit->kind == FRUIT_NONE) {
            continue;
        }
        vec2_t at = rewound(fruit->body, camera->rewind).position;
        float age = (float)fruit->age;
        float sway = fruit->age < HOP_RIPEN_TICKS ? 0.3f * angle_sin(0.4f * age)
                     : fruit->kind == FRUIT_GREEN ? 0.3f * angle_sin(0.07f * age)
                                                  : 0.06f * (age - HOP_RIPEN_TICKS);
        draw_shadow(camera, at, 2 * HOP_FRUIT_RADIUS);
        sprite_draw(&camera->canvas, &game->art->fruit[fruit->kind],
                    (pose_t){hop_point(camera, at.x, at.y), sway,
                             camera->zoom * (0.1f + ease_pop(age / 24))});
    }
}

static void draw_balls(const hop_t *game, const camera_t *camera) {
    const hop_world_t *world = &game->world;
    for (int i = 0; i < world->ball_count; i++) {
        hop_ball_t ball = world->balls[i];
        ball.body.position = vec2_lerp(ball.body.position, ball.before, camera->rewind);
        draw_shadow(camera, ball.body.position, hop_ball_radius(&ball));
        hop_draw_ball(camera, game->art, &ball);
    }
}

static void draw_frogs(const hop_t *game, const camera_t *camera) {
    int playing = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        playing += hop_frog_playing(&game->world.frogs[seat]);
    }
    for (int seat = SEAT_COUNT - 1; seat >= 0; seat--) {
        hop_frog_t frog = game->world.frogs[seat];
        if (!hop_frog_playing(&frog)) {
            continue;
        }
        frog.legs.body = rewound(frog.legs.body, camera->rewind);
        vec2_t feet = frog.legs.body.position;
        if (feet.y <= 0) {
            draw_shadow(camera, feet, 13);
        }
        hop_draw_frog(camera, game->art, &frog, seat, game->show.squash[seat]);
        if (frog.phase == FROG_ALIVE && (playing > 1 || frog.phase_ticks < BADGE_TICKS)) {
            int unit = camera->zoom > 1.4f ? 2 : 1;
            vec2_t head = hop_point(camera, feet.x, feet.y - 33);
            badge_draw(&camera->canvas, vec2(head.x, head.y - (float)(BADGE_RADIUS * unit)), unit,
                       seat);
        }
    }
}

static void draw_insects(const hop_t *game, const camera_t *camera) {
    const hop_world_t *world = &game->world;
    hop_draw_insect(camera, game->art, &game->art->fly,
                    vec2_lerp(world->fly, world->fly_before, camera->rewind),
                    world->fly.x < world->fly_before.x ? ANGLE_PI : 0, world->tick);
    if (world->wasp.age) {
        tracker_t flight = world->wasp.flight;
        vec2_t back = angle_polar(flight.heading, -camera->rewind * hop_wasp_speed(&world->wasp));
        hop_draw_insect(camera, game->art, &game->art->wasp, vec2_add(flight.position, back),
                        flight.heading, world->tick);
    }
}

// The picture dips to hide the change of stage.
static float dip_of(const hop_world_t *world) {
    int ticks_away = world->phase == STAGE_CLEAR ? HOP_CLEAR_TICKS - world->phase_ticks
                     : world->phase == STAGE_READY && world->stage ? world->phase_ticks
                                                                   : DIP_TICKS;
    return 1 - ease_smoothstep((float)ticks_away / DIP_TICKS);
}

void hop_draw(const void *state, const game_frame_t *frame) {
    const hop_t *game = state;
    const hop_world_t *world = &game->world;
    camera_t camera = aim_camera(world, frame);
    if (backdrop_fits(&frame->canvas)) {
        canvas_copy(&frame->canvas, 0, 0, &game->show.backdrop);
    } else {
        hop_backdrop_paint(&camera, world->width, hop_stage(world->stage)->look);
    }
    if (!frame->plain || hop_has(world, HOP_WIND)) {
        hop_backdrop_weather(&camera, hop_stage(world->stage)->look,
                             (float)world->tick - frame->rewind, game->show.blown);
    }
    camera.origin = vec2_step(camera.origin, game->show.particles.shake_offset, camera.zoom);
    draw_ground(game, &camera, 0);
    draw_ground(game, &camera, 1);
    for (int i = 0; i < world->log_count; i++) {
        float x = float_lerp(hop_log_x(world, i, world->tick), hop_log_x(world, i, world->tick - 1),
                             frame->rewind);
        hop_draw_log(&camera, game->art, &world->logs[i], x, hop_has(world, HOP_ICE));
    }
    draw_fruit(game, &camera);
    draw_balls(game, &camera);
    draw_frogs(game, &camera);
    draw_insects(game, &camera);
    camera_draw_particles(&camera, &game->show.particles);
    if (dip_of(world) > 0) {
        canvas_fill(&camera.canvas, canvas_bounds(&camera.canvas),
                    colour_fade(COLOUR_INK, dip_of(world)));
    }
    hop_draw_hud(game, frame);
}
