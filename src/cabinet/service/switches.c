// The switch test. Every switch is under test, so none may leave it at a touch.
#include "cabinet/service/service.h"
#include "controls/roster.h"
#include "gfx/badge.h"

#include <stdio.h>

enum { LEAVE_TICKS = 2 * SECOND };

static outcome_t tick_switch_test(context_t *context) {
    int *held_ticks = context->own;
    *held_ticks = keys_held(&context->keys, BUTTON_B) ? *held_ticks + 1 : 0;
    return *held_ticks >= LEAVE_TICKS ? screen_back(context) : OUTCOME_STAY;
}

static void draw_lamps(const context_t *context, const ui_t *ui, rect_t area, int seat) {
    static const char names[] = "ABCDS";
    controls_t controls = context->input.seats[seat];
    bool plugged = has_seat(context->plugged_seats, seat);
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

static void draw_switch_test(context_t *context, const ui_t *ui) {
    const int *held_ticks = context->own;
    enum { LAMPS = 38 };
    rect_t inside = service_draw_page(ui, "SWITCH TEST");
    int pitch = (inside.width + 2) / SEAT_COUNT;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        draw_lamps(context, ui, (rect_t){inside.x + seat * pitch, inside.y, pitch - 2, LAMPS},
                   seat);
    }
    rect_t list = {inside.x + 3, inside.y + LAMPS + 6, inside.width - 6,
                   inside.height - LAMPS - 10};
    roster_switch_t switches[ROSTER_SWITCH_LIMIT];
    int count = roster_switches(context->panel, switches);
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
    if (*held_ticks) {
        ui_bar(ui, (rect_t){inside.x, inside.y + inside.height - 4, inside.width, 4},
               (float)*held_ticks / LEAVE_TICKS, COLOUR_PINK);
    }
    char coins[32];
    snprintf(coins, sizeof coins, "COINS %d", context->records.accounting.coins);
    ui_footer(ui, NULL, "HOLD TO LEAVE", coins);
}

const screen_t screen_switch_test = {"switch-test",    ZONE_SERVICE,          30,
                                     tick_switch_test, screen_back,           draw_switch_test,
                                     sizeof(int),      .tests_switches = true};
