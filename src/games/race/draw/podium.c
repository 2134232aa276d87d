#include "games/race/draw/podium.h"

#include "games/race/draw/hud.h"
#include "gfx/draw.h"
#include "gfx/text.h"
#include "math/ease.h"

// In units.
enum { STEP_WIDTH = 64, LOWEST_STEP = 38, STEP_RISE = 16 };
enum { STEPS = 3, RISE_TICKS = 24, STEP_DELAY_TICKS = 20, CONFETTI = 90 };

bool podium_showing(const race_t *race) {
    const play_t *play = &race->play;
    bool cup_run = race->rules->podium && race->rounds > 1 && play->round + 1 == race->rounds;
    return cup_run && (play->phase == PHASE_PODIUM || play->phase == PHASE_OVER);
}

// Third place arrives first.
static void draw_step(const race_t *race, const canvas_t *screen, int floor, int index, int ticks) {
    static const int columns[STEPS] = {0, -1, 1};
    const race_art_t *art = race->host.art;
    const entrant_t *entrant = &race->play.entrants[index];
    int unit = canvas_unit(screen), above_third = STEPS - entrant->rank;
    int x = screen->width / 2 + columns[entrant->rank - 1] * STEP_WIDTH * unit;
    int top = floor - (LOWEST_STEP + above_third * STEP_RISE) * unit;
    colour_t medal = race_hud_place_colour(entrant->rank);
    draw_panel(screen,
               (rect_t){x - STEP_WIDTH * unit / 2, top, STEP_WIDTH * unit, floor - top + 6 * unit},
               unit, colour_darken(medal, 0.55f), medal);
    float grown = ease_pop((float)(ticks - above_third * STEP_DELAY_TICKS) / RISE_TICKS);
    if (grown < 0.05f) {
        return;
    }
    text_style_t style = {
        .scale = unit, .colour = medal, .align = TEXT_CENTRE, .bold = true, .outline = true};
    text_draw(screen, x, top + 6 * unit, style, text_place(entrant->rank).text);
    style =
        (text_style_t){.scale = unit, .align = TEXT_CENTRE, .max_width = (STEP_WIDTH - 6) * unit};
    text_draw(screen, x, top + 17 * unit, style, race_hud_name(race, index).text);
    text_print(screen, x, top + 27 * unit, style, "%d PTS", entrant->points);
    float size = (float)unit,
          hop = 3 * size * float_abs(angle_sin(0.1f * (float)(ticks % 6283) + (float)index));
    vec2_t at = vec2((float)x, (float)top - 15 * size);
    sprite_draw(screen, &art->buses[entrant->model][entrant->livery],
                (pose_t){.at = at, .scale = 0.9f * size * grown});
    race_hud_draw_badge(race, screen, vec2(at.x, at.y - 24 * size - hop), unit, index);
    if (entrant->rank == 1) {
        sprite_draw(screen, &art->trophy,
                    (pose_t){.at = vec2(at.x, at.y - 56 * size - hop),
                             .angle = 0.12f * angle_sin(0.06f * (float)(ticks % 6283)),
                             .scale = 0.8f * size * grown});
    }
}

static void draw_confetti(const canvas_t *screen, int ticks) {
    rng_t rng = rng_seed(1, 0);
    int unit = canvas_unit(screen);
    for (int i = 0; i < CONFETTI; i++) {
        int x = rng_below(&rng, screen->width);
        int y = rng_below(&rng, screen->height);
        int sway =
            float_round(6 * (float)unit * angle_sin(0.07f * (float)(ticks % 6283) + (float)i));
        canvas_fill(screen,
                    (rect_t){x + sway, (y + ticks * unit * (2 + i % 3) / 4) % screen->height,
                             3 * unit, (1 + (ticks / 6 + i) % 3) * unit},
                    colour_wheel((float)(i % 8) / 8));
    }
}

void podium_draw(const race_t *race, const game_frame_t *frame) {
    const canvas_t *screen = &frame->canvas;
    int unit = canvas_unit(screen), floor = screen->height / 2 + 88 * unit;
    int ticks = race->play.phase == PHASE_OVER ? 2 * RACE_SECOND : race->play.phase_ticks;
    canvas_gradient(screen, canvas_bounds(screen), COLOUR_INK, COLOUR_VIOLET);
    draw_light(screen, vec2((float)screen->width / 2, (float)(floor - 100 * unit)),
               110 * (float)unit, COLOUR_ALPHA(COLOUR_YELLOW, 90));
    draw_confetti(screen, ticks);
    for (int i = 0; i < race->racer_count; i++) {
        int rank = race->play.entrants[i].rank;
        if (rank >= 1 && rank <= STEPS) {
            draw_step(race, screen, floor, i, ticks);
        }
        if (rank == 1 && !frame->demo) {
            text_print(screen, screen->width / 2, int_max(floor - 196 * unit, 4 * unit),
                       race_hud_title(unit, screen->width - 8 * unit), "%s WINS THE CUP!",
                       race_hud_name(race, i).text);
        }
    }
    canvas_fill(screen, (rect_t){0, floor, screen->width, screen->height - floor}, COLOUR_NIGHT);
}
