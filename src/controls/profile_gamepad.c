// Pads whose driver uses the kernel's gamepad codes, from BTN_SOUTH on.
#include "base/count.h"
#include "controls/profile.h"

#include <linux/input-event-codes.h>

void profile_bind_gamepad_keys(const device_t *device, layout_t *layout) {
    static const struct {
        uint16_t code;
        action_t action;
    } keys[] = {
        {BTN_SOUTH, ACTION_A},        {BTN_EAST, ACTION_B},           {BTN_TR, ACTION_C},
        {BTN_TL, ACTION_D},           {BTN_START, ACTION_START},      {BTN_SELECT, ACTION_COIN},
        {BTN_MODE, ACTION_PAUSE},     {BTN_DPAD_UP, ACTION_UP},       {BTN_DPAD_DOWN, ACTION_DOWN},
        {BTN_DPAD_LEFT, ACTION_LEFT}, {BTN_DPAD_RIGHT, ACTION_RIGHT},
    };
    for (int i = 0; i < COUNT_OF(keys); i++) {
        layout_bind_key(layout, device, 0, keys[i].action, keys[i].code);
    }
    // C is the left face button and D the top one. Only some drivers go by the compass.
    bool compass = device->vendor == VENDOR_SONY || device->vendor == VENDOR_NINTENDO;
    layout_bind_key(layout, device, 0, ACTION_C, compass ? BTN_WEST : BTN_X);
    layout_bind_key(layout, device, 0, ACTION_D, compass ? BTN_NORTH : BTN_Y);
}

static bool has_axes(const device_t *device, int first, int second) {
    return device_has_axis(device, first) && device_has_axis(device, second);
}

static void bind_aim(const device_t *device, layout_t *layout, int x, int y) {
    layout_bind_axis(layout, device, 0, ACTION_AIM_LEFT, x);
    layout_bind_axis(layout, device, 0, ACTION_AIM_UP, y);
}

static void bind_triggers(const device_t *device, layout_t *layout, int left, int right) {
    profile_bind_pedal(device, layout, ACTION_BRAKE, left, false);
    profile_bind_pedal(device, layout, ACTION_GO, right, false);
}

// The kernel's plain HID driver numbers buttons in a row, and so uses a code that no pad has.
static bool has_plain_driver(const device_t *device) {
    return device_has_key(device, BTN_C);
}

static void bind_aim_and_triggers(const device_t *device, layout_t *layout) {
    if (has_axes(device, ABS_BRAKE, ABS_GAS)) {
        bind_triggers(device, layout, ABS_BRAKE, ABS_GAS);
        bind_aim(device, layout, ABS_Z, ABS_RZ);
        return;
    }
    bool has_z = has_axes(device, ABS_Z, ABS_RZ), has_r = has_axes(device, ABS_RX, ABS_RY);
    if (has_z && has_r) {
        // With the plain driver, nothing says which pair is a stick and which the triggers.
        if (!has_plain_driver(device)) {
            bind_triggers(device, layout, ABS_Z, ABS_RZ);
            bind_aim(device, layout, ABS_RX, ABS_RY);
            return;
        }
    } else if (has_z || has_r) {
        bind_aim(device, layout, has_z ? ABS_Z : ABS_RX, has_z ? ABS_RZ : ABS_RY);
    }
    layout_bind_key(layout, device, 0, ACTION_BRAKE, BTN_TL2);
    layout_bind_key(layout, device, 0, ACTION_GO, BTN_TR2);
}

static profile_t plain_playstation_pad(const device_t *device, layout_t *layout) {
    enum { SQUARE = BTN_GAMEPAD, CROSS, CIRCLE, TRIANGLE, SHARE = SQUARE + 8, OPTIONS };
    layout_bind_key(layout, device, 0, ACTION_A, CROSS);
    layout_bind_key(layout, device, 0, ACTION_B, CIRCLE);
    layout_bind_key(layout, device, 0, ACTION_C, SQUARE);
    layout_bind_key(layout, device, 0, ACTION_D, TRIANGLE);
    layout_bind_key(layout, device, 0, ACTION_COIN, SHARE);
    layout_bind_key(layout, device, 0, ACTION_START, OPTIONS);
    layout_bind_key(layout, device, 0, ACTION_PAUSE, BTN_MODE);
    bind_aim(device, layout, ABS_Z, ABS_RZ);
    bind_triggers(device, layout, ABS_RX, ABS_RY);
    return (profile_t){"PlayStation pad", ROLE_GAMEPAD};
}

profile_t profile_gamepad(const device_t *device, layout_t *layout) {
    profile_bind_stick(device, layout);
    if (device->vendor == VENDOR_SONY && has_plain_driver(device)) {
        return plain_playstation_pad(device, layout);
    }
    profile_bind_gamepad_keys(device, layout);
    bind_aim_and_triggers(device, layout);
    switch (device->vendor) {
    case VENDOR_MICROSOFT:
        // The wireless 360 pad's d-pad before Linux 6.17. Other models have paddles on later codes.
        for (int i = 0; i <= ACTION_DOWN && !device_has_key(device, BTN_TRIGGER_HAPPY5); i++) {
            layout_bind_key(layout, device, 0, (action_t)i, BTN_TRIGGER_HAPPY1 + i);
        }
        return (profile_t){"Xbox pad", ROLE_GAMEPAD};
    case VENDOR_SONY:
        return (profile_t){"PlayStation pad", ROLE_GAMEPAD};
    case VENDOR_NINTENDO:
        return (profile_t){"Switch pad", ROLE_GAMEPAD};
    default:
        return device->bus == DEVICE_BUS_PARALLEL
                   ? (profile_t){"GPIO joystick", ROLE_JOYSTICK}
                   : (profile_t){"Gamepad", ROLE_GAMEPAD, .guessed = has_plain_driver(device)};
    }
}
