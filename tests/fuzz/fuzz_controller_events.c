// Any devices, with any ranges, doing anything: eight bytes are one step. Once all are unplugged,
// every seat is at rest, and what was learned can be loaded.
#include "tests/support/panel_fixture.h"

#include <stdlib.h>
#include <string.h>

enum { SLOTS = 6, MOST_STEPS = 200 };

typedef struct {
    uint8_t verb, slot;
    uint16_t code;
    int32_t value;
} step_t;

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void plug(int slot, step_t step) {
    const specimen_t *specimen = &specimens[step.code % 256 % specimen_count];
    device_t device = specimen_device(specimen, 0, step.slot / SLOTS % 4);
    device_axis_t *axis = &device.axis[step.code / 256 % 8];
    int32_t *fields[] = {&axis->fuzz, &axis->minimum, &axis->maximum, &axis->value};
    *fields[step.code / 2048 % 4] = step.value;
    rig.specimens[slot] = specimen;
    panel_event(rig.panel, &(device_event_t){DEVICE_PLUGGED, slot, .device = &device});
}

static void take(step_t step) {
    int slot = step.slot % SLOTS, seat = step.code % (SEAT_COUNT + 1) - 1;
    switch (step.verb % 10) {
    case 0:
        plug(slot, step);
        break;
    case 1:
        panel_event(rig.panel, &(device_event_t){DEVICE_UNPLUGGED, slot});
        break;
    case 2:
        wizard_start(rig.panel, slot - 1, seat);
        break;
    case 3:
        roster_swap_seats(rig.panel, seat, slot);
        break;
    case 4:
        roster_seat_last_pressed(rig.panel, seat);
        break;
    case 5:
        panel_fixture_wait(step.code % 16);
        break;
    case 6:
        if (rig.specimens[slot]) {
            panel_fixture_try(slot, step.code % CONTROL_COUNT);
        }
        break;
    default:
        panel_fixture_send(slot, (signal_t){step.verb % 10 - 7, step.code, step.value});
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    panel_fixture_start();
    for (size_t i = 0; i < size / sizeof(step_t) && i < MOST_STEPS; i++) {
        step_t step;
        memcpy(&step, bytes + i * sizeof step, sizeof step);
        take(step);
    }
    panel_fixture_read_everything();
    for (int slot = 0; slot < SLOTS; slot++) {
        panel_event(rig.panel, &(device_event_t){DEVICE_UNPLUGGED, slot});
    }
    if (panel_fixture_seat_moved(panel_fixture_wait(10)) != PANEL_NONE) {
        abort();
    }
    panel_fixture_restart();
    return 0;
}
