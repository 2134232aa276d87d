// The switch test and the seating plan.
#include "cabinet/service.h"
#include "cabinet/state.h"
#include "controls/roster.h"
#include "gfx/badge.h"

#include <stdio.h>

// ---- Switch test. Every switch is under test, so none may leave at a touch.

enum { LEAVE_TICKS = 2 * SECOND };

static void tick_switch_test(cabinet_t *cabinet) {
    bool held = false;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        held |= cabinet->keys.seats[seat].buttons & BUTTON_B;
    }
    cabinet->phase = held ? cabinet->phase + 1 : 0;
    if (cabinet->phase >= LEAVE_TICKS) {
        service_return(cabinet);
    }
}

static void draw_lamps(const cabinet_t *cabinet, const ui_t *ui, rect_t area, int seat) {
    static const char names[] = "ABCDS";
    controls_t controls = cabinet->input.seats[seat];
    bool plugged = has_seat(cabinet->plugged_seats, seat);
    colour_t colour = plugged ? colour_lighten(badge_colour(seat), 0.2f) : COLOUR_SLATE;
    rect_t panel = ui_middle(area, 42, area.height);
    ui_box(ui, area, 3, COLOUR_INK);
    ui_text(ui, panel.x + 2, panel.y + 4, (text_style_t){.colour = colour, .bold = true}, "P%d",
            seat + 1);
    vec2_t gate = vec2((float)panel.x + 30, (float)panel.y + 12);
    ui_disc(ui, gate, 10, COLOUR_NIGHT);
    ui_disc(ui, vec2_step(gate, controls_aim(controls), 8), 2, COLOUR_MIST);
    ui_disc(ui, vec2_step(gate, controls_stick(controls), 7), 4, colour);
    const uint8_t pedals[] = {controls.go, controls.brake};
    for (int pedal = 0; pedal < COUNT_OF(pedals); pedal++) {
        rect_t bar = {panel.x + 2, panel.y + 14 + 4 * pedal, 15, 2};
        ui_fill(ui, bar, COLOUR_NIGHT);
        bar.width = bar.width * pedals[pedal] / CONTROLS_PEDAL_MAX;
        ui_fill(ui, bar, colour);
    }
    for (int button = 0; names[button]; button++) {
        bool down = controls.buttons & BUTTON_A << button;
        rect_t lamp = {panel.x + 1 + 8 * button, panel.y + 24, 8, 11};
        if (down) {
            ui_box(ui, lamp, 2, COLOUR_YELLOW);
        }
        ui_text(ui, lamp.x + 4, lamp.y + 2,
                (text_style_t){.colour = down ? COLOUR_INK : COLOUR_SLATE, .align = TEXT_CENTRE},
                "%c", names[button]);
    }
}

static void draw_switch_test(cabinet_t *cabinet, const ui_t *ui) {
    enum { LAMPS = 38 };
    rect_t inside = service_draw_page(ui, "SWITCH TEST");
    int pitch = (inside.width + 2) / SEAT_COUNT;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        draw_lamps(cabinet, ui, (rect_t){inside.x + seat * pitch, inside.y, pitch - 2, LAMPS},
                   seat);
    }
    rect_t list = {inside.x + 3, inside.y + LAMPS + 6, inside.width - 6,
                   inside.height - LAMPS - 10};
    roster_switch_t switches[ROSTER_SWITCH_LIMIT];
    int count = roster_switches(cabinet->setup.panel, switches);
    if (!count) {
        ui_line(ui, list, list.y + list.height / 2 - 4, (text_style_t){.colour = COLOUR_MIST},
                "Press or move anything");
    }
    pitch = int_clamp(list.height / ROSTER_SWITCH_LIMIT, TEXT_LINE, 18);
    for (int line = 0; line < int_min(count, list.height / pitch); line++) {
        text_style_t style = {.colour = line ? COLOUR_CREAM : COLOUR_YELLOW,
                              .max_width = list.width};
        int y = list.y + line * pitch;
        int taken = ui_text(ui, list.x, y, style, "%s", switches[line].text);
        style = (text_style_t){
            .colour = COLOUR_MIST, .align = TEXT_RIGHT, .max_width = list.width - taken - 8};
        if (style.max_width > 2 * TEXT_LINE) {
            ui_text(ui, list.x + list.width, y, style, "%s", switches[line].device);
        }
    }
    if (cabinet->phase) {
        ui_bar(ui, (rect_t){inside.x, inside.y + inside.height - 4, inside.width, 4},
               (float)cabinet->phase / LEAVE_TICKS, COLOUR_PINK);
    }
    char coins[32];
    snprintf(coins, sizeof coins, "COINS %d", cabinet->ledger.books.coins);
    ui_footer(ui, NULL, "HOLD TO LEAVE", coins);
}

const screen_t screen_switch_test = {"switch-test",  ZONE_SERVICE,    30, NULL, tick_switch_test,
                                     service_return, draw_switch_test};

// ---- Seats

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

const screen_t screen_seats = {"seats",    ZONE_SERVICE,  120,       NULL,
                               tick_seats, service_leave, draw_seats};
