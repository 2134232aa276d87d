#include "tests/support/panel_fixture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SETTLING_TICKS = 12 };

panel_fixture_t rig;

// Without cmocka, so that fuzzers can use a rig too.
static void require(bool condition, const char *what, const char *detail) {
    if (!condition) {
        fprintf(stderr, "%s: %s\n", what, detail);
        abort();
    }
}

void panel_fixture_start(void) {
    panel_destroy(rig.panel);
    rig = (panel_fixture_t){.panel = panel_create(PANEL_DEFAULTS)};
    require(rig.panel, "no memory", "panel");
}

void panel_fixture_restart(void) {
    static uint8_t bytes[PANEL_SAVE_LIMIT];
    size_t size = panel_save(rig.panel, bytes);
    panel_fixture_start();
    fault_t fault = {0};
    require(panel_load(rig.panel, bytes, size, &fault), "not loaded", fault.text);
}

static int free_slots(int count) {
    for (int slot = 0, run = 0; slot < DEVICE_LIMIT; slot++) {
        run = rig.used[slot] ? 0 : run + 1;
        if (run == count) {
            return slot - count + 1;
        }
    }
    require(false, "no room", "slots");
    return 0;
}

static void plug_at(int slot, device_t device) {
    device.number = device.number ? device.number : ++rig.plugs;
    rig.used[slot] = true;
    rig.specimens[slot] = NULL;
    panel_event(rig.panel, &(device_event_t){DEVICE_PLUGGED, slot, .device = &device});
}

int panel_fixture_plug_device(const device_t *device) {
    int slot = free_slots(1);
    plug_at(slot, *device);
    return slot;
}

int panel_fixture_plug_as(const char *kind, const device_t *device) {
    int slot = panel_fixture_plug_device(device);
    rig.specimens[slot] = specimen_find(kind);
    return slot;
}

int panel_fixture_plug(const char *kind, int port) {
    const specimen_t *specimen = specimen_find(kind);
    require(specimen, "no such specimen", kind);
    int slot = free_slots(specimen_node_count(specimen));
    for (int node = 0; node < specimen_node_count(specimen); node++) {
        plug_at(slot + node, specimen_device(specimen, node, port));
    }
    rig.specimens[slot] = specimen;
    return slot;
}

void panel_fixture_unplug(int slot) {
    int nodes = rig.specimens[slot] ? specimen_node_count(rig.specimens[slot]) : 1;
    for (int node = slot; node < slot + nodes; node++) {
        rig.used[node] = false;
        panel_event(rig.panel, &(device_event_t){DEVICE_UNPLUGGED, node});
    }
}

void panel_fixture_send(int slot, signal_t signal) {
    panel_event(rig.panel,
                &(device_event_t){signal.kind, slot, signal.code, signal.value, rig.time});
}

void panel_fixture_key(int slot, int code, int value) {
    panel_fixture_send(slot, (signal_t){DEVICE_KEY, code, value});
}

void panel_fixture_axis(int slot, int code, int32_t value) {
    panel_fixture_send(slot, (signal_t){DEVICE_AXIS, code, value});
}

void panel_fixture_hold(int slot, control_t control) {
    panel_fixture_send(slot, rig.specimens[slot]->controls[control]);
}

void panel_fixture_release(int slot, control_t control) {
    panel_fixture_send(slot, specimen_release(rig.specimens[slot], control));
}

panel_tick_t panel_fixture_tick(void) {
    rig.time += 1000 * PANEL_FIXTURE_MILLISECOND / PANEL_FIXTURE_SECOND;
    return panel_tick(rig.panel);
}

