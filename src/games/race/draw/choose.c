#include "games/race/draw/choose.h"

#include "engine/hud.h"
#include "games/race/draw/hud.h"
#include "games/race/rules/flow.h"
#include "gfx/badge.h"
#include "gfx/draw.h"
#include "gfx/text.h"
#include "math/ease.h"

// In units.
enum { HEADER = 26, GAP = 3, PADDING = 6, FACTS_WIDTH = 84, FACTS_HEIGHT = 44, FOOTER = 24 };
enum {
    RATING_STEP = 10,
    LABEL_WIDTH = 42,
    CARD_SIDE = 150,
    POP_TICKS = 14,
    PROMPT_TICKS = 2 * RACE_SECOND
};

#define LARGEST_BUS 3.0f

typedef struct {
    canvas_t canvas; // inside the card's rim
    int unit;
    const entrant_t *entrant;
    const fleet_model_t *model;
    int ticks;
} card_t;

static void draw_turntable(const card_t *card, const sprite_t *bus, rect_t area) {
    float unit = (float)card->unit;
    vec2_t centre =
        vec2((float)area.x + (float)area.width / 2, (float)area.y + (float)area.height / 2);
    float radius = float_min((float)area.height / 2, (float)area.width / 2 - 9 * unit);
    float scale = float_clamp(radius / (FLEET_HALF_LENGTH + 8), 0.2f, LARGEST_BUS);
    radius = scale * (FLEET_HALF_LENGTH + 8);
    draw_disc(&card->canvas, centre, radius, card->entrant->ready ? COLOUR_CREAM : COLOUR_SLATE);
    float popped = ease_pop((float)(card->ticks - card->entrant->changed_at) / POP_TICKS);
    pose_t pose = {.at = centre,
                   .angle = -0.5f + 0.02f * (float)(card->ticks - card->entrant->changed_at),
                   .scale = scale * (0.5f + 0.5f * popped)};
    sprite_draw_shadow(&card->canvas, bus, pose, vec2(3 * scale, 4 * scale));
    sprite_draw(&card->canvas, bus, pose);
    for (int side = -1; side <= 1 && !card->entrant->ready; side += 2) {
        float x = centre.x + (float)side * (radius + unit * (2 + (float)(card->ticks / 15 % 2)));
        draw_triangle(&card->canvas, vec2(x, centre.y - 5 * unit), vec2(x, centre.y + 5 * unit),
                      vec2(x + (float)side * 6 * unit, centre.y), COLOUR_YELLOW);
    }
}

static void draw_facts(const card_t *card, rect_t area) {
    static const char *const labels[FLEET_RATINGS] = {"SPEED", "GRIP", "WEIGHT"};
    static const colour_t colours[FLEET_RATINGS] = {COLOUR_ORANGE, COLOUR_LIME, COLOUR_SKY};
    int unit = card->unit;
    int x = area.x + (area.width - FACTS_WIDTH * unit) / 2;
    int y = area.y + (area.height - FACTS_HEIGHT * unit) / 2;
    text_draw(
        &card->canvas, area.x + area.width / 2, y,
        (text_style_t){.scale = unit, .colour = COLOUR_YELLOW, .align = TEXT_CENTRE, .bold = true},
        card->model->title);
    int pip = (FACTS_WIDTH - LABEL_WIDTH) / FLEET_BEST_RATING * unit;
    y += (TEXT_LINE + 2) * unit;
    for (int rating = 0; rating < FLEET_RATINGS; rating++, y += RATING_STEP * unit) {
        text_draw(&card->canvas, x, y, (text_style_t){.scale = unit, .colour = COLOUR_MIST},
                  labels[rating]);
        for (int i = 0; i < FLEET_BEST_RATING; i++) {
            draw_box(&card->canvas,
                     (rect_t){x + LABEL_WIDTH * unit + i * pip, y, pip - unit, TEXT_HEIGHT * unit},
                     unit, i < card->model->ratings[rating] ? colours[rating] : COLOUR_INK);
        }
    }
}

