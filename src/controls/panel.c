#include "controls/panel.h"

#include "controls/panel_state.h"
#include "math/scalar.h"

#include <stdlib.h>
#include <string.h>

enum {
    PRESS_QUEUE = 2,                     // a double tap fits; more would only be played late
    SPIN_LIMIT = 4 * CONTROLS_STICK_MAX, // a hard spin steers on for at most four ticks
};

panel_t *panel_create(panel_options_t options) {
    panel_t *panel = calloc(1, sizeof *panel);
    if (panel) {
        panel->now = 1;
        panel->pressed_slot = panel->brief_slot = PANEL_NONE;
        for (int seat = 0; seat < SEAT_COUNT; seat++) {
            panel->seats[seat].driver = PANEL_NONE;
        }
        panel_set_options(panel, options);
    }
    return panel;
}

void panel_destroy(panel_t *panel) {
    free(panel);
}

void panel_set_options(panel_t *panel, panel_options_t options) {
    options.steering_lock = int_clamp(options.steering_lock, 5, 100);
    options.spinner_speed = int_clamp(options.spinner_speed, 10, 1000);
    panel->options = options;
    for (node_t *node = panel->nodes; node < panel->nodes + NODE_LIMIT; node++) {
        if (node->present && node->stranger) {
            switches_meet(panel, node);
        }
    }
}

void panel_use_database(panel_t *panel, const database_t *database) {
    panel->database = database;
}

static bool is_held_elsewhere(const panel_t *panel, const node_t *presser, int seat,
                              action_t action) {
    for (const node_t *node = panel->nodes; node < panel->nodes + NODE_LIMIT; node++) {
        for (int player = 0; player < LAYOUT_PLAYERS && node != presser; player++) {
            if (node_has_player(node, player) && node->seats[player] == seat &&
                node->down[player] >> action & 1) {
                return true;
            }
        }
    }
    return false;
}

static void press_for_seat(panel_t *panel, int slot, int player, action_t action) {
    node_t *node = &panel->nodes[slot];
    panel->pressed_slot = slot;
    panel->pressed_player = player;
    seating_play(panel, slot, player);
    int seat = node->seats[player];
    if (seat != PANEL_NONE && !is_held_elsewhere(panel, node, seat, action)) {
        uint8_t *presses = &panel->seats[seat].presses[action];
        *presses = (uint8_t)int_min(*presses + 1, PRESS_QUEUE);
    }
}

static void press(panel_t *panel, int slot, const binding_t *binding) {
    panel->next.active = true;
    if (binding->action < SEAT_ACTIONS) {
        wizard_give_way(panel, slot, binding->action);
    }
    switches_press(panel, &panel->nodes[slot], binding);
    if (binding->action < SEAT_ACTIONS && !wizard_running(panel)) {
        press_for_seat(panel, slot, binding->player, binding->action);
    }
}

static void take_input(panel_t *panel, const device_event_t *event) {
    node_t *node = &panel->nodes[event->slot];
    node_change_t change = node->present ? node_take(node, event) : NODE_UNCHANGED;
    if (change == NODE_UNCHANGED) {
        return;
    }
    if (change == NODE_MOVED) {
        roster_note(panel, event);
    }
    if (wizard_running(panel)) {
        gesture_event(&panel->wizard.watch, panel->nodes, event);
    }
    if (event->kind == DEVICE_KEY && switches_take_key(panel, event)) {
        return;
    }
    for (int i = 0; i < node->layout.count; i++) {
        const binding_t *binding = &node->layout.bindings[i];
        if (!source_is(binding->source, event->kind, event->code)) {
            continue;
        }
        if (node_update(node, binding->player, binding->action, event->time, &panel->options)) {
            press(panel, event->slot, binding);
        }
        if (change == NODE_MOVED && node_level(node, binding, &panel->options) > 0) {
            panel->next.active = true;
            // A gentle push must already steer the seat that the first press will.
            if (!node->used && binding->action < SEAT_ACTIONS && !wizard_running(panel)) {
                seating_play(panel, event->slot, binding->player);
            }
        }
    }
}

void panel_event(panel_t *panel, const device_event_t *event) {
    if (event->slot < 0 || event->slot >= DEVICE_LIMIT) {
        return;
    }
    if (event->kind == DEVICE_PLUGGED) {
        panel_plug(panel, event->slot, event->device);
    } else if (event->kind == DEVICE_UNPLUGGED) {
        panel_unplug(panel, event->slot);
    } else {
        take_input(panel, event);
    }
}

void panel_window_key(panel_t *panel, int code, bool down, int64_t time) {
    panel_plug_window(panel);
    take_input(panel, &(device_event_t){DEVICE_KEY, WINDOW_SLOT, code, down, time});
}

typedef struct {
    float levels[SEAT_ACTIONS];
    uint32_t down, bound; // a bit for each action
} reading_t;

static void add_spin(panel_t *panel, const node_t *node, const binding_t *binding, seat_t *seat) {
    float steps = node->motion[binding->source.code] * (float)binding->source.full;
    if (steps <= 0 || !action_is_direction(binding->action)) {
        return;
    }
    bool across = binding->action <= ACTION_RIGHT;
    bool negative = binding->action == ACTION_LEFT || binding->action == ACTION_UP;
    negative ^= across && panel->options.spinner_reversed;
    seat->spin[!across] += (negative ? -steps : steps) * (float)panel->options.spinner_speed / 100;
    panel->next.active = true;
}

