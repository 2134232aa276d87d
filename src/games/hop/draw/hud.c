// Scores and lives in the corners, the stage at the top, and banners in the middle.
#include "engine/hud.h"
#include "games/hop/draw/draw.h"
#include "games/hop/rules/rules.h"
#include "gfx/banner.h"
#include "gfx/text.h"

#include <stdio.h>

// In units.
enum { CORNER_WIDTH = 68, CORNER_HEIGHT = 17 };
enum { FIRST_BANNER_TICKS = 300, BANNER_TICKS = HOP_READY_TICKS + 40, HURRY_TICKS = 110 };

static void draw_corner(const hop_frog_t *frog, const canvas_t *canvas, int seat) {
    int unit = canvas_unit(canvas);
    rect_t room = hud_draw_score(canvas, hud_corner(canvas, seat, CORNER_WIDTH, CORNER_HEIGHT),
                                 seat, frog->score);
    if (frog->phase == FROG_OUT) {
        text_draw(canvas, room.x, room.y, (text_style_t){unit, COLOUR_MIST, .outline = true},
                  "OUT");
    }
    for (int life = 0; life < frog->lives; life++) {
        text_draw(canvas, room.x + 8 * unit * life, room.y,
                  (text_style_t){unit, COLOUR_PINK, COLOUR_RED, .outline = true}, TEXT_HEART);
    }
}

static void draw_stage(const hop_world_t *world, const canvas_t *canvas) {
    int unit = canvas_unit(canvas);
    text_style_t style = {unit, .align = TEXT_CENTRE, .outline = true};
    text_print(canvas, canvas->width / 2, HUD_EDGE * unit, style, "STAGE %d", world->stage + 1);
    style.colour = COLOUR_YELLOW;
    text_draw(canvas, canvas->width / 2, (HUD_EDGE + 10) * unit, style,
              text_number(world->bonus).text);
}

static void draw_banners(const hop_world_t *world, const canvas_t *canvas) {
    const hop_stage_t *stage = hop_stage(world->stage);
    char line[48];
    if (world->phase == STAGE_OVER) {
        snprintf(line, sizeof line, "You reached stage %d", world->stage + 1);
        banner_draw(canvas, world->phase_ticks, INT32_MAX, "GAME OVER", line, COLOUR_RED);
    } else if (world->phase == STAGE_CLEAR) {
        snprintf(line, sizeof line, "Time bonus %s%s", text_number(world->bonus).text,
                 hop_flow_earns_life(world->stage) ? "\nExtra life " TEXT_HEART : "");
        banner_draw(canvas, world->phase_ticks, HOP_CLEAR_TICKS - 10, "ALL POPPED!", line,
                    COLOUR_LIME);
    } else if (world->wasp.age && !world->wasp.leaving) {
        banner_draw(canvas, world->wasp.age, HURRY_TICKS, "HURRY!",
                    "Pop a ball to scare the wasp off", COLOUR_ORANGE);
    } else {
        bool new_round = world->stage > 0 && world->stage % HOP_STAGES == 0;
        banner_draw(canvas, world->phase_ticks + (world->phase == STAGE_PLAY ? HOP_READY_TICKS : 0),
                    world->stage ? BANNER_TICKS : FIRST_BANNER_TICKS,
                    new_round ? "FASTER!" : stage->title,
                    new_round ? "Round again, with more balls" : stage->tip, COLOUR_YELLOW);
    }
}

void hop_draw_hud(const hop_t *game, const game_frame_t *frame) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (game->world.frogs[seat].phase != FROG_ABSENT) {
            draw_corner(&game->world.frogs[seat], &frame->canvas, seat);
        }
    }
    draw_stage(&game->world, &frame->canvas);
    if (!frame->demo) {
        draw_banners(&game->world, &frame->canvas);
    }
}