static void draw_footer(const card_t *card, const game_frame_t *frame) {
    static const char *const styles[STEERING_STYLES] = {"Classic steering", "Helped steering",
                                                        "Point and go"};
    const canvas_t *canvas = &card->canvas;
    text_style_t style = {.scale = card->unit, .align = TEXT_CENTRE, .max_width = canvas->width};
    int y = canvas->height - (FOOTER - 3) * card->unit;
    if (card->entrant->ready) {
        style.colour = COLOUR_LIME;
        style.scale *= 2;
        text_draw(canvas, canvas->width / 2, y + 2 * card->unit, style, "READY!");
        return;
    }
    bool prompting = (card->ticks - card->entrant->changed_at) / PROMPT_TICKS % 2;
    text_draw(canvas, canvas->width / 2, y, style,
              prompting ? hud_prompt(frame, "[A]: take this bus").text : card->model->blurb);
    style.colour = COLOUR_SKY;
    text_print(canvas, canvas->width / 2, y + TEXT_LINE * card->unit, style,
               TEXT_UP_ARROW TEXT_DOWN_ARROW " %s", styles[card->entrant->steering]);
}

static void draw_card(const race_art_t *art, const race_t *race, const game_frame_t *frame,
                      rect_t area, int index) {
    const canvas_t *screen = &frame->canvas;
    const entrant_t *entrant = &race->play.entrants[index];
    int unit = int_max(canvas_unit(screen), int_min(area.width, area.height) / CARD_SIDE);
    int gap = GAP * canvas_unit(screen);
    rect_t rim = rect_inset(area, gap);
    draw_panel(screen, rim, unit, COLOUR_NIGHT, badge_colour(entrant->seat));
    int inset = PADDING * unit / 2;
    card_t card = {.canvas = canvas_view(screen, rect_inset(rim, inset)),
                   .unit = unit,
                   .entrant = entrant,
                   .model = race_model(race, index),
                   .ticks = race->play.ticks};
    rect_t show = {0, 2 * unit, card.canvas.width, card.canvas.height - (FOOTER + 2) * unit};
    rect_t facts = show;
    if (show.width > show.height * 3 / 2) {
        facts.width = int_max(show.width * 9 / 20, (FACTS_WIDTH + 2) * unit);
        facts.x = show.width -= facts.width;
    } else {
        facts.height = int_max(show.height / 3, (FACTS_HEIGHT + 4) * unit);
        show.height -= facts.height;
        facts.y += show.height;
    }
    draw_turntable(&card, &art->buses[entrant->model][entrant->livery], show);
    draw_facts(&card, facts);
    if (!frame->ticker || area.y + area.height < screen->height - FOOTER * unit) {
        draw_footer(&card, frame);
    }
    float corner = (float)((BADGE_RADIUS + 2) * unit);
    badge_draw(&card.canvas, vec2(corner, corner), unit, entrant->seat);
}

void choose_draw(const race_art_t *art, const race_t *race, const game_frame_t *frame) {
    const canvas_t *screen = &frame->canvas;
    int unit = canvas_unit(screen);
    canvas_gradient(screen, canvas_bounds(screen), COLOUR_SLATE, COLOUR_INK);
    text_draw(screen, screen->width / 2, 6 * unit, race_hud_title(unit, screen->width - 44 * unit),
              "CHOOSE A BUS");
    text_print(screen, screen->width - PADDING * unit, 10 * unit,
               (text_style_t){.scale = unit, .align = TEXT_RIGHT, .outline = true}, "%d",
               (FLOW_CHOOSE_TICKS - race->play.phase_ticks + RACE_SECOND - 1) / RACE_SECOND);
    int header = HEADER * unit;
    panes_t panes = panes_split((rect_t){0, header, screen->width, screen->height - header},
                                race->player_count);
    for (int i = 0; i < race->player_count; i++) {
        draw_card(art, race, frame, panes.areas[i], i);
    }
}
