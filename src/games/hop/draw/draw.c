// A frame of play, back to front.
#include "games/hop/draw/draw.h"

#include "gfx/draw.h"
#include "math/angle.h"
#include "math/ease.h"

enum { BLIND_TICKS = 20, SPRING_TICKS = 24, REPAINT_FRAMES = 20, MOST_TICKS_A_FRAME = 6 };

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

// A blind comes down over one stage and goes on down off the next, which spreads the painting of
// the new backdrop over many frames. Returns the rows that it covers.
static rect_t blind_of(const hop_world_t *world, const canvas_t *canvas) {
    int from = world->phase == STAGE_READY ? world->phase_ticks + 1 : 0;
    int to = world->phase == STAGE_READY ? BLIND_TICKS
             : world->phase == STAGE_CLEAR
                 ? world->phase_ticks - (HOP_CLEAR_TICKS - 1 - BLIND_TICKS)
                 : 0;
    int top = canvas->height * int_clamp(from, 0, BLIND_TICKS) / BLIND_TICKS;
    return (rect_t){0, top, canvas->width,
                    canvas->height * int_clamp(to, 0, BLIND_TICKS) / BLIND_TICKS - top};
}

static void draw_logs(const hop_t *game, const camera_t *camera, bool firm) {
    const hop_world_t *world = &game->world;
    for (int i = 0; i < world->log_count; i++) {
        if ((world->logs[i].wood == HOP_FIRM) == firm) {
            float x = float_lerp(hop_log_x(world, i, world->tick),
                                 hop_log_x(world, i, world->tick - 1), camera->rewind);
            hop_draw_log(camera, game->art, &world->logs[i], x, hop_has(world, HOP_ICE));
        }
    }
}

static void paint_backdrop(const hop_t *game, camera_t camera) {
    camera.rewind = 0;
    hop_backdrop_paint(&camera, game->world.width, game->world.layout->look);
    draw_logs(game, &camera, true);
}

// After a change of canvas in the middle of play, the old picture stands in while the next frames
// share the work of painting it afresh.
static void fit_backdrop(hop_t *game, const canvas_t *canvas, bool moving) {
    hop_show_t *show = &game->show;
    bool same_stage = show->backdrop_stage == game->world.stage;
    if (same_stage && show->backdrop.width == canvas->width &&
        show->backdrop.height == canvas->height) {
        return;
    }
    bool whole = show->backdrop_rough || show->backdrop_rows == show->backdrop.height;
    show->backdrop_rough = moving && same_stage && whole && show->backdrop.height > 0 &&
                           backdrop_fits(canvas) &&
                           canvas_resize_roughly(&show->backdrop, canvas->width, canvas->height);
    show->backdrop =
        (canvas_t){show->backdrop.pixels, canvas->width, canvas->height, canvas->width};
    show->backdrop_stage = game->world.stage;
    show->backdrop_rows = 0;
}

