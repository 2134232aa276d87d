// Words over the field: what is coming, what has happened, and tips.
#include "engine/hud.h"
#include "games/swarm/draw/draw.h"
#include "gfx/banner.h"
#include "gfx/text.h"

#include <stdio.h>

enum { GOAL_TICKS = 200, TITLE_TICKS = 150, TIP_TICKS = 260 };

// Each early wave teaches one thing.
static void draw_tip(const swarm_t *game, int index, const game_frame_t *frame) {
    const canvas_t *canvas = &frame->canvas;
    const char *tip = index < COUNT_OF(game->mode->tips) ? game->mode->tips[index] : NULL;
    int unit = canvas_unit(canvas),
        left = (index == 0 ? 2 * TIP_TICKS : TIP_TICKS) - game->world.wave.ticks;
    if (tip && left > 0) {
        text_style_t style = {unit, colour_fade(COLOUR_YELLOW, (float)left / 16),
                              .align = TEXT_CENTRE, .outline = true, .max_width = canvas->width};
        text_draw(canvas, canvas->width / 2, canvas->height - 15 * unit, style,
                  hud_prompt(frame, tip).text);
    }
}

static void announce_wave(const swarm_t *game, const game_frame_t *frame, colour_t colour) {
    const canvas_t *canvas = &frame->canvas;
    const swarm_wave_t *wave = &game->world.wave;
    const swarm_plan_t *plan = swarm_plan(game);
    char title[24], line[48] = "";
    if (wave->number == game->first_wave && !plan->boss) {
        banner_draw(canvas, wave->ticks, GOAL_TICKS, game->mode->goal,
                    hud_prompt(frame, game->mode->goal_hint).text, colour);
    } else if (wave->number == game->rules->last_wave + 1 && game->arc.won) {
        banner_draw(canvas, wave->ticks, TITLE_TICKS, "ENDLESS", "How far can you go?", colour);
    } else if (plan->title && wave->size > 0) {
        banner_draw(canvas, wave->ticks, TITLE_TICKS, plan->title, plan->hint, colour);
    } else {
        snprintf(title, sizeof title, "WAVE %d", wave->number);
        if (wave->size > 0) {
            snprintf(line, sizeof line, "%s are coming", text_number(wave->size).text);
        }
        banner_draw(canvas, wave->ticks, SWARM_WARNING_TICKS, title, line, colour);
    }
}

void swarm_draw_banners(const swarm_t *game, const game_frame_t *frame) {
    const canvas_t *canvas = &frame->canvas;
    int ticks = game->arc.stage_ticks, number = game->world.wave.number;
    colour_t colour = swarm_wave_ramp(game)->colours[150];
    char line[48];
    if (game->arc.stage == STAGE_TIME_UP) {
        banner_draw(canvas, ticks, INT32_MAX, "TIME UP", "", COLOUR_YELLOW);
    } else if (game->world.ending_ticks > 0) {
        snprintf(line, sizeof line, "You reached wave %d", number);
        banner_draw(canvas, game->world.ending_ticks, INT32_MAX, "GAME OVER", line, COLOUR_RED);
    } else if (game->arc.stage == STAGE_BEATEN) {
        banner_draw(canvas, ticks, SWARM_BEATEN_TICKS, "BEATEN!", "", colour);
    } else if (game->arc.stage == STAGE_VICTORY) {
        // The flock spells the headline itself.
        int unit = canvas_unit(canvas);
        text_style_t style = {unit, colour_fade(COLOUR_CREAM, (float)(ticks - 90) / 20),
                              .align = TEXT_CENTRE, .outline = true};
        if (ticks > 90) {
            text_wrap(canvas, canvas->width / 2, canvas->height - 30 * unit,
                      canvas->width - 16 * unit, style,
                      "The last bus has gone.\nStay on for endless waves!");
        }
    } else if (swarm_fighting(game)) {
        announce_wave(game, frame, colour);
        if (!frame->ticker) {
            draw_tip(game, number - game->first_wave, frame);
        }
    }
}
