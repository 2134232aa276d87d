// The strip above the field: each seat's score, and the wave or the clock between them.
#include "engine/hud.h"
#include "games/swarm/draw/draw.h"
#include "games/swarm/rules/rules.h"
#include "gfx/badge.h"
#include "gfx/text.h"
#include "math/angle.h"

// In units.
enum { MIDDLE_WIDTH = 48, WIDEST_SEAT = 92, TOP = 2, STOCK_WIDTH = 16 };

static int rows_of(const canvas_t *canvas) {
    return canvas->width < SWARM_STRIP_WIDTH * canvas_unit(canvas) ? 2 : 1;
}

int swarm_hud_height(const canvas_t *canvas) {
    return rows_of(canvas) * SWARM_STRIP_ROW * canvas_unit(canvas);
}

static rect_t seat_area(const canvas_t *canvas, int seat) {
    int unit = canvas_unit(canvas), across = SEAT_COUNT / rows_of(canvas), column = seat % across;
    int width = int_min((canvas->width - MIDDLE_WIDTH * unit) / across, WIDEST_SEAT * unit);
    int x = column < across / 2 ? column * width : canvas->width - (across - column) * width;
    return (rect_t){x + unit, (seat / across * SWARM_STRIP_ROW + TOP) * unit, width - 3 * unit,
                    (SWARM_STRIP_ROW - TOP) * unit};
}

static void draw_stock(const canvas_t *canvas, rect_t room, const sprite_t *icon, pose_t pose,
                       int count) {
    int unit = canvas_unit(canvas);
    pose.at = vec2((float)(room.x + 3 * unit), (float)room.y + 3.5f * (float)unit);
    pose.scale *= (float)unit;
    sprite_draw(canvas, icon, pose);
    text_draw(canvas, room.x + 8 * unit, room.y, (text_style_t){unit, COLOUR_MIST},
              text_number(count).text);
}

// Eight digits do not fit the narrowest seat, so from ten million a score is written as 12.34M.
static rect_t draw_score(const canvas_t *canvas, int seat, int score) {
    enum { MILLION = 1000000 };
    rect_t area = seat_area(canvas, seat);
    if (score < 10 * MILLION) {
        return hud_draw_score(canvas, area, seat, score);
    }
    int unit = canvas_unit(canvas), radius = BADGE_RADIUS * unit;
    int left = 2 * radius + 3 * unit, top = 10 * unit;
    badge_draw(canvas, vec2((float)(area.x + radius), (float)(area.y + radius)), unit, seat);
    text_print(canvas, area.x + left, area.y, (text_style_t){unit, .outline = true}, "%d.%02dM",
               score / MILLION, score % MILLION / (MILLION / 100));
    return (rect_t){area.x + left, area.y + top, area.width - left, area.height - top};
}

// Under the score: ships, bombs, and the multiplier over the bar that raises it.
static void draw_seat(const swarm_t *game, const canvas_t *canvas, int seat) {
    const swarm_ship_t *ship = &game->world.ships[seat];
    int unit = canvas_unit(canvas);
    rect_t room = draw_score(canvas, seat, ship->score);
    room.y -= unit;
    if (!swarm_ship_playing(ship)) {
        text_draw(canvas, room.x, room.y, (text_style_t){unit, COLOUR_MIST}, "OUT");
        return;
    }
    if (game->last_tick == 0) {
        draw_stock(canvas, room, &game->art->ships[seat], (pose_t){.angle = -ANGLE_PI / 2, 0.23f},
                   ship->lives);
        room.x += STOCK_WIDTH * unit;
    }
    if (!game->mode->unarmed) {
        draw_stock(canvas, room, &game->art->bomb, (pose_t){.scale = 0.75f}, ship->bombs);
        room.x += STOCK_WIDTH * unit;
    }
    int width = (game->last_tick ? 2 * STOCK_WIDTH : STOCK_WIDTH) * unit - 2 * unit;
    canvas_fill(canvas, (rect_t){room.x, room.y, width, 7 * unit}, COLOUR_NIGHT);
    canvas_fill(canvas, (rect_t){room.x, room.y, float_round(ship->feed * (float)width), 7 * unit},
                COLOUR_BROWN);
    text_print(canvas, room.x + width / 2, room.y,
               (text_style_t){unit, ship->multiplier > 1 ? COLOUR_YELLOW : COLOUR_MIST,
                              .align = TEXT_CENTRE},
               TEXT_TIMES "%d", ship->multiplier);
}

static void draw_middle(const swarm_t *game, const canvas_t *canvas) {
    int unit = canvas_unit(canvas), middle = canvas->width / 2, bar = (MIDDLE_WIDTH - 8) * unit;
    colour_t colour = swarm_wave_ramp(game)->colours[170];
    text_style_t style = {unit, .align = TEXT_CENTRE};
    float left = swarm_wave_left(game);
    if (game->last_tick > 0) {
        int ticks = int_max(0, game->last_tick - game->world.tick);
        int seconds = (ticks + GAME_TICKS_PER_SECOND - 1) / GAME_TICKS_PER_SECOND;
        style.colour = seconds <= 10 ? COLOUR_YELLOW : COLOUR_CREAM;
        text_print(canvas, middle, TOP * unit, style, "%d:%02d", seconds / 60, seconds % 60);
        left = game->mode->wave_seconds ? (float)ticks / (float)game->last_tick : left;
    } else {
        text_print(canvas, middle, TOP * unit, style, "WAVE %d", game->world.wave.number);
    }
    hud_draw_bar(canvas, (rect_t){middle - bar / 2, 12 * unit, bar, 4 * unit}, left, colour);
    // The count goes wherever the strip has room.
    int alive = swarm_trackers_alive(game);
    style.colour = colour_lighten(colour, 0.6f);
    if (alive > 0 && rows_of(canvas) == 2) {
        text_draw(canvas, middle, (SWARM_STRIP_ROW + TOP) * unit, style, text_number(alive).text);
    } else if (alive > 0 && game->world.ships[2].phase == SHIP_ABSENT) {
        style.align = TEXT_LEFT;
        text_draw(canvas, middle + MIDDLE_WIDTH * unit / 2, 10 * unit, style,
                  text_number(alive).text);
    }
}

void swarm_draw_hud(const swarm_t *game, const canvas_t *canvas) {
    if (canvas->above >= swarm_hud_height(canvas)) {
        return;
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (game->world.ships[seat].phase != SHIP_ABSENT) {
            draw_seat(game, canvas, seat);
        }
    }
    draw_middle(game, canvas);
}
