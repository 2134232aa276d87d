// The choice of weapon: a card for each way that the stick can go, and each player's badge on the
// one that they have picked.
#include "engine/hud.h"
#include "games/swarm/draw/draw.h"
#include "games/swarm/rules/rules.h"
#include "gfx/badge.h"
#include "gfx/draw.h"
#include "gfx/text.h"
#include "math/angle.h"
#include "math/ease.h"

// In units.
enum { WIDTH = 64, HEIGHT = 70, GAP = 2, RISE = 24, KEEP_HEIGHT = 22, BADGE_STEP = 15 };
enum { VOLLEYS = 3, LOOP_TICKS = 36 };

// Where a shot is, `flown` of the way through its life, for a ship at the origin that faces up.
static vec2_t shot_place(const swarm_weapon_spec_t *spec, float fan, float flown) {
    switch (spec->flight) {
    case FLIGHT_RETURN:
        return angle_polar(fan + 1.2f * (flown - 0.5f) - ANGLE_PI / 2, 120 * flown * (1 - flown));
    case FLIGHT_ORBIT:
        return angle_polar(ANGLE_TURN * flown + fan / 2, 18);
    case FLIGHT_HOME:
        return angle_polar(2.2f * fan * (1 - flown) - ANGLE_PI / 2, 6 + 28 * flown);
    case FLIGHT_DRIFT:
        return angle_polar(ANGLE_PI / 2 + 2 * fan, 8 + 20 * ease_out(flown));
    case FLIGHT_STRAIGHT:
        break;
    }
    return angle_polar(1.3f * fan - ANGLE_PI / 2, 7 + 28 * flown);
}

static void draw_sample(const swarm_t *game, const canvas_t *card, int unit, int weapon) {
    const swarm_weapon_spec_t *spec = &swarm_weapons[weapon];
    float size = (float)unit, down = spec->flight == FLIGHT_ORBIT   ? 40
                                     : spec->flight == FLIGHT_DRIFT ? 24
                                                                    : 51;
    vec2_t ship = vec2((float)card->width / 2, down * size);
    int barrels = weapon == WEAPON_SAW || weapon == WEAPON_LANCE ? 1 : 2 + spec->barrels;
    int seat = __builtin_ctz((unsigned)game->options.seats);
    for (int i = 0; i < VOLLEYS * barrels; i++) {
        int age = (game->arc.stage_ticks + i / barrels * LOOP_TICKS / VOLLEYS) % LOOP_TICKS;
        float fan = ((float)(i % barrels) - (float)(barrels - 1) / 2) * spec->spread;
        vec2_t at = shot_place(spec, fan, (float)age / LOOP_TICKS);
        vec2_t next = shot_place(spec, fan, (float)(age + 1) / LOOP_TICKS);
        swarm_draw_shot(
            game->art, card, seat, weapon,
            (pose_t){vec2_step(ship, at, size), angle_of(vec2_sub(next, at)), 0.4f * size}, age);
    }
    sprite_draw(card, &game->art->ships[seat], (pose_t){ship, -ANGLE_PI / 2, 0.42f * size});
}

static void draw_card(const swarm_t *game, const canvas_t *canvas, int pick, rect_t area) {
    static const char *const formats[][2] = {
        {TEXT_LEFT_ARROW, ""}, {TEXT_UP_ARROW, ""}, {"", TEXT_RIGHT_ARROW}, {TEXT_DOWN_ARROW, ""}};
    int unit = canvas_unit(canvas), pickers[SEAT_COUNT], count = 0,
        middle = area.x + area.width / 2;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (swarm_ship_playing(&game->world.ships[seat]) && game->arc.pilots[seat].pick == pick) {
            pickers[count++] = seat;
        }
    }
    draw_panel(canvas, area, unit, COLOUR_ALPHA(COLOUR_NIGHT, 240),
               count ? COLOUR_YELLOW : COLOUR_SLATE);
    bool offer = pick < SWARM_OFFERS;
    if (offer) {
        canvas_t card = canvas_view(canvas, area);
        draw_sample(game, &card, unit, game->arc.offers[pick]);
    }
    text_print(canvas, middle, area.y + 5 * unit,
               (text_style_t){unit, .align = TEXT_CENTRE, .outline = true}, "%s %s %s",
               formats[pick][0], offer ? swarm_weapons[game->arc.offers[pick]].name : "KEEP",
               formats[pick][1]);
    for (int i = 0; i < count; i++) {
        int x = middle + (2 * i + 1 - count) * BADGE_STEP * unit / 2;
        badge_draw(canvas, vec2((float)x, (float)(area.y + area.height)), unit, pickers[i]);
    }
}

void swarm_draw_cards(const swarm_t *game, const canvas_t *canvas) {
    int unit = canvas_unit(canvas), ticks = game->arc.stage_ticks, middle = canvas->width / 2;
    int top = (canvas->height + swarm_hud_height(canvas)) / 2 - 70 * unit;
    top += (int)(16 * (float)unit * (1 - ease_pop((float)ticks / 10)));
    text_draw(
        canvas, middle, top,
        (text_style_t){unit, COLOUR_YELLOW, .align = TEXT_CENTRE, .bold = true, .outline = true},
        "PUSH TO PICK A WEAPON");
    hud_draw_bar(canvas, (rect_t){middle - 60 * unit, top + 11 * unit, 120 * unit, 3 * unit},
                 1 - (float)ticks / SWARM_CHOICE_TICKS, COLOUR_YELLOW);
    top += 20 * unit;
    for (int pick = 0; pick < SWARM_OFFERS; pick++) {
        int x = middle + ((pick - 1) * (WIDTH + GAP) - WIDTH / 2) * unit;
        draw_card(game, canvas, pick,
                  (rect_t){x, top + (pick == 1 ? 0 : RISE * unit), WIDTH * unit, HEIGHT * unit});
    }
    draw_card(game, canvas, SWARM_OFFERS,
              (rect_t){middle - WIDTH * unit / 2, top + (HEIGHT + RISE) * unit, WIDTH * unit,
                       KEEP_HEIGHT * unit});
}
