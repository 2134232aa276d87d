// Draws the players: shots, ships, drones, shields and labels.
#include "engine/hud.h"
#include "games/swarm/draw/draw.h"
#include "games/swarm/rules/rules.h"
#include "gfx/badge.h"
#include "gfx/draw.h"
#include "gfx/text.h"
#include "math/angle.h"

enum { SHIELD_PIECES = 12, HURT_TICKS = 5 };

#define SHIELD_RADIUS 24.0f

void swarm_draw_shot(const swarm_art_t *art, const canvas_t *canvas, int seat, int weapon,
                     pose_t pose, int age) {
    static const vec2_t stretches[WEAPON_COUNT] = {[WEAPON_DRONE] = {0.7f, 0.7f},
                                                   [WEAPON_FAN] = {0.7f, 1},
                                                   [WEAPON_LANCE] = {2.6f, 1.1f},
                                                   [WEAPON_SEEKERS] = {0.65f, 1.3f}};
    const sprite_t *sprite = weapon == WEAPON_SAW     ? &art->saws[seat]
                             : weapon == WEAPON_HALO  ? &art->orbs[seat]
                             : weapon == WEAPON_MINES ? &art->mines[seat]
                                                      : &art->shots[seat];
    pose.stretch = stretches[weapon];
    if (sprite != &art->shots[seat]) {
        pose.angle = (float)age * (weapon == WEAPON_SAW ? 0.3f : 0.04f);
    }
    sprite_draw(canvas, sprite, pose);
}

static void draw_weapons(const swarm_t *game, const swarm_view_t *view, int seat) {
    const swarm_ship_t *ship = &game->world.ships[seat];
    for (int i = 0; i < SWARM_SHOTS; i++) {
        const swarm_shot_t *shot = &ship->shots[i];
        if (shot->life > 0) {
            pose_t pose = swarm_view_pose(view, shot->body, angle_of(shot->body.velocity));
            pose.fade = float_max(0, 1 - (float)shot->life / 5);
            swarm_draw_shot(game->art, &view->camera.canvas, seat, shot->weapon, pose,
                            swarm_weapons[shot->weapon].life - shot->life);
        }
    }
    for (int i = 0; i < SWARM_MISSILES; i++) {
        const swarm_missile_t *missile = &ship->missiles[i];
        if (missile->life > 0) {
            sprite_draw(
                &view->camera.canvas, &game->art->missile,
                swarm_view_pose(view, swarm_missile_body(missile), missile->flight.heading));
        }
    }
}

// A ring of pieces that go out one by one, so that eyes need not leave the ship.
static void draw_shield(const swarm_view_t *view, const swarm_ship_t *ship, int seat, vec2_t at) {
    float radius = SHIELD_RADIUS * view->scale;
    if (ship->safe_ticks > 0) {
        float left = (float)ship->safe_ticks / 40;
        draw_disc(&view->camera.canvas, at, radius,
                  colour_fade(COLOUR_ALPHA(COLOUR_SKY, 50), left));
        draw_ring(&view->camera.canvas, at, radius, 1.5f * view->scale,
                  colour_fade(COLOUR_SKY, left));
        return;
    }
    colour_t colour =
        colour_lighten(badge_colour(seat), ship->unhurt_ticks < HURT_TICKS ? 1 : 0.25f);
    colour = colour_fade(colour, 0.55f + (1 - ship->shield) * 3);
    for (int i = 0; (float)i < ship->shield * SHIELD_PIECES; i++) {
        float angle = ANGLE_TURN * (float)i / SHIELD_PIECES - ANGLE_PI / 2;
        draw_line(&view->camera.canvas, vec2_add(at, angle_polar(angle + 0.1f, radius)),
                  vec2_add(at, angle_polar(angle + 0.42f, radius)), 2.4f * view->scale, colour);
    }
}

