#include "games/race/draw/signs.h"

#include "engine/hud.h"
#include "games/race/draw/hud.h"
#include "games/race/rules/flow.h"
#include "games/race/rules/items.h"
#include "games/race/rules/progress.h"
#include "games/race/rules/round.h"
#include "games/race/rules/rush.h"
#include "gfx/draw.h"
#include "gfx/text.h"
#include "math/ease.h"

#include <stdio.h>

enum {
    LIGHTS = 3,
    GO_TICKS = 45,
    LAP_SIGN_TICKS = 2 * RACE_SECOND,
    HURRY_TICKS = 10 * RACE_SECOND,
    IDLE_TICKS = 2 * RACE_SECOND,
    ARROW_TICKS = RACE_SECOND / 3,
    BLINK_TICKS = 12,
};
enum { LIGHT_STEP = 26, LIGHT_RADIUS = 10, LOW_PANE = 160 }; // in units

#define ARROW_DISTANCE 75.0f
#define HORN_PROMPT_MOBBING 0.35f
// It says to brake this many ticks before it would be too late.
#define BRAKE_WARNING_TICKS 22.0f
#define TYPICAL_BRAKING 0.135f

static text_style_t sign_style(const canvas_t *canvas, int scale, colour_t colour) {
    return (text_style_t){.scale = scale,
                          .colour = colour,
                          .align = TEXT_CENTRE,
                          .bold = scale > 1,
                          .outline = true,
                          .max_width = canvas->width - 12};
}

static void draw_lights(const canvas_t *screen, int y, int lit, colour_t colour) {
    int unit = canvas_unit(screen);
    int width = (LIGHTS * LIGHT_STEP + 8) * unit;
    int height = (LIGHT_STEP + 6) * unit;
    draw_panel(screen, (rect_t){(screen->width - width) / 2, y - height / 2, width, height}, unit,
               COLOUR_NIGHT, COLOUR_YELLOW);
    float radius = (float)(LIGHT_RADIUS * unit);
    for (int i = 0; i < LIGHTS; i++) {
        vec2_t at = vec2((float)screen->width / 2 + (float)((i - 1) * LIGHT_STEP * unit), (float)y);
        draw_disc(screen, at, radius + (float)unit, COLOUR_INK);
        draw_disc(screen, at, radius, i < lit ? colour : COLOUR_SLATE);
        if (i < lit) {
            draw_disc(screen, vec2_step(at, vec2(-0.35f, -0.35f), radius), radius / 4,
                      COLOUR_ALPHA(COLOUR_WHITE, 200));
            draw_light(screen, at, 2 * radius, colour_fade(colour, 0.5f));
        }
    }
}

static void draw_title(const race_t *race, const canvas_t *screen, int y) {
    int unit = canvas_unit(screen);
    text_style_t small = sign_style(screen, unit, COLOUR_CREAM);
    int rivals = race->racer_count - race->player_count;
    const rival_t *rival =
        rivals ? rivals_of(race, race->player_count + race->play.round % rivals) : NULL;
    bool introduces = rival && !race->mode->briefing;
    int lines = (race->rounds > 1) + (race->mode->briefing || introduces);
    canvas_fill(screen, (rect_t){0, y - 4 * unit, screen->width, (23 + 12 * lines) * unit},
                COLOUR_ALPHA(COLOUR_INK, 200));
    text_draw(screen, screen->width / 2, y, sign_style(screen, 2 * unit, COLOUR_YELLOW),
              race_track(race)->title);
    y += 19 * unit;
    if (race->rounds > 1) {
        text_print(screen, screen->width / 2, y, small, "RACE %d OF %d", race->play.round + 1,
                   race->rounds);
        y += 12 * unit;
    }
    if (race->mode->briefing) {
        text_draw(screen, screen->width / 2, y, small, race->mode->briefing);
    } else if (introduces) {
        text_print(screen, screen->width / 2, y, small, "%s: %s", rival->name, rival->habit);
    }
}

void signs_draw_start(const race_t *race, const canvas_t *screen) {
    int unit = canvas_unit(screen);
    int ticks = race->play.phase_ticks;
    // Between the panes where there are several, and above the bus where there is one.
    bool stacked =
        race_view_count(race) > 2 || (race_view_count(race) == 2 && screen->height > screen->width);
    int y = stacked ? screen->height / 2 : screen->height / 4;
    if (race->play.phase == PHASE_COUNTDOWN) {
        draw_lights(screen, y, ticks / FLOW_BEAT_TICKS, COLOUR_RED);
        draw_title(race, screen, stacked ? y + 22 * unit : screen->height * 7 / 10);
    } else if (ticks < GO_TICKS) {
        draw_lights(screen, y, LIGHTS, COLOUR_LIME);
        text_draw(screen, screen->width / 2, y + 22 * unit,
                  sign_style(screen, 4 * unit, COLOUR_LIME), "GO!");
    }
}

