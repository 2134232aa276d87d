#include "cabinet/ui/keys.h"

#include "engine/buttons.h"

enum {
    PUSHED = 64, // of CONTROLS_STICK_MAX
    LET_GO = 40, // lower, so that a stick on the threshold does not chatter
    FIRST_REPEAT = 22,
    REPEAT = 7,
    HURRY_AFTER = 120,
    HURRIED_REPEAT = 3,
};

static int lean(int axis, int other) {
    int reach = int_max(axis, -axis);
    return reach >= PUSHED && reach >= int_max(other, -other) ? axis / reach : 0;
}

static void follow_stick(seat_keys_t *seat, controls_t controls) {
    if (seat->x * controls.x + seat->y * controls.y >= LET_GO) {
        seat->held_ticks++;
        return;
    }
    seat->y = lean(controls.y, controls.x);
    seat->x = seat->y ? 0 : lean(controls.x, controls.y);
    seat->held_ticks = 0;
}

static bool steps_now(int held_ticks) {
    int interval = held_ticks > HURRY_AFTER ? HURRIED_REPEAT : REPEAT;
    return held_ticks == 0 ||
           (held_ticks >= FIRST_REPEAT && (held_ticks - FIRST_REPEAT) % interval == 0);
}

void keys_tick(keys_t *keys, const panel_tick_t *input) {
    const controls_t *seats = input->seats;
    for (int index = 0; index < SEAT_COUNT; index++) {
        seat_keys_t *seat = &keys->seats[index];
        int pressed = buttons_pressed(&seat->buttons, seats[index]);
        follow_stick(seat, seats[index]);
        int steps = steps_now(seat->held_ticks);
        seat->press = (press_t){.x = steps * seat->x,
                                .y = steps * seat->y,
                                .step = steps * (seat->x + seat->y),
                                .repeat = seat->held_ticks > 0,
                                .choose = pressed & (BUTTON_A | BUTTON_START),
                                .start = pressed & BUTTON_START,
                                .back = pressed & BUTTON_B,
                                .sideways = input->sideways >> index & 1};
    }
}

bool keys_held(const keys_t *keys, int buttons) {
    bool held = false;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        held |= keys->seats[seat].buttons & buttons;
    }
    return held;
}

press_t keys_press(const keys_t *keys, int seats) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        press_t press = keys->seats[seat].press;
        if (seats & 1 << seat && (press.choose || press.back)) {
            return press;
        }
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (seats & 1 << seat && keys->seats[seat].press.step) {
            return keys->seats[seat].press;
        }
    }
    return (press_t){0};
}
