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

static void bind_aim_and_triggers(const device_t *device, layout_t *layout) {
    if (profile_has_axes(device, ABS_BRAKE, ABS_GAS)) {
        profile_bind_triggers(device, layout, ABS_BRAKE, ABS_GAS);
        profile_bind_aim(device, layout, ABS_Z, ABS_RZ);
        return;
    }
    bool has_z = profile_has_axes(device, ABS_Z, ABS_RZ),
         has_r = profile_has_axes(device, ABS_RX, ABS_RY);
    if (has_z || has_r) {
        profile_bind_aim(device, layout, has_r ? ABS_RX : ABS_Z, has_r ? ABS_RY : ABS_RZ);
    }
    if (has_z && has_r) {
        profile_bind_triggers(device, layout, ABS_Z, ABS_RZ);
        return;
    }
    layout_bind_key(layout, device, 0, ACTION_BRAKE, BTN_TL2);
    layout_bind_key(layout, device, 0, ACTION_GO, BTN_TR2);
}

profile_t profile_gamepad(const device_t *device, layout_t *layout) {
    profile_bind_stick(device, layout);
    profile_bind_gamepad_keys(device, layout);
    layout_bind_key(layout, device, 0, ACTION_COIN, KEY_BACK);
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
                   ? (profile_t){"GPIO joystick", ROLE_JOYSTICK, .encoder = true}
                   : (profile_t){"Gamepad", ROLE_GAMEPAD};
    }
}
