// Naming the coin and service switches by working them.
#include "settings/lock.h"

#include "cabinet/service/service.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    bool is_for_service;
    panel_switch_t switches[PANEL_COIN_SWITCHES];
    int count;
} naming_t;

static void enter_service_switch(context_t *context) {
    ((naming_t *)context->own)->is_for_service = true;
}

// A named switch does no other job, so those that work this menu cannot be named.
static bool is_a_player_control(const panel_tick_t *input) {
    bool busy = false;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        controls_t controls = input->seats[seat];
        busy |= (controls.buttons & (BUTTON_A | BUTTON_B)) ||
                abs(controls.x) > CONTROLS_STICK_MAX / 2 ||
                abs(controls.y) > CONTROLS_STICK_MAX / 2;
    }
    return busy;
}

static bool is_among(panel_switch_t pressed, const panel_switch_t *switches, int count) {
    bool found = false;
    for (int i = 0; i < count; i++) {
        found |= switches[i].device == pressed.device && switches[i].code == pressed.code;
    }
    return found;
}

static void name_switch(context_t *context, naming_t *own, panel_switch_t pressed) {
    const settings_t *settings = &context->settings;
    panel_switch_t others[PANEL_COIN_SWITCHES];
    int other_count =
        lock_read_switches(own->is_for_service ? settings->coin_switches : settings->service_switch,
                           others, PANEL_COIN_SWITCHES);
    if (is_among(pressed, own->switches, own->count)) {
        return;
    }
    if (is_among(pressed, others, other_count) || own->count == PANEL_COIN_SWITCHES) {
        screen_cue(context, CUE_REFUSE);
        return;
    }
    own->count = own->is_for_service ? 1 : own->count + 1;
    own->switches[own->count - 1] = pressed;
    screen_cue(context, CUE_JOIN);
}

static outcome_t keep_names(context_t *context, outcome_t outcome) {
    const naming_t *own = context->own;
    settings_t *settings = &context->settings;
    if (outcome == OUTCOME_DONE) {
        lock_write_switches(own->switches, own->count,
                            own->is_for_service ? settings->service_switch
                                                : settings->coin_switches);
        service_keep_settings(context);
    }
    return outcome;
}

static outcome_t tick_naming(context_t *context) {
    naming_t *own = context->own;
    press_t press = service_press(context);
    if (context->input.pressed.device && !is_a_player_control(&context->input)) {
        name_switch(context, own, context->input.pressed);
    } else if (press.back) {
        return screen_back(context);
    } else if (press.choose && !press.start) {
        if (!own->count) {
            return service_ask(context, "NAME NONE?",
                               "Any switch that was named before is forgotten.");
        }
        return own->is_for_service ? service_ask(context, "ONLY THIS KEY?", SERVICE_WAY_BACK)
                                   : keep_names(context, screen_done(context));
    }
    return OUTCOME_STAY;
}

static void draw_naming(context_t *context, const ui_t *ui) {
    const naming_t *own = context->own;
    rect_t inside = service_draw_page(ui, own->is_for_service ? "SERVICE SWITCH" : "COIN SWITCHES");
    service_draw_help(ui, &inside,
                      "A named switch does no other job. Keep its controller in the same socket.");
    ui_line(ui, inside, inside.y + 6, (text_style_t){.colour = COLOUR_YELLOW, .bold = true},
            own->is_for_service ? "Press the service switch" : "Drop a coin in each slot");
    int pitch = int_min(18, (inside.height - 22) / PANEL_COIN_SWITCHES);
    for (int i = 0; i < own->count; i++) {
        char name[SETTINGS_TEXT], line[SETTINGS_TEXT + 8];
        lock_write_switches(&own->switches[i], 1, name);
        snprintf(line, sizeof line, TEXT_TICK " %s", name);
        ui_line(ui, inside, inside.y + 24 + i * pitch, (text_style_t){.colour = COLOUR_LIME}, line);
    }
    ui_footer(ui, "DONE", "BACK", NULL);
}

const screen_t screen_coin_switches = {
    "coin-switches", ZONE_SERVICE,     SERVICE_PATIENCE,     tick_naming,           NULL,
    draw_naming,     sizeof(naming_t), .resume = keep_names, .tests_switches = true};
const screen_t screen_service_switch = {"service-switch",
                                        ZONE_SERVICE,
                                        SERVICE_PATIENCE,
                                        tick_naming,
                                        NULL,
                                        draw_naming,
                                        sizeof(naming_t),
                                        .enter = enter_service_switch,
                                        .resume = keep_names,
                                        .tests_switches = true};
