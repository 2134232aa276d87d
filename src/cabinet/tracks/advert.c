// The page of attract mode that tells of drawing a track: a roller lays one, and buses race on it.
#include "cabinet/screens/attract.h"
#include "cabinet/tracks/parts.h"
#include "gfx/badge.h"
#include "gfx/draw.h"

enum { ROLLING_TICKS = 3 * SECOND, PIECES = 2 }; // of road to a cell

#define BUS_SPEED 0.2f // in cells a tick

// It follows the game that is played on tracks.
static bool is_not_its_turn(const context_t *context) {
    return !context->attract.shown.game->modes[0].tracks || !tracks_are_open_to_players(context);
}

static void enter(context_t *context) {
    // A heading for each step, as the stick would give them.
    static const char route[] = "0000000777666666665554433222334455666554443332222222";
    drawing_t *drawing = context->own;
    drawing_begin(drawing, false);
    for (const char *step = route; *step; step++) {
        drawing_roll(drawing, *step - '0');
    }
}

static void draw_bus(const drawing_view_t *plan, float along, int seat) {
    vec2_t ahead = vec2_scale(drawing_ahead(plan, along, 0.5f), plan->cell);
    vec2_t at = vec2_step(drawing_place(plan, along), vec2_right(ahead), seat % 2 ? 0.35f : -0.35f);
    vec2_t nose = vec2_step(at, ahead, 0.6f), tail = vec2_step(at, ahead, -0.6f);
    draw_line(&plan->canvas, tail, nose, 0.9f * plan->cell + 2, COLOUR_INK);
    draw_line(&plan->canvas, tail, nose, 0.9f * plan->cell, badge_colour(seat));
    draw_line(&plan->canvas, tail, at, 0.4f * plan->cell, COLOUR_CREAM);
}

static void draw_plan(const drawing_view_t *plan, float age) {
    float laid = (float)plan->drawing->count * float_clamp(age / ROLLING_TICKS, 0, 1);
    canvas_fill(&plan->canvas, canvas_bounds(&plan->canvas), PARTS_GRASS);
    drawing_stroke(plan, laid, PIECES, 2.1f, COLOUR_CREAM);
    drawing_stroke(plan, laid, PIECES, 1.7f, PARTS_ROAD);
    if (age < ROLLING_TICKS) {
        parts_roller(&plan->canvas, drawing_place(plan, laid), drawing_ahead(plan, laid, 0.5f),
                     2.2f * plan->cell, laid);
        return;
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        float speed = BUS_SPEED * (1 + 0.04f * (float)seat);
        draw_bus(plan, speed * (age - ROLLING_TICKS) - 1.5f * (float)seat, seat);
    }
}

static void draw(context_t *context, const ui_t *ui) {
    enum { RIM = 3, WIDEST = 300, TALLEST = 230 };
    static const char words[] =
        "Pick DRAW before a race. Steer a road roller, or bring a photo of your drawing!";
    const drawing_t *drawing = context->own;
    vec2_t size = drawing_size(drawing);
    ui_backdrop(ui, PARTS_TINT);
    rect_t area = ui_middle(ui->body, WIDEST, TALLEST);
    int caption = ui_paragraph_height(ui, area.width - 8, words) + 8;
    parts_caption(ui, parts_cut_bottom(&area, caption), COLOUR_CREAM, words);
    area = rect_inset(area, RIM);
    float cell = float_min((float)area.width / size.x, (float)area.height / size.y);
    area = ui_middle(area, float_round(cell * size.x), float_round(cell * size.y));
    ui_card(ui, rect_inset(area, -RIM), COLOUR_CREAM);
    draw_plan(&(drawing_view_t){drawing, canvas_view(ui->canvas, ui_pixels(ui, area)),
                                cell * (float)ui->unit},
              ui->age);
    ui_header(ui, "DRAW A TRACK");
    attract_draw_footer(context, ui, true);
}

const screen_t screen_track_advert = {.name = "track-advert",
                                      .zone = ZONE_ATTRACT,
                                      .seconds = 8,
                                      .tick = attract_tick,
                                      .draw = draw,
                                      .state_size = sizeof(drawing_t),
                                      .enter = enter,
                                      .skip = is_not_its_turn,
                                      .music = true};
