// The seating plan: which controller is which player.
#include "cabinet/service/service.h"
#include "cabinet/state.h"
#include "controls/roster.h"
#include "gfx/badge.h"

#include <stdio.h>

enum { BROWSING, LETTING_GO, LISTENING, SETTLING }; // its phases
enum { LISTEN_TICKS = 10 * SECOND, SETTLE_TICKS = SECOND / 4 };

static void enter_phase(cabinet_t *cabinet, int phase) {
    cabinet->phase = phase;
    cabinet->age = 0;
}

// The seat on which a button is down, or PANEL_NONE.
static int pressing_seat(const cabinet_t *cabinet) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (cabinet->keys.seats[seat].buttons) {
            return seat;
        }
    }
    return PANEL_NONE;
}

static bool unseated_press(const cabinet_t *cabinet) {
    roster_switch_t switches[ROSTER_SWITCH_LIMIT];
    return roster_switches(cabinet->setup.panel, switches) && switches[0].kind == DEVICE_KEY &&
           switches[0].value && switches[0].seat == PANEL_NONE && cabinet->input.active;
}

// A seated controller changes places, so that nobody is left without one.
static void listen_for_controller(cabinet_t *cabinet) {
    panel_t *panel = cabinet->setup.panel;
    int from = pressing_seat(cabinet);
    if (from != PANEL_NONE) {
        roster_swap_seats(panel, from, cabinet->cursor);
    } else if (!unseated_press(cabinet) || !roster_seat_last_pressed(panel, cabinet->cursor)) {
        return;
    }
    cabinet_cue(cabinet, CUE_JOIN);
    // The button that is still down is about to appear as a press in its new seat.
    enter_phase(cabinet, SETTLING);
}

static void tick_seats(cabinet_t *cabinet) {
    press_t press = service_press(cabinet);
    if (cabinet->phase == BROWSING) {
        cabinet_move_cursor(cabinet, press.step, SEAT_COUNT);
        if (press.back) {
            service_return(cabinet);
        } else if (press.choose) {
            cabinet_cue(cabinet, CUE_CHOOSE);
            enter_phase(cabinet, LETTING_GO);
        }
    } else if (cabinet->age > (cabinet->phase == SETTLING ? SETTLE_TICKS : LISTEN_TICKS)) {
        enter_phase(cabinet, BROWSING);
    } else if (cabinet->phase == LETTING_GO && pressing_seat(cabinet) == PANEL_NONE) {
        cabinet->phase = LISTENING;
    } else if (cabinet->phase == LISTENING) {
        listen_for_controller(cabinet);
    }
}

static void draw_seat(const cabinet_t *cabinet, const ui_t *ui, rect_t row, int seat) {
    roster_entry_t entries[ROSTER_LIMIT];
    int count = roster_list(cabinet->setup.panel, entries, ROSTER_LIMIT);
    const roster_entry_t *first = NULL;
    int others = 0;
    for (int index = 0; index < count; index++) {
        if (has_seat(entries[index].seats, seat)) {
            others += first != NULL;
            first = first ? first : &entries[index];
        }
    }
    bool chosen = seat == cabinet->cursor;
    vec2_t lean = vec2_scale(controls_stick(cabinet->input.seats[seat]), 2);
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

static void draw_seats(cabinet_t *cabinet, const ui_t *ui) {
    rect_t inside = service_draw_page(ui, "SEATS");
    service_draw_help(ui, &inside,
                      "Pick a seat, then press a button on the controller that belongs there.");
    int pitch = int_min(40, inside.height / SEAT_COUNT);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        draw_seat(cabinet, ui, (rect_t){inside.x, inside.y + seat * pitch, inside.width, pitch - 2},
                  seat);
    }
    ui_footer(ui, "PICK", "BACK", NULL);
    if (cabinet->phase == LETTING_GO || cabinet->phase == LISTENING) {
        char text[80];
        snprintf(text, sizeof text, "Press a button on the controller for player %d.",
                 cabinet->cursor + 1);
        inside = ui_dialog(ui, 180, 96, badge_colour(cabinet->cursor));
        ui_badge(ui, vec2(ui_centre(inside).x, (float)inside.y + 19), 2, cabinet->cursor);
        ui_paragraph(ui, inside.x + inside.width / 2, inside.y + 45, inside.width,
                     (text_style_t){.align = TEXT_CENTRE}, text);
        ui_bar(ui, (rect_t){inside.x, inside.y + inside.height - 6, inside.width, 6},
               1 - ui->age / LISTEN_TICKS, COLOUR_ORANGE);
    }
}

const screen_t screen_seats = {"seats",    ZONE_SERVICE,  SERVICE_PATIENCE, NULL,
                               tick_seats, service_leave, draw_seats};