static void read_node(panel_t *panel, const node_t *node, reading_t readings[SEAT_COUNT]) {
    for (int i = 0; i < node->layout.count; i++) {
        const binding_t *binding = &node->layout.bindings[i];
        int seat = node->seats[binding->player];
        if (seat == PANEL_NONE || binding->action >= SEAT_ACTIONS ||
            switches_is_named(panel, node, binding->source)) {
            continue;
        }
        float *level = &readings[seat].levels[binding->action];
        *level = float_max(*level, node_level(node, binding, &panel->options));
        readings[seat].down |= node->down[binding->player];
        readings[seat].bound |= 1u << binding->action;
        if (binding->source.kind == DEVICE_MOTION) {
            add_spin(panel, node, binding, &panel->seats[seat]);
        }
    }
}

// Every press is shown for at least a tick, with a tick's release between two of them.
static void show_presses(seat_t *seat, reading_t *reading) {
    for (int action = 0; action < SEAT_ACTIONS; action++) {
        uint32_t bit = 1u << action;
        if (!seat->presses[action]) {
            continue;
        }
        if (seat->shown & bit) {
            reading->down &= ~bit;
            reading->levels[action] = 0;
        } else {
            seat->presses[action]--;
            reading->levels[action] = reading->down & bit ? reading->levels[action] : 1;
            reading->down |= bit;
        }
    }
    seat->shown = reading->down;
}

static int take_spin(float *spin) {
    *spin = float_clamp(*spin, -SPIN_LIMIT, SPIN_LIMIT);
    int steps = int_clamp((int)*spin, -CONTROLS_STICK_MAX, CONTROLS_STICK_MAX);
    *spin -= (float)steps;
    return steps;
}

static int8_t stick_axis(const reading_t *reading, action_t negative, int spin) {
    float level = reading->levels[negative + 1] - reading->levels[negative];
    return (int8_t)int_clamp(float_round(level * CONTROLS_STICK_MAX) + spin, -CONTROLS_STICK_MAX,
                             CONTROLS_STICK_MAX);
}

static controls_t seat_controls(seat_t *seat, reading_t *reading) {
    static const uint8_t buttons[SEAT_ACTIONS] = {
        [ACTION_A] = BUTTON_A,         [ACTION_B] = BUTTON_B,  [ACTION_C] = BUTTON_C,
        [ACTION_D] = BUTTON_D,         [ACTION_GO] = BUTTON_A, [ACTION_BRAKE] = BUTTON_B,
        [ACTION_START] = BUTTON_START,
    };
    show_presses(seat, reading);
    controls_t controls = {
        .x = stick_axis(reading, ACTION_LEFT, take_spin(&seat->spin[0])),
        .y = stick_axis(reading, ACTION_UP, take_spin(&seat->spin[1])),
        .aim_x = stick_axis(reading, ACTION_AIM_LEFT, 0),
        .aim_y = stick_axis(reading, ACTION_AIM_UP, 0),
        .go = (uint8_t)float_round(reading->levels[ACTION_GO] * CONTROLS_PEDAL_MAX),
        .brake = (uint8_t)float_round(reading->levels[ACTION_BRAKE] * CONTROLS_PEDAL_MAX),
    };
    for (int action = 0; action < SEAT_ACTIONS; action++) {
        controls.buttons |= reading->down >> action & 1 ? buttons[action] : 0;
    }
    return controls;
}

static bool is_sideways(const reading_t *reading) {
    return reading->bound >> ACTION_LEFT & 1 && !(reading->bound >> ACTION_DOWN & 1);
}

panel_tick_t panel_tick(panel_t *panel) {
    reading_t readings[SEAT_COUNT] = {0};
    bool mapping = wizard_running(panel);
    for (int slot = 0; slot < NODE_LIMIT; slot++) {
        node_t *node = &panel->nodes[slot];
        if (node->present) {
            if (!mapping) {
                read_node(panel, node, readings);
            }
            switches_watch_hold(panel, slot);
            panel->next.offered |= (uint8_t)seating_offered_by(node);
            memset(node->motion, 0, sizeof node->motion);
        }
    }
    if (mapping) {
        wizard_tick(panel);
    }
    panel_tick_t tick = panel->next;
    panel->next = (panel_tick_t){0};
    panel->now++;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        controls_t controls = seat_controls(&panel->seats[seat], &readings[seat]);
        tick.seats[seat] = mapping ? (controls_t){0} : controls;
        tick.lost |= (uint8_t)(seating_is_lost(panel, seat) << seat);
        int driver = panel->seats[seat].driver;
        tick.strangers |=
            (uint8_t)((driver != PANEL_NONE && panel->nodes[driver].stranger) << seat);
        tick.sideways |= (uint8_t)(is_sideways(&readings[seat]) << seat);
        if (panel->seats[seat].lost_until == panel->now) {
            seating_arrange(panel);
        }
    }
    return tick;
}

int panel_rumble_slot(const panel_t *panel, int seat) {
    int slot = seat >= 0 && seat < SEAT_COUNT ? panel->seats[seat].driver : PANEL_NONE;
    return slot != PANEL_NONE && panel->nodes[slot].device.rumbles ? slot : PANEL_NONE;
}
