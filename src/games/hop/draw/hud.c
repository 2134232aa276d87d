// Scores and lives in the corners, the stage at the top, and banners in the middle.
#include "engine/hud.h"
#include "games/hop/draw/draw.h"
#include "gfx/banner.h"
#include "gfx/text.h"

#include <stdio.h>

// In units.
enum { CORNER_WIDTH = 68, CORNER_HEIGHT = 17, KING_BAR = 50 };
enum { LESSON_TICKS = 300, BANNER_TICKS = HOP_READY_TICKS + 40, HURRY_TICKS = 110 };

static void draw_corner(const hop_world_t *world, const canvas_t *canvas, int seat) {
    const hop_frog_t *frog = &world->frogs[seat];
    int unit = canvas_unit(canvas);
    rect_t room = hud_draw_score(canvas, hud_corner(canvas, seat, CORNER_WIDTH, CORNER_HEIGHT),
                                 seat, frog->score);
    const char *word = seat == world->computer       ? "CPU "
                       : frog->phase == FROG_OUT     ? "OUT"
                       : frog->phase == FROG_BUBBLED ? "HELP!"
                                                     : "";
    room.x +=
        text_draw(canvas, room.x, room.y, (text_style_t){unit, COLOUR_MIST, .outline = true}, word);
    bool rivals = world->mode->rivals;
    text_style_t style = {unit, rivals ? COLOUR_YELLOW : COLOUR_PINK,
                          rivals ? COLOUR_ORANGE : COLOUR_RED, .outline = true};
    for (int i = 0; i < (rivals ? world->extras[seat].rounds_won : frog->lives); i++) {
        text_draw(canvas, room.x + 8 * unit * i, room.y, style, rivals ? TEXT_STAR : TEXT_HEART);
    }
}

static void draw_stage(const hop_world_t *world, const canvas_t *canvas) {
    int unit = canvas_unit(canvas), middle = canvas->width / 2,
        second_line = (HUD_EDGE + 10) * unit;
    text_style_t style = {unit, .align = TEXT_CENTRE, .outline = true};
    if (hop_has(world, HOP_KING)) {
        text_draw(canvas, middle, HUD_EDGE * unit, style, "THE KING");
        hud_draw_bar(canvas,
                     (rect_t){middle - KING_BAR * unit / 2, second_line, KING_BAR * unit, 5 * unit},
                     (float)world->king.health / (float)world->king.full_health, COLOUR_PINK);
        return;
    }
    text_print(canvas, middle, HUD_EDGE * unit, style, "STAGE %d", world->stage + 1);
    style.colour = COLOUR_YELLOW;
    text_draw(canvas, middle, second_line, style, text_number(world->bonus).text);
}

static void draw_clock(const hop_t *game, const canvas_t *canvas) {
    const hop_world_t *world = &game->world;
    int unit = canvas_unit(canvas), middle = canvas->width / 2;
    bool doubled = world->clock <= HOP_DOUBLE_TICKS;
    text_style_t style = {2 * unit, doubled ? COLOUR_YELLOW : COLOUR_CREAM, .align = TEXT_CENTRE,
                          .bold = true, .outline = true};
    text_print(canvas, middle, HUD_EDGE * unit, style, "%d",
               (world->clock + GAME_TICKS_PER_SECOND - 1) / GAME_TICKS_PER_SECOND);
    style.scale = unit;
    style.bold = false;
    if (doubled && world->phase == STAGE_PLAY) {
        text_draw(canvas, middle, (HUD_EDGE + 18) * unit, style, "DOUBLE POINTS!");
    } else if (!game->party) {
        text_print(canvas, middle, (HUD_EDGE + 18) * unit, style, "ROUND %d", world->stage + 1);
    }
}

static int stage_age(const hop_world_t *world) {
    return world->phase_ticks + (world->phase == STAGE_PLAY ? HOP_READY_TICKS : 0);
}

