// The picture of the mapping wizard, whose logic is the panel's.
#include "cabinet/service/service.h"
#include "controls/wizard.h"

enum { PANEL_WIDTH = 170, PANEL_HEIGHT = 58, PROMPT_HEIGHT = 42, HINT_HEIGHT = 24, BAR = 6 };

static outcome_t leave_wizard(context_t *context) {
    wizard_cancel(context->panel);
    return OUTCOME_DONE;
}

static outcome_t tick_wizard(context_t *context) {
    int *last_stage = context->own;
    wizard_view_t view = wizard_view(context->panel);
    int stage = (int)view.phase * WIZARD_STEPS + (int)view.step;
    if (view.phase == WIZARD_OFF) {
        return leave_wizard(context);
    }
    if (stage != *last_stage) {
        *last_stage = stage;
        screen_restart_timer(context);
        screen_cue(context, view.phase == WIZARD_SAVED       ? CUE_FANFARE
                            : view.phase == WIZARD_CANCELLED ? CUE_BACK
                                                             : CUE_CHOOSE);
    }
    return OUTCOME_STAY;
}

static colour_t step_colour(const ui_t *ui, const wizard_view_t *view, int step) {
    if (view->phase == WIZARD_ASKING && (int)view->step == step) {
        return view->held ? COLOUR_WHITE
                          : colour_mix(COLOUR_YELLOW, COLOUR_ORANGE, 0.5f + 0.5f * ui_wave(ui, 40));
    }
    if (!view->steps[step].asked) {
        return COLOUR_NIGHT;
    }
    return view->steps[step].source[0] ? COLOUR_LIME : COLOUR_SLATE;
}

// A control panel on which what is wanted glows, and what has been learnt is green.
static void draw_controls(const ui_t *ui, rect_t area, const wizard_view_t *view) {
    static const vec2_t ways[] = {[WIZARD_LEFT] = {-1, 0},
                                  [WIZARD_RIGHT] = {1, 0},
                                  [WIZARD_UP] = {0, -1},
                                  [WIZARD_DOWN] = {0, 1}};
    ui_box(ui, area, 6, COLOUR_INK);
    vec2_t gate = vec2((float)area.x + 30, ui_centre(area).y);
    ui_disc(ui, gate, 14, COLOUR_NIGHT);
    for (int step = WIZARD_LEFT; step <= WIZARD_DOWN; step++) {
        ui_arrow(ui, vec2_step(gate, ways[step], 20), ways[step], step_colour(ui, view, step));
    }
    if (view->phase == WIZARD_ASKING && view->step <= WIZARD_DOWN) {
        gate = vec2_step(gate, ways[view->step], view->held ? 8 : 4 + 4 * ui_wave(ui, 40));
    }
    ui_disc(ui, gate, 8, COLOUR_RED);
    ui_disc(ui, vec2(gate.x - 2.5f, gate.y - 2.5f), 2, COLOUR_CREAM);
    text_style_t label = {.colour = COLOUR_INK, .align = TEXT_CENTRE};
    for (int step = WIZARD_A; step <= WIZARD_D; step++) {
        int place = step - WIZARD_A;
        int x = area.x + 74 + place % 2 * 23 - place / 2 * 4;
        int y = area.y + 19 + place / 2 * 24 - place % 2 * 4;
        ui_disc(ui, vec2((float)x, (float)y), 10, step_colour(ui, view, step));
        ui_text(ui, x, y - 4, label, "%c", 'A' + place);
    }
    for (int step = WIZARD_START; step < WIZARD_STEPS; step++) {
        rect_t key = {area.x + 114, area.y + 6 + (step - WIZARD_START) * 16, 51, 13};
        ui_box(ui, key, 4, step_colour(ui, view, step));
        ui_line(ui, key, key.y + 3, label, view->steps[step].name);
    }
}