typedef struct {
    char text[24];
    colour_t colour;
    bool blinks;
} sign_t;

static sign_t lap_sign(const race_t *race, const timing_t *timing) {
    bool fresh = timing->laps > 0 && race->play.clock - timing->lap_start < LAP_SIGN_TICKS;
    const ghost_t *record = race->play.round == 0 ? race->host.ghost : NULL;
    if (!fresh || race->mode->endless) {
        return (sign_t){0};
    }
    if (record && timing->split < record->lap_ticks && timing->split == timing->best_lap) {
        return (sign_t){"LAP RECORD!", COLOUR_LIME, false};
    }
    return timing->laps + 1 == race->play.laps ? (sign_t){"FINAL LAP", COLOUR_YELLOW, false}
                                               : (sign_t){0};
}

static bool must_slow_to(const racer_t *racer, float speed, float distance) {
    float now = racer_speed(racer);
    return now > speed && distance < (now * now - speed * speed) / (2 * TYPICAL_BRAKING) +
                                         BRAKE_WARNING_TICKS * now;
}

static bool must_brake(const race_t *race, int index) {
    const racer_t *racer = &race->play.racers[index];
    return must_slow_to(
               racer, LAYOUT_HUMP_SPEED,
               race_layout_distance_to_hump(race_layout(race), racer->progress.distance)) ||
           (race->mode->passengers &&
            must_slow_to(racer, RUSH_HALT_SPEED, rush_distance_to_stop(race, index)));
}

// The most pressing thing that there is to say.
static sign_t choose_sign(const race_t *race, int index) {
    const racer_t *racer = &race->play.racers[index];

    if (racer->fate != FATE_RACING) {
        bool finished = racer->fate == FATE_FINISHED;
        sign_t sign = {.colour = finished ? COLOUR_YELLOW : COLOUR_ORANGE};
        snprintf(sign.text, sizeof sign.text, "%s", finished ? "FINISH!" : race->mode->out_sign);
        return sign;
    }
    if (racer->progress.wrong_way > PROGRESS_WRONG_WAY_TICKS) {
        return (sign_t){"WRONG WAY", COLOUR_RED, true};
    }
    if (!racer->rescue && racer_speed(racer) < race_least_speed(race)) {
        return (sign_t){"FASTER!", COLOUR_RED, true};
    }
    if (must_brake(race, index)) {
        return (sign_t){TEXT_DOWN_ARROW " BRAKE " TEXT_DOWN_ARROW, COLOUR_YELLOW, true};
    }
    int left = round_time_left(race, index);
    if (!race->mode->endless && left < HURRY_TICKS) {
        sign_t sign = {.colour = COLOUR_ORANGE};
        snprintf(sign.text, sizeof sign.text, "HURRY! %d", (left + RACE_SECOND - 1) / RACE_SECOND);
        return sign;
    }
    return lap_sign(race, &racer->timing);
}

static const char *choose_prompt(const race_t *race, int index) {
    const racer_t *racer = &race->play.racers[index];
    bool idle = race->play.phase == PHASE_COUNTDOWN || racer->progress.stalled > IDLE_TICKS;
    if (racer->fate != FATE_RACING || racer->rescue) {
        return NULL;
    }
    if (idle && racer->input.throttle == 0) {
        return "HOLD [A] TO GO";
    }
    if (must_brake(race, index) && racer->input.brake == 0) {
        return "PULL BACK TO BRAKE";
    }
    bool mobbed = racer->mobbed > HORN_PROMPT_MOBBING && !racer->horn_wait && !racer->flurry;
    if (race->rules->double_taps) {
        return mobbed ? "TAP [B] TWICE: HONK!" : NULL;
    }
    return (mobbed || items_bread_landed(racer)) && racer->item == ITEM_NONE ? "[B]: HONK!" : NULL;
}

static void draw_prompt(const race_t *race, const race_view_t *view, const char *prompt) {
    const canvas_t *canvas = &view->camera.canvas;
    if (prompt && !view->frame->ticker) {
        int rise = race->mode->draw_gauge || race->mode->one_view ? 42 : 16;
        text_draw(canvas, canvas->width / 2, canvas->height - rise * view->camera.unit,
                  sign_style(canvas, view->camera.unit, COLOUR_WHITE),
                  hud_prompt(view->frame, prompt).text);
    }
}