static void draw_round_banners(const hop_world_t *world, const game_frame_t *frame) {
    const canvas_t *canvas = &frame->canvas;
    static const char *const titles[SEAT_COUNT] = {"RED WINS!", "BLUE WINS!", "YELLOW WINS!",
                                                   "GREEN WINS!"};
    if (world->phase <= STAGE_PLAY) {
        banner_draw(canvas, stage_age(world), BANNER_TICKS, world->layout->title,
                    hud_prompt(frame, world->layout->tip).text, COLOUR_YELLOW);
        return;
    }
    bool last = world->phase == STAGE_WON;
    int winner = hop_leader(world, !last);
    char line[48];
    snprintf(line, sizeof line, "Round %d", world->stage + 1);
    banner_draw(canvas, world->phase_ticks, last ? INT32_MAX : HOP_CLEAR_TICKS - 10,
                winner == HOP_NOBODY ? "A DRAW!" : titles[winner],
                !last                  ? line
                : winner == HOP_NOBODY ? ""
                                       : "Top of the pond",
                winner == HOP_NOBODY ? COLOUR_MIST : hop_effect_frog_colour(winner));
}

static void draw_stage_banners(const hop_world_t *world, const game_frame_t *frame) {
    const canvas_t *canvas = &frame->canvas;
    const hop_stage_t *stage = world->layout;
    char line[64];
    if (world->phase == STAGE_OVER) {
        snprintf(line, sizeof line, "You reached stage %d", world->stage + 1);
        banner_draw(canvas, world->phase_ticks, INT32_MAX, "GAME OVER",
                    hop_has(world, HOP_KING) ? "You reached the King" : line, COLOUR_RED);
    } else if (world->phase == STAGE_WON) {
        snprintf(line, sizeof line, "The pond is safe again\n%s for each " TEXT_HEART,
                 text_number(HOP_LIFE_POINTS).text);
        banner_draw(canvas, world->phase_ticks, INT32_MAX, "YOU WIN!", line, COLOUR_YELLOW);
    } else if (world->phase == STAGE_CLEAR) {
        snprintf(line, sizeof line, "Time bonus %s%s", text_number(world->bonus).text,
                 hop_flow_earns_life(world->stage) ? "\nExtra life " TEXT_HEART : "");
        banner_draw(canvas, world->phase_ticks, HOP_CLEAR_TICKS - 10, "ALL POPPED!", line,
                    COLOUR_LIME);
    } else if (world->wasp.age && !world->wasp.leaving) {
        banner_draw(canvas, world->wasp.age, HURRY_TICKS, "HURRY!",
                    "Pop a ball to scare the wasp off", COLOUR_ORANGE);
    } else if (world->stage > 0 && stage == &hop_stages[0]) {
        banner_draw(canvas, stage_age(world), BANNER_TICKS, "FASTER!",
                    "Round again, with more balls", COLOUR_YELLOW);
    } else {
        // The first instruction stays until somebody has followed it.
        int length = world->stage >= HOP_OPENING_STAGES && !hop_has(world, HOP_KING) ? BANNER_TICKS
                                                                                     : LESSON_TICKS;
        length = world->stage == 0 && !world->pops && stage->balls[0].coat == HOP_SOFT ? INT32_MAX
                                                                                       : length;
        banner_draw(canvas, stage_age(world), length, stage->title,
                    hud_prompt(frame, stage->tip).text, COLOUR_YELLOW);
    }
}

void hop_draw_hud(const hop_t *game, const game_frame_t *frame) {
    const hop_world_t *world = &game->world;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (world->frogs[seat].phase != FROG_ABSENT) {
            draw_corner(world, &frame->canvas, seat);
        }
    }
    if (world->mode->rivals) {
        draw_clock(game, &frame->canvas);
    } else {
        draw_stage(world, &frame->canvas);
    }
    if (!frame->demo) {
        (world->mode->rivals ? draw_round_banners : draw_stage_banners)(world, frame);
    }
}