panel_tick_t panel_fixture_wait(int ticks) {
    panel_tick_t all = {0};
    for (int i = 0; i < ticks; i++) {
        panel_tick_t tick = panel_fixture_tick();
        tick.coins += all.coins;
        tick.service_credits += all.service_credits;
        tick.volume_steps += all.volume_steps;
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
    panel_fixture_send(slot, press);
    panel_tick_t tick = panel_fixture_tick();
    panel_fixture_send(slot, release);
    panel_fixture_wait(SETTLING_TICKS);
    return tick;
}

void panel_fixture_gesture(int slot, signal_t press, signal_t release) {
    try_signal(slot, press, release);
}

panel_tick_t panel_fixture_try(int slot, control_t control) {
    const specimen_t *specimen = rig.specimens[slot];
    return try_signal(slot, specimen->controls[control], specimen_release(specimen, control));
}

panel_tick_t panel_fixture_try_key(int slot, int code) {
    return try_signal(slot, (signal_t){DEVICE_KEY, code, 1}, (signal_t){DEVICE_KEY, code, 0});
}

int panel_fixture_seat_moved(panel_tick_t tick) {
    int moved = PANEL_NONE;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (memcmp(&tick.seats[seat], &(controls_t){0}, sizeof(controls_t)) != 0) {
            require(moved == PANEL_NONE, "several seats moved", "at once");
            moved = seat;
        }
    }
    return moved;
}

int panel_fixture_seat_of(int slot) {
    return panel_fixture_seat_moved(panel_fixture_try(slot, CONTROL_A));
}

void panel_fixture_finish_wizard(int slot, signal_t press, signal_t release) {
    for (int i = 0; i < WIZARD_STEPS && wizard_view(rig.panel).phase < WIZARD_SAVED; i++) {
        panel_fixture_gesture(slot, press, release);
    }
    require(wizard_view(rig.panel).phase == WIZARD_SAVED, "the wizard did not finish",
            wizard_view(rig.panel).prompt);
    panel_fixture_wait(PANEL_FIXTURE_SECOND);
}

void panel_fixture_answer_wizard(int slot, const control_t order[6]) {
    while (wizard_view(rig.panel).phase == WIZARD_GREETING) {
        panel_fixture_tick();
    }
    for (int step = 0; step <= WIZARD_B; step++) {
        panel_fixture_try(slot, order[step]);
    }
    const specimen_t *specimen = rig.specimens[slot];
    panel_fixture_finish_wizard(slot, specimen->controls[order[WIZARD_A]],
                                specimen_release(specimen, order[WIZARD_A]));
}

void panel_fixture_check_controls(int slot, int seat) {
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
        if (specimen_has(rig.specimens[slot], control)) {
            panel_tick_t tick = panel_fixture_try(slot, control);
            controls_t got = tick.seats[seat];
            require(got.x == wanted[control].x && got.y == wanted[control].y &&
                        got.buttons == wanted[control].buttons && !got.aim_x && !got.aim_y &&
                        tick.coins == wanted[control].coins &&
                        panel_fixture_seat_moved(panel_fixture_tick()) == PANEL_NONE,
                    rig.specimens[slot]->kind, wanted[control].name);
        }
    }
}

roster_entry_t panel_fixture_entry(int slot) {
    static roster_entry_t entries[ROSTER_LIMIT];
    int count = roster_list(rig.panel, entries, ROSTER_LIMIT), found = 0;
    while (found < count && entries[found].slot != slot) {
        found++;
    }
    require(found < count, "not listed", "slot");
    return entries[found];
}

void panel_fixture_work_everything(int slot) {
    for (control_t control = 0; control < CONTROL_COUNT; control++) {
        panel_fixture_hold(slot, control);
        panel_fixture_tick();
        panel_fixture_release(slot, control);
    }
    panel_fixture_read_everything();
}

void panel_fixture_read_everything(void) {
    static roster_entry_t entries[ROSTER_LIMIT];
    roster_switch_t switches[ROSTER_SWITCH_LIMIT];
    roster_list(rig.panel, entries, ROSTER_LIMIT);
    roster_switches(rig.panel, switches);
    wizard_view(rig.panel);
}