void signs_draw_shared_prompt(const race_t *race, const race_view_t *view) {
    const char *prompt = NULL;
    for (int i = 0; i < race->player_count && !prompt && race->play.phase == PHASE_RACING; i++) {
        prompt = choose_prompt(race, i);
    }
    draw_prompt(race, view, prompt);
}

static void draw_pointer(const race_view_t *view, vec2_t from, vec2_t toward, colour_t colour) {
    float size = 7 * (float)view->camera.unit;
    vec2_t centre = vec2_step(from, toward, ARROW_DISTANCE * view->camera.zoom + size);
    vec2_t tail = vec2_step(centre, toward, -1.6f * size);
    for (int layer = 0; layer < 2; layer++, size -= 2.2f * (float)view->camera.unit) {
        colour_t paint = layer ? colour : COLOUR_INK;
        vec2_t base = vec2_step(centre, toward, -0.6f * size);
        draw_line(&view->camera.canvas, tail, centre, 0.8f * size, paint);
        draw_triangle(&view->camera.canvas, vec2_step(centre, toward, 1.2f * size),
                      vec2_step(base, vec2_right(toward), size),
                      vec2_step(base, vec2_right(toward), -size), paint);
    }
}

// Toward the road for a bus that has strayed, and toward any missile that is chasing it.
static void draw_pointers(const race_t *race, const race_view_t *view) {
    const racer_t *racer = &race->play.racers[view->racer];
    vec2_t position = view_bus(view->frame, racer).body.position;
    vec2_t at = camera_point(&view->camera, position);
    if (int_max(racer->progress.lost, racer->progress.wrong_way) > ARROW_TICKS) {
        vec2_t road = waypoints_track_node(race_waypoints(race), racer->progress.node + 5)->centre;
        road = racer->in_short_cut ? race_layout(race)->short_cut.exit : road;
        draw_pointer(view, at, vec2_normalise(vec2_sub(road, position)), COLOUR_LIME);
    }
    for (int i = 0; i < RACE_MAX_MISSILES; i++) {
        const missile_t *missile = &race->play.missiles[i];
        if (missile->life && missile->target == view->racer) {
            draw_pointer(view, at, vec2_normalise(vec2_sub(missile->tracker.position, position)),
                         race->play.ticks / 4 % 2 ? COLOUR_RED : COLOUR_WHITE);
        }
    }
}

static void draw_flag(const race_t *race, const race_view_t *view, int y) {
    const racer_t *racer = &race->play.racers[view->racer];
    int square = 5 * view->camera.unit;
    float unrolled = ease_out((float)(race->play.clock - racer->ended_at) / 20);
    int columns = float_round(unrolled * (float)view->camera.canvas.width) / square + 1;
    for (int i = 0; i < 2 * columns; i++) {
        canvas_fill(&view->camera.canvas,
                    (rect_t){i / 2 * square, y + i % 2 * square, square, square},
                    (i / 2 + i) % 2 ? COLOUR_INK : COLOUR_WHITE);
    }
    if (race->racer_count > 1) {
        text_draw(&view->camera.canvas, view->camera.canvas.width / 2, y + 3 * square,
                  sign_style(&view->camera.canvas, 4 * view->camera.unit,
                             race_hud_place_colour(racer->place)),
                  text_place(racer->place).text);
    }
}

void signs_draw_for_player(const race_t *race, const race_view_t *view) {
    const canvas_t *canvas = &view->camera.canvas;
    const racer_t *racer = &race->play.racers[view->racer];
    if (view->frame->demo) {
        return;
    }
    if (racer->fate == FATE_RACING) {
        draw_pointers(race, view);
    }
    // In a low pane large letters would hide the bus that they are warning.
    bool small = racer->fate == FATE_RACING && canvas->height < LOW_PANE * view->camera.unit;
    int y = small ? 22 * view->camera.unit : int_max(canvas->height / 5, 28 * view->camera.unit);
    sign_t sign = choose_sign(race, view->racer);
    if (sign.colour) {
        colour_t colour =
            sign.blinks && race->play.ticks / BLINK_TICKS % 2 ? COLOUR_WHITE : sign.colour;
        text_draw(canvas, canvas->width / 2, y,
                  sign_style(canvas, (small ? 1 : 2) * view->camera.unit, colour), sign.text);
    }
    if (racer->fate == FATE_FINISHED) {
        draw_flag(race, view, y + 19 * view->camera.unit);
    }
    draw_prompt(race, view, choose_prompt(race, view->racer));
}
