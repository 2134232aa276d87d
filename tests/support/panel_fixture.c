#include "tests/support/panel_fixture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SETTLING_TICKS = 12 };

desk_t desk;

// Without cmocka, so that fuzzers can use a desk too.
static void require(bool condition, const char *what, const char *detail) {
    if (!condition) {
        fprintf(stderr, "%s: %s\n", what, detail);
        abort();
    }
}

void desk_start(void) {
    panel_destroy(desk.panel);
    desk = (desk_t){.panel = panel_create(PANEL_DEFAULTS)};
    require(desk.panel, "no memory", "panel");
}

void desk_restart(void) {
    static uint8_t bytes[PANEL_SAVE_LIMIT];
    size_t size = panel_save(desk.panel, bytes);
    desk_start();
    fault_t fault = {0};
    require(panel_load(desk.panel, bytes, size, &fault), "not loaded", fault.text);
}

static int free_slots(int count) {
    for (int slot = 0, run = 0; slot < DEVICE_LIMIT; slot++) {
        run = desk.used[slot] ? 0 : run + 1;
        if (run == count) {
            return slot - count + 1;
        }
    }
    require(false, "no room", "slots");
    return 0;
}

static void plug_at(int slot, device_t device) {
    device.number = device.number ? device.number : ++desk.plugs;
    desk.used[slot] = true;
    desk.specimens[slot] = NULL;
    panel_event(desk.panel, &(device_event_t){DEVICE_PLUGGED, slot, .device = &device});
}

int desk_plug_device(const device_t *device) {
    int slot = free_slots(1);
    plug_at(slot, *device);
    return slot;
}

int desk_plug_as(const char *kind, const device_t *device) {
    int slot = desk_plug_device(device);
    desk.specimens[slot] = specimen_find(kind);
    return slot;
}

int desk_plug(const char *kind, int port) {
    const specimen_t *specimen = specimen_find(kind);
    require(specimen, "no such specimen", kind);
    int slot = free_slots(specimen_node_count(specimen));
    for (int node = 0; node < specimen_node_count(specimen); node++) {
        plug_at(slot + node, specimen_device(specimen, node, port));
    }
    desk.specimens[slot] = specimen;
    return slot;
}

void desk_unplug(int slot) {
    int nodes = desk.specimens[slot] ? specimen_node_count(desk.specimens[slot]) : 1;
    for (int node = slot; node < slot + nodes; node++) {
        desk.used[node] = false;
        panel_event(desk.panel, &(device_event_t){DEVICE_UNPLUGGED, node});
    }
}

void desk_send(int slot, signal_t signal) {
    panel_event(desk.panel,
                &(device_event_t){signal.kind, slot, signal.code, signal.value, desk.time});
}

void desk_key(int slot, int code, int value) {
    desk_send(slot, (signal_t){DEVICE_KEY, code, value});
}

void desk_axis(int slot, int code, int32_t value) {
    desk_send(slot, (signal_t){DEVICE_AXIS, code, value});
}

void desk_hold(int slot, control_t control) {
    desk_send(slot, desk.specimens[slot]->controls[control]);
}

void desk_release(int slot, control_t control) {
    desk_send(slot, specimen_release(desk.specimens[slot], control));
}

panel_tick_t desk_tick(void) {
    desk.time += 1000 * DESK_MILLISECOND / DESK_SECOND;
    return panel_tick(desk.panel);
}

panel_tick_t desk_wait(int ticks) {
    panel_tick_t all = {0};
    for (int i = 0; i < ticks; i++) {
        panel_tick_t tick = desk_tick();
        tick.coins += all.coins;
        tick.service_credits += all.service_credits;
        tick.service |= all.service;
        tick.pause |= all.pause;
        tick.quit |= all.quit;
        tick.power |= all.power;
        tick.active |= all.active;
        tick.wizard_slot = all.wants_wizard ? all.wizard_slot : tick.wizard_slot;
        tick.wants_wizard |= all.wants_wizard;
        all = tick;
    }
    return all;
}

