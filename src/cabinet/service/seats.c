// The seating plan: which controller is which player.
#include "cabinet/service/service.h"
#include "controls/roster.h"
#include "gfx/badge.h"

#include <stdio.h>

enum { LISTEN_TICKS = 10 * SECOND, SETTLE_TICKS = SECOND / 4 };

typedef enum { BROWSING, LETTING_GO, LISTENING, SETTLING } seating_phase_t;

typedef struct {
    int cursor;
    seating_phase_t phase;
} seating_t;

static void enter_phase(context_t *context, seating_phase_t phase) {
    seating_t *own = context->own;
    own->phase = phase;
    context->age = 0;
}

// The seat on which a button is down, or PANEL_NONE.
static int pressing_seat(const context_t *context) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (context->keys.seats[seat].buttons) {
            return seat;
        }
    }
    return PANEL_NONE;
}

static bool unseated_press(const context_t *context) {
    roster_switch_t switches[ROSTER_SWITCH_LIMIT];
    return roster_switches(context->panel, switches) && switches[0].kind == DEVICE_KEY &&
           switches[0].value && switches[0].seat == PANEL_NONE && context->input.active;
}

// A seated controller changes places, so that nobody is left without one.
static void listen_for_controller(context_t *context) {
    const seating_t *own = context->own;
    panel_t *panel = context->panel;
    int from = pressing_seat(context);
    if (from != PANEL_NONE) {
        roster_swap_seats(panel, from, own->cursor);
    } else if (!unseated_press(context) || !roster_seat_last_pressed(panel, own->cursor)) {
        return;
    }
    screen_cue(context, CUE_JOIN);
    // The button that is still down is about to appear as a press in its new seat.
    enter_phase(context, SETTLING);
}

static outcome_t tick_seats(context_t *context) {
    seating_t *own = context->own;
    press_t press = service_press(context);
    if (own->phase == BROWSING) {
        screen_move_cursor(context, &own->cursor, press.step, SEAT_COUNT);
        if (press.back) {
            return screen_back(context);
        }
        if (press.choose) {
            screen_cue(context, CUE_CHOOSE);
            enter_phase(context, LETTING_GO);
        }
    } else if (context->age > (own->phase == SETTLING ? SETTLE_TICKS : LISTEN_TICKS)) {
        enter_phase(context, BROWSING);
    } else if (own->phase == LETTING_GO && pressing_seat(context) == PANEL_NONE) {
        own->phase = LISTENING;
    } else if (own->phase == LISTENING) {
        listen_for_controller(context);
    }
    return OUTCOME_STAY;
}

static void draw_seat(const context_t *context, const ui_t *ui, rect_t row, int seat) {
    const seating_t *own = context->own;
    roster_entry_t entries[ROSTER_LIMIT];
    int count = roster_list(context->panel, entries, ROSTER_LIMIT);
    const roster_entry_t *first = NULL;
    int others = 0;
    for (int index = 0; index < count; index++) {
        if (has_seat(entries[index].seats, seat)) {
            others += first != NULL;
            first = first ? first : &entries[index];
        }
    }
    bool chosen = seat == own->cursor;
    vec2_t lean = vec2_scale(controls_stick(context->input.seats[seat]), 2);
    ui_box(ui, row, 3, chosen ? COLOUR_YELLOW : COLOUR_INK);
    ui_badge(ui, vec2_add(vec2((float)row.x + 13, ui_centre(row).y), lean), 1, seat);
    int x = row.x + 27;
    int middle = row.y + row.height / 2;
    text_style_t style = {.colour = chosen ? COLOUR_INK : COLOUR_CREAM,
                          .max_width = row.width - 31};
    if (!first) {
        style.colour = chosen ? COLOUR_INK : COLOUR_MIST;
        ui_text(ui, x, middle - 4, style, "Empty");
        return;
    }
    ui_text(ui, x, middle - 9, style, others ? "%s and %d more" : "%s", first->name, others);
    style.colour = chosen ? COLOUR_BROWN : COLOUR_MIST;
    ui_text(ui, x, middle + 1, style, first->port[0] ? "%s " TEXT_DOT " %s" : "%s", first->profile,
            first->port);
}

static void draw_seats(context_t *context, const ui_t *ui) {
    const seating_t *own = context->own;
    rect_t inside = service_draw_page(ui, "SEATS");
    service_draw_help(ui, &inside,
                      "Pick a seat, then press a button on the controller that belongs there.");
    int pitch = int_min(40, inside.height / SEAT_COUNT);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        draw_seat(context, ui, (rect_t){inside.x, inside.y + seat * pitch, inside.width, pitch - 2},
                  seat);
    }
    ui_footer(ui, "PICK", "BACK", NULL);
    if (own->phase == LETTING_GO || own->phase == LISTENING) {
        char text[80];
        snprintf(text, sizeof text, "Press a button on the controller for player %d.",
                 own->cursor + 1);
        inside = ui_dialog(ui, 180, 96, badge_colour(own->cursor));
        ui_badge(ui, vec2(ui_centre(inside).x, (float)inside.y + 19), 2, own->cursor);
        ui_paragraph(ui, inside.x + inside.width / 2, inside.y + 45, inside.width,
                     (text_style_t){.align = TEXT_CENTRE}, text);
        ui_bar(ui, (rect_t){inside.x, inside.y + inside.height - 6, inside.width, 6},
               1 - ui->age / LISTEN_TICKS, COLOUR_ORANGE);
    }
}

const screen_t screen_seats = {"seats", ZONE_SERVICE, SERVICE_PATIENCE, tick_seats,
                               NULL,    draw_seats,   sizeof(seating_t)};