static void draw_sources(const ui_t *ui, rect_t area, const wizard_view_t *view) {
    int pitch = int_min(area.height / WIZARD_STEPS, 16);
    int rows = 0;
    for (int step = 0; step < WIZARD_STEPS; step++) {
        rows += view->steps[step].asked;
    }
    int y = area.y + (area.height - rows * pitch + pitch - TEXT_HEIGHT) / 2;
    ui_box(ui, area, 4, COLOUR_INK);
    for (int step = 0; step < WIZARD_STEPS; step++) {
        if (!view->steps[step].asked) {
            continue;
        }
        text_style_t style = {.colour = step_colour(ui, view, step)};
        style.colour = style.colour == COLOUR_SLATE ? COLOUR_MIST : style.colour;
        int taken = ui_text(ui, area.x + 5, y, style, "%s", view->steps[step].name);
        style = (text_style_t){
            .colour = COLOUR_MIST, .align = TEXT_RIGHT, .max_width = area.width - taken - 14};
        ui_text(ui, area.x + area.width - 5, y, style, "%s", view->steps[step].source);
        y += pitch;
    }
}

// The list of raw codes goes beside or below, if there is room; returns what is left.
static rect_t place_sources(const ui_t *ui, rect_t inside, const wizard_view_t *view) {
    enum { WIDTH = 104, HEIGHT = WIZARD_STEPS * 11 + 6 };
    if (inside.width >= PANEL_WIDTH + WIDTH + 14) {
        inside.width -= WIDTH + 4;
        draw_sources(ui, (rect_t){inside.x + inside.width + 4, inside.y, WIDTH, inside.height},
                     view);
    } else if (inside.height >= PROMPT_HEIGHT + PANEL_HEIGHT + HINT_HEIGHT + BAR + HEIGHT + 8) {
        inside.height -= HEIGHT + 4;
        draw_sources(ui, (rect_t){inside.x, inside.y + inside.height + 4, inside.width, HEIGHT},
                     view);
    }
    return inside;
}

static void draw_seat_choice(const ui_t *ui, rect_t area, int chosen) {
    ui_box(ui, area, 6, COLOUR_INK);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        vec2_t at = vec2(ui_centre(area).x + 40 * ((float)seat - 1.5f), ui_centre(area).y);
        ui_badge(ui, at, seat == chosen ? 2 : 1, seat);
    }
}

static void draw_wizard(context_t *context, const ui_t *ui) {
    wizard_view_t view = wizard_view(context->panel);
    rect_t inside = service_draw_page(ui, "SET UP");
    ui_footer(ui, NULL, NULL, view.phase == WIZARD_OFF ? NULL : view.device);
    if (view.phase == WIZARD_OFF) {
        return;
    }
    inside = place_sources(ui, inside, &view);
    int spare = (inside.height - PROMPT_HEIGHT - PANEL_HEIGHT - HINT_HEIGHT - BAR) / 2;
    int y = inside.y + PROMPT_HEIGHT + spare;
    ui_words(ui, (rect_t){inside.x, inside.y, inside.width, y - inside.y}, ui_heading(2),
             view.prompt);
    rect_t panel =
        ui_middle((rect_t){inside.x, y, inside.width, PANEL_HEIGHT}, PANEL_WIDTH, PANEL_HEIGHT);
    if (view.phase == WIZARD_GREETING) {
        draw_seat_choice(ui, panel, view.seat);
    } else {
        draw_controls(ui, panel, &view);
        ui_badge(ui, vec2((float)panel.x + 5, (float)panel.y + 5), 1, view.seat);
    }
    ui_words(ui, (rect_t){inside.x, y + PANEL_HEIGHT, inside.width, HINT_HEIGHT + spare},
             (text_style_t){0}, view.hint);
    ui_bar(ui, (rect_t){inside.x, inside.y + inside.height - BAR, inside.width, BAR},
           view.time_left, COLOUR_TEAL);
}

// The wizard ends by itself when it is left alone; this limit is only a backstop.
const screen_t screen_wizard = {"wizard",     ZONE_ASIDE,  120,        tick_wizard,
                                leave_wizard, draw_wizard, sizeof(int)};