static panel_tick_t try_signal(int slot, signal_t press, signal_t release) {
    desk_send(slot, press);
    panel_tick_t tick = desk_tick();
    desk_send(slot, release);
    desk_wait(SETTLING_TICKS);
    return tick;
}

void desk_gesture(int slot, signal_t press, signal_t release) {
    try_signal(slot, press, release);
}

panel_tick_t desk_try(int slot, control_t control) {
    const specimen_t *specimen = desk.specimens[slot];
    return try_signal(slot, specimen->controls[control], specimen_release(specimen, control));
}

panel_tick_t desk_try_key(int slot, int code) {
    return try_signal(slot, (signal_t){DEVICE_KEY, code, 1}, (signal_t){DEVICE_KEY, code, 0});
}

int desk_seat_moved(panel_tick_t tick) {
    int moved = PANEL_NONE;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (memcmp(&tick.seats[seat], &(controls_t){0}, sizeof(controls_t)) != 0) {
            require(moved == PANEL_NONE, "several seats moved", "at once");
            moved = seat;
        }
    }
    return moved;
}

int desk_seat_of(int slot) {
    return desk_seat_moved(desk_try(slot, CONTROL_A));
}

void desk_finish_wizard(int slot, signal_t press, signal_t release) {
    for (int i = 0; i < WIZARD_STEPS && wizard_view(desk.panel).phase < WIZARD_SAVED; i++) {
        desk_gesture(slot, press, release);
    }
    require(wizard_view(desk.panel).phase == WIZARD_SAVED, "the wizard did not finish",
            wizard_view(desk.panel).prompt);
    desk_wait(DESK_SECOND);
}

void desk_answer_wizard(int slot, const control_t order[6]) {
    while (wizard_view(desk.panel).phase == WIZARD_GREETING) {
        desk_tick();
    }
    for (int step = 0; step <= WIZARD_B; step++) {
        desk_try(slot, order[step]);
    }
    const specimen_t *specimen = desk.specimens[slot];
    desk_finish_wizard(slot, specimen->controls[order[WIZARD_A]],
                       specimen_release(specimen, order[WIZARD_A]));
}

void desk_check_controls(int slot, int seat) {
    static const struct {
        const char *name;
        int x, y, buttons, coins;
    } wanted[CONTROL_COUNT] = {
        {"left", .x = -CONTROLS_STICK_MAX}, {"right", .x = CONTROLS_STICK_MAX},
        {"up", .y = -CONTROLS_STICK_MAX},   {"down", .y = CONTROLS_STICK_MAX},
        {"a", .buttons = BUTTON_A},         {"b", .buttons = BUTTON_B},
        {"start", .buttons = BUTTON_START}, {"coin", .coins = 1},
    };
    for (control_t control = 0; control < CONTROL_COUNT; control++) {
        if (specimen_has(desk.specimens[slot], control)) {
            panel_tick_t tick = desk_try(slot, control);
            controls_t got = tick.seats[seat];
            require(got.x == wanted[control].x && got.y == wanted[control].y &&
                        got.buttons == wanted[control].buttons && !got.aim_x && !got.aim_y &&
                        tick.coins == wanted[control].coins &&
                        desk_seat_moved(desk_tick()) == PANEL_NONE,
                    desk.specimens[slot]->kind, wanted[control].name);
        }
    }
}

roster_entry_t desk_entry(int slot) {
    static roster_entry_t entries[ROSTER_LIMIT];
    int count = roster_list(desk.panel, entries, ROSTER_LIMIT), found = 0;
    while (found < count && entries[found].slot != slot) {
        found++;
    }
    require(found < count, "not listed", "slot");
    return entries[found];
}

void desk_work_everything(int slot) {
    for (control_t control = 0; control < CONTROL_COUNT; control++) {
        desk_hold(slot, control);
        desk_tick();
        desk_release(slot, control);
    }
    desk_read_everything();
}

void desk_read_everything(void) {
    static roster_entry_t entries[ROSTER_LIMIT];
    roster_switch_t switches[ROSTER_SWITCH_LIMIT];
    roster_list(desk.panel, entries, ROSTER_LIMIT);
    roster_switches(desk.panel, switches);
    wizard_view(desk.panel);
}
