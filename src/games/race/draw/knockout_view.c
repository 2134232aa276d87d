#include "games/race/draw/knockout_view.h"

#include "engine/hud.h"
#include "games/race/draw/hud.h"
#include "games/race/draw/signs.h"
#include "games/race/rules/knockout.h"
#include "gfx/badge.h"
#include "gfx/draw.h"
#include "gfx/text.h"

// In units.
enum { STRIPE = 12, TAPE = 3, CORNER_WIDTH = 62, CORNER_HEIGHT = 22 };
enum { GO_TICKS = 30 };

#define WARNING_PERIL 0.72f

void knockout_view_aim(const race_t *race, camera_t *camera) {
    vec2_t half = vec2((float)camera->canvas.width / 2, (float)camera->canvas.height / 2);
    body_t middle = race->play.knockout.middle;
    camera->zoom = float_min(half.x / knockout_view(race).x, half.y / knockout_view(race).y);
    vec2_t origin = vec2_step(half, vec2_step(middle.position, middle.velocity, -camera->rewind),
                              -camera->zoom);
    camera->origin = vec2((float)float_round(origin.x), (float)float_round(origin.y));
}

// The road beyond stays dimly in sight, for the leader to steer by.
static void draw_edge(const race_t *race, const camera_t *camera) {
    const canvas_t *canvas = &camera->canvas;
    vec2_t half = vec2_scale(knockout_safe_view(race), camera->zoom);
    int left = int_max(canvas->width / 2 - float_round(half.x), 0),
        top = int_max(canvas->height / 2 - float_round(half.y), 0);
    int width = canvas->width - 2 * left, height = canvas->height - 2 * top;
    colour_t gloom = COLOUR_ALPHA(COLOUR_INK, 150);
    int stripe = STRIPE * camera->unit, tape = TAPE * camera->unit;
    for (int far = 0; far < 2; far++) {
        canvas_fill(canvas, (rect_t){0, far * (top + height), canvas->width, top}, gloom);
        canvas_fill(canvas, (rect_t){far * (left + width), top, left, height}, gloom);
    }
    for (int far = 0; far < 2; far++) {
        for (int i = 0; i * stripe < int_max(width, height); i++) {
            colour_t colour = i % 2 ? COLOUR_INK : COLOUR_YELLOW;
            canvas_fill(canvas,
                        (rect_t){left + i * stripe, top + far * (height - tape),
                                 int_clamp(width - i * stripe, 0, stripe), tape},
                        colour);
            canvas_fill(canvas,
                        (rect_t){left + far * (width - tape), top + i * stripe, tape,
                                 int_clamp(height - i * stripe, 0, stripe)},
                        colour);
        }
    }
}

static void draw_corner(const race_t *race, const camera_t *camera, int index, int corner) {
    const racer_t *racer = &race->play.racers[index];
    int unit = camera->unit;
    rect_t area = hud_corner(&camera->canvas, corner, CORNER_WIDTH, CORNER_HEIGHT);
    vec2_t badge = vec2((float)(area.x + 11 * unit), (float)area.y + (float)area.height / 2);
    draw_box(&camera->canvas, area, 4 * unit, COLOUR_ALPHA(COLOUR_INK, 220));
    race_hud_draw_badge(race, &camera->canvas, badge, unit, index);
    text_print(&camera->canvas, area.x + 32 * unit, area.y + 4 * unit,
               (text_style_t){.scale = 2 * unit,
                              .colour = racer->fate == FATE_OUT ? COLOUR_SLATE : COLOUR_YELLOW,
                              .align = TEXT_CENTRE,
                              .max_width = 24 * unit},
               "%d", racer->points);
    race_hud_draw_item_icon(race, &camera->canvas, vec2(badge.x + 42 * (float)unit, badge.y),
                            0.45f * (float)unit, racer->item);
}

// Players have their seats' corners, and the computer fills the rest.
static void draw_corners(const race_t *race, const camera_t *camera) {
    int rival = race->player_count;
    for (int corner = 0, player = 0; corner < SEAT_COUNT; corner++) {
        int index = game_has_seat(&race->options, corner) ? player++ : rival++;
        if (index < race->racer_count) {
            draw_corner(race, camera, index, corner);
        }
    }
}

static void draw_news(const race_t *race, const canvas_t *canvas, int unit) {
    const knockout_t *state = &race->play.knockout;
    text_style_t style = {.scale = 2 * unit,
                          .colour = COLOUR_YELLOW,
                          .align = TEXT_CENTRE,
                          .bold = true,
                          .outline = true,
                          .max_width = canvas->width - 8 * unit};
    int x = canvas->width / 2, y = int_max(canvas->height / 6, 32 * unit);
    if (state->winner != RACE_NOBODY) {
        text_print(canvas, x, y, style, "%s TAKES IT!", race_hud_name(race, state->winner).text);
    } else if (state->bout_ticks < 0) {
        bool last = state->bout + 1 == knockout_bouts(race);
        text_print(canvas, x, y, style, last ? "LAST ROUND" : "ROUND %d OF %d", state->bout + 1,
                   knockout_bouts(race));
    } else if (state->bout > 0 && state->bout_ticks < GO_TICKS) {
        style.colour = COLOUR_LIME;
        text_draw(canvas, x, y, style, "GO!");
    }
}

void knockout_view_draw(const race_t *race, const race_view_t *view) {
    const camera_t *camera = &view->camera;
    draw_edge(race, camera);
    for (int i = 0; i < race->player_count; i++) {
        const racer_t *racer = &race->play.racers[i];
        if (racer->fate == FATE_RACING && knockout_peril(race, i) > WARNING_PERIL &&
            race->play.ticks / 5 % 2) {
            draw_ring(&camera->canvas, camera_body(camera, racer->bus.body), 46 * camera->zoom,
                      2 * (float)camera->unit, COLOUR_RED);
        }
    }
    draw_corners(race, camera);
    if (!view->frame->demo) {
        draw_news(race, &camera->canvas, camera->unit);
        signs_draw_shared_prompt(race, view);
    }
}
