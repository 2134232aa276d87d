// The frogs, what they carry, and the labels over their heads.
#include "engine/hud.h"
#include "games/hop/draw/draw.h"
#include "gfx/badge.h"
#include "gfx/draw.h"
#include "gfx/text.h"
#include "math/angle.h"
#include "math/ease.h"

enum { BADGE_TICKS = 200, NOTICE_TICKS = 100, FADING_TICKS = 90 };

static void draw_tongue(const camera_t *camera, const hop_frog_t *frog) {
    int age = HOP_TONGUE_TICKS - frog->tongue;
    if (age >= HOP_TONGUE_OUT) {
        return;
    }
    vec2_t mouth = vec2_add(frog->legs.body.position, vec2(9 * (float)frog->legs.facing, -16));
    vec2_t tip = vec2_lerp(mouth, frog->tongue_tip, ease_out(1 - (float)age / HOP_TONGUE_OUT));
    hop_draw_stroke(camera, mouth, tip, 4.6f, COLOUR_INK);
    hop_draw_stroke(camera, tip, tip, 8.6f, COLOUR_INK);
    hop_draw_stroke(camera, mouth, tip, 2.6f, COLOUR_PINK);
    hop_draw_stroke(camera, tip, tip, 6.4f, COLOUR_PINK);
}

// The ball on its way in, and then the cheek that it fills.
static void draw_mouthful(const camera_t *camera, const hop_art_t *art, const hop_frog_t *frog,
                          int mouthful, const sprite_t *cheek, pose_t pose) {
    float left = 1 - (float)(HOP_TONGUE_TICKS - frog->tongue) / HOP_TONGUE_OUT;
    if (left > 0) {
        vec2_t at = vec2_lerp(hop_legs_centre(&frog->legs), frog->tongue_tip, ease_out(left));
        sprite_draw(&camera->canvas, &art->balls[(mouthful - 1) % HOP_BALL_COLOURS],
                    (pose_t){camera_point(camera, at), 0, camera->zoom * (0.3f + 0.25f * left)});
    } else {
        sprite_draw(&camera->canvas, cheek, pose);
    }
}

static void draw_wings(const camera_t *camera, const hop_art_t *art, pose_t pose, float beat) {
    float facing = pose.stretch.x < 0 ? -1 : 1;
    pose.at = vec2_step(pose.at, vec2(-7 * facing, -13), camera->zoom);
    pose.scale *= 1.4f;
    for (int wing = 0; wing < 2; wing++) {
        pose.angle = -facing * (0.6f + 0.6f * (float)wing + 0.35f * angle_sin(beat));
        sprite_draw(&camera->canvas, &art->wing, pose);
    }
}

