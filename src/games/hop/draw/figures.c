// One log, ball or insect, wherever it is.
#include "games/hop/draw/draw.h"
#include "gfx/draw.h"
#include "math/angle.h"
#include "math/ease.h"

void hop_draw_stroke(const camera_t *camera, vec2_t from, vec2_t to, float width, colour_t colour) {
    draw_line(&camera->canvas, hop_point(camera, from.x, from.y), hop_point(camera, to.x, to.y),
              width * camera->zoom, colour);
}

void hop_draw_shadow(const camera_t *camera, vec2_t at, float radius) {
    float nearness = float_clamp(1 + at.y / 260, 0.3f, 1);
    draw_oval(&camera->canvas, hop_point(camera, at.x, 3),
              vec2_scale(vec2(radius * nearness, 2.2f), camera->zoom),
              COLOUR_ALPHA(COLOUR_INK, 80));
}

void hop_draw_dizziness(const camera_t *camera, const hop_art_t *art, vec2_t at, float radius,
                        float time) {
    for (int star = 0; star < 3; star++) {
        vec2_t round = angle_polar(0.12f * time + ANGLE_TURN * (float)star / 3, radius);
        sprite_draw(&camera->canvas, &art->fruit[FRUIT_STAR],
                    (pose_t){hop_point(camera, at.x + round.x, at.y + round.y / 4), 0,
                             camera->zoom * (0.3f + radius / 90)});
    }
}

void hop_draw_log(const camera_t *camera, const hop_art_t *art, const hop_log_t *log, float x,
                  bool icy) {
    colour_t bark = log->wood == HOP_ROTTEN ? 0xffc8b898U : 0xffa8683aU;
    float y = log->y + 6.5f, half = log->half_length - 3;
    if (!hop_log_holds(log)) {
        float regrown =
            (float)(log->wear - HOP_CRUMBLE_TICKS) / (HOP_REGROW_TICKS - HOP_CRUMBLE_TICKS);
        hop_draw_stroke(camera, vec2(x - half * regrown, y), vec2(x + half * regrown, y), 10,
                        COLOUR_ALPHA(bark, 90));
        return;
    }
    x += log->wear ? angle_sin(1.3f * (float)log->wear) * (0.6f + (float)log->wear / 30) : 0;
    sprite_draw(&camera->canvas, &art->sprig,
                (pose_t){hop_point(camera, x - 0.55f * half, y + 5), 0, camera->zoom});
    hop_draw_stroke(camera, vec2(x - half, y), vec2(x + half - 2, y), 15, COLOUR_INK);
    hop_draw_stroke(camera, vec2(x - half, y), vec2(x + half - 2, y), 12.4f,
                    colour_darken(bark, 0.25f));
    hop_draw_stroke(camera, vec2(x - half, y - 1.6f), vec2(x + half - 2, y - 1.6f), 9, bark);
    for (int i = 0; i < (int)(half / 9); i++) {
        vec2_t from = vec2(x - half + 2 + 17 * (float)i, y + (i % 2 ? 1.8f : -1));
        vec2_t along = log->wood == HOP_ROTTEN ? vec2(3, i % 2 ? -5 : 5) : vec2(9, 0);
        hop_draw_stroke(camera, from, vec2_add(from, along), 1, colour_darken(bark, 0.45f));
    }
    if (icy || log->wood != HOP_ROTTEN) {
        hop_draw_stroke(camera, vec2(x - half, y - 4.8f), vec2(x + half - 3, y - 4.8f), 3,
                        icy                         ? 0xffd8f4ffU
                        : log->wood == HOP_DRIFTING ? COLOUR_TEAL
                                                    : COLOUR_GREEN);
    }
    sprite_draw(&camera->canvas, &art->log_end,
                (pose_t){hop_point(camera, x + half + 1, y), 0, camera->zoom});
}

// 0 with its spikes in, 1 with them out. They quiver before they come.
static float spikes_of(const hop_ball_t *ball) {
    int until = HOP_PRICKLE_CYCLE - HOP_PRICKLE_OUT - ball->age % HOP_PRICKLE_CYCLE;
    return until <= 0 ? 1 : until < 30 ? 0.35f + 0.2f * angle_sin((float)until) : 0;
}

void hop_draw_ball(const camera_t *camera, const hop_art_t *art, const hop_ball_t *ball) {
    vec2_t at = ball->body.position;
    float radius = hop_ball_radius(ball);
    float squash = 0.2f * ease_smoothstep(1 + (at.y + radius) / 9);
    pose_t pose = {hop_point(camera, at.x, at.y + radius * squash), 0,
                   camera->zoom * radius / HOP_BALL_ART, vec2(1 + squash, 1 - squash),
                   .tint = colour_fade(COLOUR_WHITE, float_max((float)ball->calm / 26,
                                                               ball->coat == HOP_SOFT ? 0.2f : 0))};
    if (ball->coat == HOP_PRICKLY) {
        pose_t spikes = pose;
        spikes.scale *= 0.74f + 0.26f * spikes_of(ball);
        spikes.angle = at.x / 40;
        sprite_draw(&camera->canvas, &art->spikes, spikes);
    }
    pose.stretch.x *= ball->body.velocity.x < 0 ? -1 : 1;
    const sprite_t *sprites = ball->coat == HOP_SOFT ? art->soft_balls : art->balls;
    sprite_draw(&camera->canvas, &sprites[ball->bounces % HOP_BALL_COLOURS], pose);
    if (ball->coat == HOP_HELMET) {
        sprite_draw(&camera->canvas, &art->helmet, pose);
    }
}

void hop_draw_insect(const camera_t *camera, const hop_art_t *art, const sprite_t *body, vec2_t at,
                     float heading, int tick) {
    // Flying left, it is turned over so that its wings stay on top.
    float side = angle_cos(heading) < 0 ? -1 : 1;
    pose_t pose = {hop_point(camera, at.x, at.y), heading, camera->zoom, vec2(1, side)};
    for (int wing = 0; wing < 2; wing++) {
        pose_t flap = pose;
        flap.angle -= side * (0.7f * (float)wing + 0.4f * angle_sin(1.9f * (float)(tick % 1000)));
        flap.scale *= body == &art->fly ? 0.55f : 1.1f;
        sprite_draw(&camera->canvas, &art->wing, flap);
    }
    sprite_draw(&camera->canvas, body, pose);
}