static void draw_hull(const swarm_t *game, const swarm_view_t *view, int seat, body_t body) {
    const swarm_ship_t *ship = &game->world.ships[seat];
    pose_t pose = swarm_view_pose(view, body, ship->heading);
    // A dark backing keeps it in sight in the thickest flock.
    draw_disc(&view->camera.canvas, pose.at, SHIELD_RADIUS * view->scale,
              COLOUR_ALPHA(0x0a0820U, 140));
    if (ship->thrust > 0) {
        pose_t flame = pose;
        flame.at = vec2_add(pose.at, angle_polar(pose.angle, -14 * pose.scale));
        flame.stretch.x =
            (0.3f + ship->thrust + ship->boost) * (0.8f + 0.15f * (float)(game->world.tick % 3));
        flame.tint = colour_fade(COLOUR_SKY, 0.8f * ship->boost);
        sprite_draw(&view->camera.canvas, &game->art->flame, flame);
    }
    pose.tint = ship->unhurt_ticks < HURT_TICKS ? COLOUR_ALPHA(COLOUR_WHITE, 170) : 0;
    sprite_draw(&view->camera.canvas, &game->art->ships[seat], pose);
    if (ship->aim != ship->heading) {
        draw_disc(&view->camera.canvas,
                  vec2_add(pose.at, angle_polar(ship->aim + view->angle, 30 * pose.scale)),
                  2.5f * pose.scale, COLOUR_CREAM);
    }
    if (swarm_ship_whistles(game, ship)) {
        float spread = (float)(game->world.tick % 24) / 24;
        draw_ring(&view->camera.canvas, pose.at, SHIELD_RADIUS * (1 + spread) * view->scale,
                  2 * view->scale, colour_fade(COLOUR_CREAM, 1 - spread));
    }
    draw_shield(view, ship, seat, pose.at);
}

// A ship half through an edge shows at the opposite one too.
static void draw_ship(const swarm_t *game, const swarm_view_t *view, int seat) {
    const swarm_ship_t *ship = &game->world.ships[seat];
    vec2_t position = ship->body.position, field = game->field;
    vec2_t twin = vec2(position.x + (position.x < field.x / 2 ? field.x : -field.x),
                       position.y + (position.y < field.y / 2 ? field.y : -field.y));
    const vec2_t places[] = {position, {twin.x, position.y}, {position.x, twin.y}, twin};
    vec2_t middle = vec2_scale(field, 0.5f);
    for (int i = 0; i < COUNT_OF(places); i++) {
        if (contact_boxes(places[i], vec2(2 * SHIELD_RADIUS, 2 * SHIELD_RADIUS), middle, middle)) {
            draw_hull(game, view, seat, (body_t){places[i], ship->body.velocity});
        }
    }
    if (game->mode->unarmed) {
        return;
    }
    float outward = angle_of(vec2_sub(ship->drone, ship->body.position));
    sprite_draw(&view->camera.canvas, &game->art->drones[seat],
                swarm_view_pose(view, (body_t){ship->drone, ship->body.velocity}, outward));
}

static float label_gap(const swarm_view_t *view) {
    return SHIELD_RADIUS * view->scale + 8;
}

static void draw_badge(const swarm_t *game, const swarm_view_t *view, int seat) {
    const swarm_ship_t *ship = &game->world.ships[seat];
    // In a choice of weapon, badges are on the cards.
    if ((swarm_players(game) > 1 || ship->safe_ticks > 0) && game->arc.stage != STAGE_CHOICE) {
        int unit = ship->safe_ticks > 0 ? view->camera.unit : 1;
        vec2_t at = camera_body(&view->camera, ship->body);
        float gap = label_gap(view) + (float)(BADGE_RADIUS * (unit - 1));
        at.y += at.y > gap + (float)(BADGE_RADIUS * unit) ? -gap : gap;
        badge_draw(&view->camera.canvas, at, unit, seat);
    }
}

static void draw_notice(const swarm_t *game, const swarm_view_t *view, int seat) {
    const canvas_t *canvas = &view->camera.canvas;
    vec2_t at = camera_body(&view->camera, game->world.ships[seat].body);
    int left = game->show.notice_ticks[seat];
    if (left > 0) {
        text_style_t style = {view->camera.unit, colour_fade(COLOUR_CREAM, (float)left / 12),
                              .align = TEXT_CENTRE, .outline = true};
        hud_prompt_t notice = hud_prompt(view->frame, game->show.notices[seat]);
        int half = text_width(style, notice.text) / 2 + 2;
        text_draw(
            canvas, int_clamp((int)at.x, half, canvas->width - half),
            int_min((int)(at.y + label_gap(view)), canvas->height - TEXT_LINE * view->camera.unit),
            style, notice.text);
    }
}

void swarm_draw_fleet(const swarm_t *game, const swarm_view_t *view) {
    for (int seat = 0; seat < SEAT_COUNT && game->arc.stage != STAGE_TIME_UP; seat++) {
        draw_weapons(game, view, seat);
    }
    // Layer by layer, so that one player's badge never covers another's warning.
    void (*const layers[])(const swarm_t *, const swarm_view_t *, int) = {draw_ship, draw_badge,
                                                                          draw_notice};
    for (int layer = 0; layer < COUNT_OF(layers); layer++) {
        for (int seat = 0; seat < SEAT_COUNT; seat++) {
            if (swarm_ship_present(&game->world.ships[seat])) {
                layers[layer](game, view, seat);
            }
        }
    }
}
