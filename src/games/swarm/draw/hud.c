// Scores in the corners, the wave at the top, and banners in the middle.
#include "engine/hud.h"
#include "games/swarm/draw/draw.h"
#include "games/swarm/rules/rules.h"
#include "gfx/badge.h"
#include "gfx/banner.h"
#include "gfx/text.h"
#include "math/angle.h"

#include <stdio.h>

// In units.
enum { CORNER_WIDTH = 78, CORNER_HEIGHT = 26, WAVE_BAR = 40 };
enum { GOAL_TICKS = 200, TIP_TICKS = 260 };

// Spare ships, then bombs.
static void draw_stock(const swarm_t *game, const canvas_t *canvas, int seat, vec2_t at) {
    const swarm_ship_t *ship = &game->world.ships[seat];
    float unit = (float)canvas_unit(canvas);
    for (int i = 0; i < ship->lives; i++, at.x += 9 * unit) {
        sprite_draw(canvas, &game->art->ships[seat], (pose_t){at, -ANGLE_PI / 2, 0.27f * unit});
    }
    for (int i = 0; i < ship->bombs; i++, at.x += 6.5f * unit) {
        sprite_draw(canvas, &game->art->bomb, (pose_t){at, 0, 0.75f * unit});
    }
}

static void draw_corner(const swarm_t *game, const canvas_t *canvas, int seat) {
    const swarm_ship_t *ship = &game->world.ships[seat];
    int unit = canvas_unit(canvas);
    rect_t corner = hud_corner(canvas, seat, CORNER_WIDTH, CORNER_HEIGHT);
    rect_t room = hud_draw_score(canvas, corner, seat, ship->score);
    if (!swarm_ship_playing(ship)) {
        text_draw(canvas, room.x, room.y, (text_style_t){unit, COLOUR_MIST, .outline = true},
                  "GAME OVER");
        return;
    }
    hud_draw_bar(canvas, (rect_t){room.x, room.y, room.width, 3 * unit}, ship->shield,
                 ship->shield < SWARM_LOW_SHIELD ? COLOUR_RED : COLOUR_SKY);
    hud_draw_bar(canvas, (rect_t){room.x, room.y + 4 * unit, room.width, unit}, ship->feed,
                 COLOUR_YELLOW);
    draw_stock(game, canvas, seat, vec2((float)(room.x + 4 * unit), (float)(room.y + 12 * unit)));
    if (ship->multiplier > 1) {
        text_style_t style = {unit, COLOUR_YELLOW, .align = TEXT_CENTRE, .bold = true,
                              .outline = true};
        text_print(canvas, corner.x + BADGE_RADIUS * unit, room.y + 9 * unit, style,
                   TEXT_TIMES "%d", ship->multiplier);
    }
}

static void draw_wave(const swarm_t *game, const canvas_t *canvas) {
    const swarm_wave_t *wave = &game->world.wave;
    int unit = canvas_unit(canvas), middle = canvas->width / 2;
    // On a narrow screen it goes below the scores.
    bool cramped = canvas->width < (2 * (HUD_EDGE + CORNER_WIDTH) + WAVE_BAR + 16) * unit;
    int y = (HUD_EDGE + (cramped ? CORNER_HEIGHT + 2 : 0)) * unit;
    colour_t colour = swarm_wave_ramp(game)->colours[170];
    text_style_t style = {unit, .align = TEXT_CENTRE, .outline = true};
    text_print(canvas, middle, y, style, "WAVE %d", wave->number);
    hud_draw_bar(canvas,
                 (rect_t){middle - WAVE_BAR * unit / 2, y + 10 * unit, WAVE_BAR * unit, 2 * unit},
                 swarm_wave_left(game), colour);
    if (game->flock.count > 0) {
        style.colour = colour_lighten(colour, 0.6f);
        text_draw(canvas, middle, y + 15 * unit, style, text_number(game->flock.count).text);
    }
}

// Each early wave teaches one thing.
static void draw_tip(const swarm_wave_t *wave, int index, const canvas_t *canvas) {
    static const char *const tips[] = {
        "STICK: FLY   A: FIRE   B: BOMB",      "Catch green cells for bigger guns",
        "Lure them into the black hole",       "Swing close round a hole to escape",
        "Fly off one edge, back at the other",
    };
    int unit = canvas_unit(canvas), length = index == 0 ? 2 * TIP_TICKS : TIP_TICKS;
    if (index < COUNT_OF(tips) && wave->ticks < length) {
        text_style_t style = {unit, colour_fade(COLOUR_YELLOW, (float)(length - wave->ticks) / 16),
                              .align = TEXT_CENTRE, .outline = true, .max_width = canvas->width};
        // Between the lower scores where it fits, clear of where the ships start.
        bool fits =
            text_width(style, tips[index]) < canvas->width - 2 * (HUD_EDGE + CORNER_WIDTH) * unit;
        int up = HUD_EDGE + (fits ? TEXT_LINE : CORNER_HEIGHT + 14);
        text_draw(canvas, canvas->width / 2, canvas->height - up * unit, style, tips[index]);
    }
}

static void draw_banners(const swarm_t *game, const game_frame_t *frame) {
    const canvas_t *canvas = &frame->canvas;
    const swarm_wave_t *wave = &game->world.wave;
    colour_t colour = swarm_wave_ramp(game)->colours[150];
    char title[24], line[48] = "";
    if (game->world.ending_ticks > 0) {
        snprintf(line, sizeof line, "You reached wave %d", wave->number);
        banner_draw(canvas, game->world.ending_ticks, INT32_MAX, "GAME OVER", line, COLOUR_RED);
        return;
    }
    int waves_past = wave->number - game->mode->first_wave;
    if (waves_past == 0) {
        banner_draw(canvas, wave->ticks, GOAL_TICKS, "SHOOT THE SWARM", "Never let it catch you!",
                    colour);
    } else {
        snprintf(title, sizeof title, "WAVE %d", wave->number);
        if (wave->size > 0) {
            snprintf(line, sizeof line, "%s are coming", text_number(wave->size).text);
        }
        banner_draw(canvas, wave->ticks, SWARM_WARNING_TICKS, title, line, colour);
    }
    if (!frame->ticker) {
        draw_tip(wave, waves_past, canvas);
    }
}

void swarm_draw_hud(const swarm_t *game, const game_frame_t *frame) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (game->world.ships[seat].phase != SHIP_ABSENT) {
            draw_corner(game, &frame->canvas, seat);
        }
    }
    draw_wave(game, &frame->canvas);
    if (!frame->demo) {
        draw_banners(game, frame);
    }
}