void hop_draw_frog(const camera_t *camera, const hop_art_t *art, const hop_frog_t *frog,
                   const hop_extra_t *extra, int seat, float squash) {
    const body_t *body = &frog->legs.body;
    float facing = (float)frog->legs.facing, time = (float)frog->phase_ticks, lift = 0, lean = 0;
    hop_pose_t shape = body->velocity.y < 0 ? POSE_LEAPING : POSE_FALLING;
    if (frog->phase == FROG_TUMBLING) {
        shape = POSE_HURT;
        lean = -0.2f * time;
    } else if (frog->phase == FROG_BUBBLED || extra->stunned || extra->flat) {
        shape = POSE_HURT;
        lean = extra->flat ? 0 : 0.2f * angle_sin(0.1f * time);
        squash = extra->flat ? 0.55f * ease_pop((float)extra->flat / 10) : squash;
    } else if (frog->legs.footing == HOP_IN_AIR) {
        lean = 0.035f * body->velocity.y;
    } else {
        // It runs in little hops, and breathes while it sits.
        float stride = angle_sin(0.24f * time),
              pace = float_min(float_abs(body->velocity.x) / 2, 1);
        lift = 5 * pace * float_abs(stride);
        shape = lift > 3 ? POSE_LEAPING : POSE_SITTING;
        squash += 0.035f * angle_sin(0.09f * time);
    }
    float flash = frog->phase == FROG_TUMBLING ? 1 - time / 14 : 0;
    vec2_t feet = hop_point(camera, body->position.x, body->position.y - lift);
    vec2_t centre = vec2(feet.x, feet.y - 13 * camera->zoom);
    pose_t pose = {feet, lean * facing, camera->zoom, vec2(facing * (1 + squash), 1 - squash),
                   .tint = colour_fade(COLOUR_WHITE, flash)};
    if (extra->power == FRUIT_STAR) {
        sprite_draw(&camera->canvas, &art->fruit[FRUIT_STAR],
                    (pose_t){centre, 0.12f * time, 2.8f * camera->zoom, .fade = 0.15f,
                             .tint = colour_fade(COLOUR_WHITE, 0.6f)});
    } else if (extra->power == FRUIT_FEATHER) {
        draw_wings(camera, art, pose, time * (frog->legs.footing == HOP_IN_AIR ? 0.6f : 0.1f));
    }
    sprite_draw(&camera->canvas, &art->frogs[seat][shape], pose);
    draw_tongue(camera, frog);
    if (extra->mouthful) {
        draw_mouthful(camera, art, frog, extra->mouthful, &art->cheeks[seat], pose);
    }
    if (extra->stunned) {
        hop_draw_dizziness(camera, art, vec2(body->position.x, body->position.y - 28), 13, time);
    }
    // A ring keeps it safe, and blinks before it goes.
    if (frog->phase == FROG_ALIVE && !extra->flat &&
        (frog->shield > 50 || frog->shield % 24 > 11)) {
        draw_ring(&camera->canvas, centre, 21 * camera->zoom, 1.6f * camera->zoom, COLOUR_WHITE);
    }
}

// The beads round its rim count down.
static void draw_bubble(const camera_t *camera, const hop_frog_t *frog, int seat) {
    enum { BEADS = 8 };
    vec2_t centre = camera_point(camera, hop_legs_centre(&frog->legs));
    float radius = HOP_BUBBLE_RADIUS * camera->zoom, zoom = camera->zoom;
    draw_disc(&camera->canvas, centre, radius, COLOUR_ALPHA(0xc8f0ffU, 110));
    draw_ring(&camera->canvas, centre, radius, 3.4f * zoom, COLOUR_INK);
    draw_ring(&camera->canvas, centre, radius, 1.6f * zoom, COLOUR_WHITE);
    draw_line(&camera->canvas, vec2_step(centre, vec2(-15, -8), zoom),
              vec2_step(centre, vec2(-9, -14), zoom), 2.6f * zoom, COLOUR_WHITE);
    for (int bead = frog->phase_ticks * BEADS / HOP_BUBBLE_TICKS; bead < BEADS; bead++) {
        vec2_t at = vec2_add(
            centre, angle_polar(ANGLE_TURN * ((float)bead + 0.5f) / BEADS - ANGLE_PI / 2, radius));
        draw_disc(&camera->canvas, at, 3.6f * zoom, COLOUR_INK);
        draw_disc(&camera->canvas, at, 2.6f * zoom, hop_effect_frog_colour(seat));
    }
}

static hop_frog_t frog_shown(const hop_world_t *world, const camera_t *camera, int seat) {
    hop_frog_t frog = world->frogs[seat];
    frog.legs.body.position =
        vec2_step(frog.legs.body.position, frog.legs.body.velocity, -camera->rewind);
    // In the first stage there is nothing to be safe from.
    if (world->stage > 0) {
        frog.shield = int_max(frog.shield, world->rules->safe_ticks - world->tick);
    }
    return frog;
}