void hop_prepare(void *state, const game_frame_t *frame) {
    hop_t *game = state;
    hop_show_t *show = &game->show;
    const canvas_t *canvas = &frame->canvas;
    int ticks = game->world.tick - show->drawn_at, height_before = show->backdrop.height;
    bool moving = ticks > 0 && ticks <= MOST_TICKS_A_FRAME;
    show->drawn_at = game->world.tick;
    fit_backdrop(game, canvas, moving);
    int rows = game->world.phase == STAGE_READY ? blind_of(&game->world, canvas).y : canvas->height;
    if (show->backdrop_rough && ticks >= 0 && ticks <= MOST_TICKS_A_FRAME) {
        int share = canvas->height == height_before ? canvas->height / REPAINT_FRAMES + 1 : 0;
        rows = int_min(rows, show->backdrop_rows + share);
    }
    if (backdrop_fits(canvas) && rows > show->backdrop_rows) {
        camera_t camera = aim_camera(&game->world, frame);
        camera.canvas = show->backdrop;
        camera.canvas.above = show->backdrop_rows;
        camera.canvas.below = canvas->height - rows;
        paint_backdrop(game, camera);
        show->backdrop_rows = rows;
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

static void draw_gift(const hop_art_t *art, const camera_t *camera, const hop_fruit_t *gift,
                      vec2_t at) {
    int left = HOP_GIFT_LIFE_TICKS - gift->age;
    float age = (float)gift->age;
    pose_t pose = {hop_point(camera, at.x, at.y + 1.5f * angle_sin(0.08f * age)), 0,
                   camera->zoom * (0.1f + 0.9f * ease_pop(age / 24)),
                   .fade = left < 120 && left % 24 < 12 ? 0.6f : 0};
    sprite_draw(&camera->canvas, &art->medal, pose);
    pose.angle = 0.25f * angle_sin(0.11f * age);
    sprite_draw(&camera->canvas, &art->fruit[gift->kind], pose);
}

static void draw_fruit(const hop_t *game, const camera_t *camera) {
    for (const hop_fruit_t *fruit = game->world.fruit; fruit < game->world.fruit + HOP_MAX_FRUIT;
         fruit++) {
        if (fruit->kind == FRUIT_NONE) {
            continue;
        }
        vec2_t at = vec2_step(fruit->body.position, fruit->body.velocity, -camera->rewind);
        hop_draw_shadow(camera, at, 2 * HOP_FRUIT_RADIUS);
        if (hop_is_gift(fruit->kind)) {
            draw_gift(game->art, camera, fruit, at);
            continue;
        }
        float age = (float)fruit->age;
        float sway = fruit->age < HOP_RIPEN_TICKS ? 0.3f * angle_sin(0.4f * age)
                     : fruit->kind == FRUIT_GREEN ? 0.3f * angle_sin(0.07f * age)
                                                  : 0.06f * (age - HOP_RIPEN_TICKS);
        sprite_draw(
            &camera->canvas, &game->art->fruit[fruit->kind],
            (pose_t){camera_point(camera, at), sway, camera->zoom * (0.1f + ease_pop(age / 24))});
    }
}

// Until the first ball has been popped, an arrow shows where to land.
static void draw_arrow(const camera_t *camera, vec2_t tip, int tick) {
    tip.y -= 8 + 3 * angle_sin(0.15f * (float)tick);
    for (int coat = 0; coat < 2; coat++) {
        float rim = coat ? 0 : 1.6f;
        draw_triangle(&camera->canvas, hop_point(camera, tip.x, tip.y + 1.5f * rim),
                      hop_point(camera, tip.x - 7 - 1.7f * rim, tip.y - 10 - rim),
                      hop_point(camera, tip.x + 7 + 1.7f * rim, tip.y - 10 - rim),
                      coat ? COLOUR_WHITE : COLOUR_INK);
    }
}

static void draw_balls(const hop_t *game, const camera_t *camera) {
    const hop_world_t *world = &game->world;
    for (int i = 0; i < world->ball_count; i++) {
        hop_ball_t ball = world->balls[i];
        vec2_t at = ball.body.position = vec2_lerp(ball.body.position, ball.before, camera->rewind);
        float radius = hop_ball_radius(&ball);
        hop_draw_shadow(camera, at, radius);
        hop_draw_ball(camera, game->art, &ball);
        if (world->frozen) {
            // The ice shivers before it breaks.
            float shiver = world->frozen < 60 ? 0.12f * angle_sin((float)world->frozen) : 0;
            sprite_draw(
                &camera->canvas, &game->art->ice,
                (pose_t){camera_point(camera, at), shiver, camera->zoom * radius / HOP_BALL_ART});
        }
        if (ball.coat == HOP_SOFT && !world->pops) {
            draw_arrow(camera, vec2(at.x, at.y - radius), world->tick);
        }
    }
    if (world->king.phase != KING_AWAY) {
        hop_draw_shadow(camera, world->king.body.position, HOP_KING_RADIUS);
        hop_draw_king(camera, game->art, &world->king);
    }
}

static void draw_spits(const hop_t *game, const camera_t *camera) {
    for (const hop_spit_t *spit = game->world.spits; spit < game->world.spits + HOP_MAX_SPITS;
         spit++) {
        pose_t pose = {camera_body(camera, spit->body), 0,
                       camera->zoom * float_min((float)spit->ticks / 6, 1)};
        if (spit->ticks && spit->mouthful) {
            pose.scale *= HOP_SPIT_RADIUS / HOP_BALL_ART;
            pose.angle = 0.5f * (float)spit->ticks;
            pose.tint = colour_fade(COLOUR_WHITE, 0.35f);
            sprite_draw(&camera->canvas, &game->art->balls[(spit->mouthful - 1) % HOP_BALL_COLOURS],
                        pose);
        } else if (spit->ticks) {
            pose.angle = angle_of(spit->body.velocity);
            sprite_draw(&camera->canvas, &game->art->fire, pose);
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
        if (hop_wasp_is_prickly(world)) {
            sprite_draw(&camera->canvas, &game->art->spikes,
                        (pose_t){camera_point(camera, vec2_add(flight.position, back)),
                                 0.1f * (float)world->wasp.age, 0.6f * camera->zoom});
        }
        hop_draw_insect(camera, game->art, &game->art->wasp, vec2_add(flight.position, back),
                        flight.heading, world->tick);
    }
}

void hop_draw(const void *state, const game_frame_t *frame) {
    const hop_t *game = state;
    const hop_world_t *world = &game->world;
    camera_t camera = aim_camera(world, frame);
    if (backdrop_fits(&frame->canvas)) {
        canvas_copy(&frame->canvas, 0, 0, &game->show.backdrop);
    } else {
        paint_backdrop(game, camera);
    }
    if (!frame->plain || hop_has(world, HOP_WIND)) {
        hop_backdrop_weather(&camera, world->layout->look, (float)world->tick - frame->rewind,
                             game->show.blown);
    }
    camera.origin = vec2_step(camera.origin, game->show.particles.shake_offset, camera.zoom);
    draw_ground(game, &camera, 0);
    draw_ground(game, &camera, 1);
    draw_logs(game, &camera, false);
    hop_draw_badges(game, &camera);
    draw_fruit(game, &camera);
    draw_balls(game, &camera);
    hop_draw_frogs(game, &camera);
    draw_spits(game, &camera);
    if (!world->mode->rivals) {
        draw_insects(game, &camera);
    }
    particles_draw(&game->show.particles, &camera);
    hop_draw_notices(game, &camera, frame);
    canvas_fill(&frame->canvas, blind_of(world, &frame->canvas), COLOUR_INK);
    hop_draw_hud(game, frame);
}