void hop_draw_frogs(const hop_t *game, const camera_t *camera) {
    const hop_world_t *world = &game->world;
    int crowned = world->phase == STAGE_WON ? hop_leader(world, false)
                  : world->mode->rivals     ? hop_leader(world, true)
                                            : HOP_NOBODY;
    for (int seat = SEAT_COUNT - 1; seat >= 0; seat--) {
        hop_frog_t frog = frog_shown(world, camera, seat);
        vec2_t feet = frog.legs.body.position;
        if (!hop_frog_playing(&frog)) {
            continue;
        }
        if (feet.y <= 0) {
            hop_draw_shadow(camera, feet, 13);
        }
        hop_draw_frog(camera, game->art, &frog, &world->extras[seat], seat,
                      game->show.squash[seat]);
        if (frog.phase == FROG_BUBBLED) {
            draw_bubble(camera, &frog, seat);
        } else if (seat == crowned) {
            float height = world->extras[seat].flat ? 13 : 27 * (1 - game->show.squash[seat]);
            sprite_draw(
                &camera->canvas, &game->art->crown,
                (pose_t){hop_point(camera, feet.x + 3 * (float)frog.legs.facing, feet.y - height),
                         0, 0.4f * camera->zoom});
        }
    }
}

// Centred on x, but never off the side of the screen.
static void draw_words(const camera_t *camera, vec2_t at, colour_t colour, const char *words) {
    text_style_t style = {camera->unit, colour, .align = TEXT_CENTRE, .outline = true};
    int half = text_width(style, words) / 2 + 2 * camera->unit;
    text_draw(&camera->canvas, int_clamp(float_round(at.x), half, camera->canvas.width - half),
              float_round(at.y) - TEXT_HEIGHT * camera->unit / 2, style, words);
}

// Badges are smaller than text on a screen where the frogs are small.
static int badge_unit(const camera_t *camera) {
    return camera->zoom > 1.4f ? 2 : 1;
}

static vec2_t over_head(const hop_world_t *world, const camera_t *camera, int seat) {
    vec2_t feet = frog_shown(world, camera, seat).legs.body.position;
    bool room_for_a_crown = world->mode->rivals || world->phase == STAGE_WON;
    vec2_t at = hop_point(camera, feet.x, feet.y - (room_for_a_crown ? 40 : 35));
    float radius = (float)(BADGE_RADIUS * badge_unit(camera));
    // It stays in view, to show where a frog that has left the top will come down.
    return vec2(at.x, float_max(at.y - radius, radius));
}

void hop_draw_badges(const hop_t *game, const camera_t *camera) {
    const hop_world_t *world = &game->world;
    int unit = badge_unit(camera);
    for (int seat = SEAT_COUNT - 1; seat >= 0; seat--) {
        const hop_extra_t *extra = &world->extras[seat];
        if (world->frogs[seat].phase != FROG_ALIVE) {
            continue;
        }
        vec2_t at = over_head(world, camera, seat);
        bool named = hop_count_frogs(world) > 1 || world->frogs[seat].phase_ticks < BADGE_TICKS ||
                     world->frogs[seat].legs.body.position.y < -world->sky;
        if (seat == world->computer) {
            draw_words(camera, at, COLOUR_MIST, "CPU");
        } else if (named) {
            badge_draw(&camera->canvas, at, unit, seat);
        }
        if (extra->power && (extra->power_ticks > FADING_TICKS || extra->power_ticks % 24 > 11)) {
            at.x += named ? 18 * (float)unit : 0;
            sprite_draw(&camera->canvas, &game->art->fruit[extra->power],
                        (pose_t){at, 0, 0.75f * (float)unit});
        }
    }
}

void hop_draw_notices(const hop_t *game, const camera_t *camera, const game_frame_t *frame) {
    const hop_world_t *world = &game->world;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const hop_frog_t *frog = &world->frogs[seat];
        const char *notice = game->show.notices[seat];
        vec2_t at = over_head(world, camera, seat);
        if (frog->phase == FROG_BUBBLED) {
            bool teach = frog->phase_ticks % 160 > 80 && !world->extras[seat].wriggled;
            draw_words(camera, at, COLOUR_CREAM,
                       hud_prompt(frame, teach ? "[A]: WRIGGLE!" : "HELP!").text);
        } else if (frog->phase == FROG_ALIVE && notice &&
                   world->tick - game->show.noticed[seat] < NOTICE_TICKS) {
            draw_words(
                camera,
                vec2(at.x, float_max(at.y - 15 * (float)camera->unit, 36 * (float)camera->unit)),
                colour_lighten(hop_effect_frog_colour(seat), 0.6f), hud_prompt(frame, notice).text);
        }
    }
}
